import { readFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { serveToBrowser } from '../support/serve.mjs';

/** Serves the showcase's own page. The two files that it takes from `dist/cdn/` are bundled here, since a build is slow. */
export async function openShowcase() {
  const { outputFiles } = await build({
    entryPoints: { gizmokit: 'components/index.ts', adapters: 'components/game/engines/index.ts' },
    outdir: '/dist/cdn',
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2022',
    write: false,
  });
  const read = (path) => outputFiles.find((file) => file.path === path)?.text ?? readFile(`.${path}`);
  const { browser, origin, close } = await serveToBrowser(read, { width: 1100, height: 700 });
  const page = await browser.newPage();
  const complaints = [];
  page.on('pageerror', (error) => complaints.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  const until = (condition) => page.waitForFunction(condition);
  return {
    page,
    complaints,
    close,
    until,
    async load() {
      await page.goto(`${origin}/stories/showcase/index.html`);
      await page.evaluate(`import('./main.js').then(({ game }) => {
    const [level, handles] = [document.querySelector('gz-document'), () => document.querySelector('gz-vector-canvas')];
    Object.assign(window, { game, store: level.store, handles, gold: document.querySelector('gz-currency-counter') });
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
