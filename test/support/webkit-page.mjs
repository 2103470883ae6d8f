// One WebKit window, driven over WebDriver. It has as much of a Puppeteer page as user-plugin.mjs calls.
import { PNG } from 'pngjs';

const BUTTONS = { left: 0, middle: 1, right: 2 };

/** WebDriver's codes for the keys that type no letter. */
const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
  F2: '\uE032',
  Meta: '\uE03D',
};

/** Sends one WebDriver command, and returns its value. */
export async function command(url, body, method = body ? 'POST' : 'GET') {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

export async function openWebKitPage(driver, url, viewport) {
  const capabilities = { alwaysMatch: { pageLoadStrategy: 'none' } };
  const session = `${driver}/session/${(await command(`${driver}/session`, { capabilities })).sessionId}`;
  const act = (type, ...actions) => command(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  const key = (type, name) => ({ type, value: KEYS[name] ?? name });
  const button = (type, name = 'left') => ({ type, button: BUTTONS[name] });
  const held = new Set();
  let at = { x: 0, y: 0 };

  const mouse = {
    async move(x, y, { steps = 1 } = {}) {
      const from = at;
      for (let step = 1; step <= steps; step++) {
        const along = (start, end) => Math.round(start + ((end - start) * step) / steps);
        at = { x: along(from.x, x), y: along(from.y, y) };
        await act('pointer', { type: 'pointerMove', ...at, duration: 0 });
      }
    },
    down: ({ button: name }) => (held.add(name), act('pointer', button('pointerDown', name))),
    up: ({ button: name }) => (held.delete(name), act('pointer', button('pointerUp', name))),
    async click(x, y, { button: name, count }) {
      await mouse.move(x, y);
      const click = [button('pointerDown', name), button('pointerUp', name)];
      await act('pointer', ...Array.from({ length: count }, () => click).flat());
    },
    wheel: ({ deltaX, deltaY }) => act('wheel', { type: 'scroll', ...at, deltaX, deltaY, duration: 0 }),
    async reset() {
      for (const name of held) await mouse.up({ button: name });
      await mouse.move(0, 0);
    },
  };

  const page = {
    mouse,
    keyboard: {
      down: (name) => act('key', key('keyDown', name)),
      up: (name) => act('key', key('keyUp', name)),
      type: (text) => act('key', ...[...text].flatMap((letter) => [key('keyDown', letter), key('keyUp', letter)])),
    },
    evaluate: (expression) => command(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    /** `clip` is in the page's coordinates, while WebDriver gives a picture of the viewport. */
    async screenshot({ clip }) {
      const [left, top] = await page.evaluate('[scrollX, scrollY]');
      const whole = PNG.sync.read(Buffer.from(await command(`${session}/screenshot`), 'base64'));
      const [x, y] = [Math.max(0, Math.round(clip.x - left)), Math.max(0, Math.round(clip.y - top))];
      const width = Math.min(Math.round(clip.width), whole.width - x);
      const part = new PNG({ width, height: Math.min(Math.round(clip.height), whole.height - y) });
      PNG.bitblt(whole, part, x, y, part.width, part.height, 0, 0);
      return PNG.sync.write(part).toString('base64');
    },
    async setViewport({ width, height }) {
      const [frameX, frameY] = await page.evaluate('[outerWidth - innerWidth, outerHeight - innerHeight]');
      await command(`${session}/window/rect`, { width: width + frameX, height: height + frameY });
    },
    url: () => command(`${session}/url`),
    close: () => command(session, undefined, 'DELETE'),
  };
  await page.setViewport(viewport);
  await command(`${session}/url`, { url });
  return page;
}
