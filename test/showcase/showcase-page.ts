import { readFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { buildThemes } from '../../scripts/themes.mjs';
import { serveToBrowser } from '../support/serve.mjs';

/** The stand-in for gamepads needs one function of the browser tests' helpers, which do not load outside their runner. */
const withoutRunner = {
  name: 'without-runner',
  setup: ({ onLoad }) =>
    onLoad({ filter: /support.user\.ts$/ }, () => ({
      contents: 'export const realFrame = () => new Promise(requestAnimationFrame);',
    })),
};

export const DESKTOP = { width: 1100, height: 700 };
export const PHONE = { width: 390, height: 760, hasTouch: true, isMobile: true };

/** Serves the showcase's own pages. What they take from `dist/cdn/` is made here, since a build is slow. */
export async function openShowcase() {
  const { outputFiles } = await build({
    entryPoints: {
      gizmokit: 'components/index.ts',
      adapters: 'components/game/engines/index.ts',
      devtools: 'components/devtools.ts',
      gamepad: 'test/support/gamepad.ts',
    },
    outdir: '/dist/cdn',
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2022',
    write: false,
    plugins: [withoutRunner],
  });
  const made = new Map(outputFiles.map(({ path, text }) => [path, text]));
  for (const [name, text] of Object.entries(buildThemes())) made.set(`/dist/cdn/themes/${name}.css`, text);
  const read = (path) => made.get(path) ?? readFile(`.${path}`);
  const { browser, origin, close } = await serveToBrowser(read, DESKTOP);
  const page = await browser.newPage();
  const complaints = [];
  page.on('pageerror', (error) => complaints.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  await page.evaluateOnNewDocument("addEventListener('gz-error', ({ message }) => console.error(message))");
  const until = (condition) => page.waitForFunction(condition);
  async function visit(path, viewport = DESKTOP) {
    // A change to or from a phone reloads the page.
    await page.goto('about:blank');
    await page.setViewport(viewport);
    await page.goto(`${origin}/stories/showcase/${path}`);
    await page.evaluate(
      `import('./main.js').then(() => Promise.all([...document.querySelectorAll('*')].map(({ ready }) => ready)))`,
    );
  }
  return {
    page,
    visit,
    /** Gives the page a `pad`, as test/support/gamepad.ts describes it. */
    plugPad: () =>
      page.evaluate(`import('/dist/cdn/gamepad.js').then(async ({ plugPad }) => void (window.pad = await plugPad()))`),
    complaints,
    close,
    until,
    async load(viewport = DESKTOP) {
      await visit('index.html', viewport);
      await page.evaluate(`import('./main.js').then(({ game }) => {
    const [tools, handles] = [document.querySelector('gz-workspace'), () => document.querySelector('gz-vector-canvas')];
    Object.assign(window, { game, tools, store: handles().store, handles, gold: document.querySelector('gz-currency-counter') });
  })`);
    },
    read: (expression) => page.evaluate(expression),
    async hold(key, condition) {
      await page.keyboard.down(key);
      await until(condition);
      await page.keyboard.up(key);
    },
    async undo() {
      await page.keyboard.down('Control');
      await page.keyboard.press('z');
      await page.keyboard.up('Control');
    },
    /** Drags a handle to a place on the floor. */
    async drag(path, { x, z }) {
      const [from, to] = await page.evaluate(
        `[handles().handles.find(({ path }) => path === '${path}').position, { x: ${x}, y: 0, z: ${z} }].map((point) => handles().toClient(point))`,
      );
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 3 });
      await page.mouse.up();
    },
    async fill(selector, text) {
      await page.click(selector, { count: 3 });
      await page.keyboard.type(`${text}\n`);
    },
  };
}
