import { spawnSync } from 'node:child_process';
import { after, before, describe, it } from 'node:test';
import { expect } from 'chai';
import { serveToBrowser } from '../support/serve.mjs';
import { bundle, frameworks } from './apps.js';

const files = new Map();
let site;
before(async () => (site = await serveToBrowser((path) => files.get(path))));
after(() => site.close());

/** Opens an example, over the markup of a server if there is any, and returns what a user can do with it. */
async function open(name, markup = '') {
  const head = `<!doctype html><link rel="icon" href="data:,"><script type="module" src="${name}.js"></script>`;
  files.set('/page.html', `${head}<main>${markup}</main>`);
  const page = await site.browser.newPage();
  const complaints = [];
  page.on('pageerror', (error) => complaints.push(String(error)));
  page.on('console', (message) => {
    // Software WebGL tells of its own slowness.
    if (/error|warn/.test(message.type()) && !message.text().includes('GL Driver')) complaints.push(message.text());
  });
  await page.evaluateOnNewDocument("addEventListener('gz-error', ({ message }) => console.error(message))");
  await page.goto(`${site.origin}/page.html`);
  await page.waitForFunction(() => document.querySelector('gz-vector-canvas')?.value);
  const canvas = await page.$('gz-vector-canvas');
  await canvas.evaluate(async (element) => {
    await element.ready;
    window.events = [];
    for (const type of ['input', 'change']) element.addEventListener(type, () => window.events.push(type));
  });
  const pointAt = (x, y) => canvas.evaluate((element, at) => element.toClient(at), { x, y, z: 0 });
  const moveTo = async (x, y) => {
    const point = await pointAt(x, y);
    await page.mouse.move(point.x, point.y);
  };
  return {
    page,
    complaints,
    moveTo,
    /** Waits until the framework's own markup shows this x, and checks that the editor agrees. */
    async shows(x, history) {
      await page.waitForFunction((text) => document.querySelector('output').textContent === text, {}, `${x}`);
      const state = await canvas.evaluate(async (element) => {
        await element.ready;
        return { x: element.value.spawn.x, canUndo: element.store.canUndo, canRedo: element.store.canRedo };
      });
      expect(state).to.include({ x, ...history });
    },
    events: () => page.evaluate(() => window.events.splice(0)),
    async press(key) {
      await page.keyboard.down('Control');
      await page.keyboard.press(key);
      await page.keyboard.up('Control');
    },
  };
}

for (const [name, framework] of Object.entries(frameworks)) {
  describe(`the manual's example in ${name}`, () => {
    before(async () => files.set(`/${name}.js`, await bundle(framework, 'client')));

    it('follows a drag with no loop, undoes it in one step, and takes a new value', async () => {
      const { page, complaints, moveTo, shows, events, press } = await open(name);
      await moveTo(40, 60);
      await page.mouse.down();
      for (const x of [60, 80, 100]) {
        await moveTo(x, 60);
        await shows(x);
      }
      await page.mouse.up();
      await shows(100, { canUndo: true });
      expect(await events()).to.eql(['input', 'input', 'input', 'change']);

      await press('z');
      await shows(40, { canUndo: false, canRedo: true });
      await press('y');
      await shows(100, { canUndo: true, canRedo: false });
      expect(await events()).to.eql(['change', 'change']);

      await page.mouse.down();
      await moveTo(150, 60);
      await shows(150);
      await page.keyboard.press('Escape');
      await page.mouse.up();
      await shows(100, { canUndo: true });
      await events();

      await page.click('main > button');
      await shows(0, { canUndo: false });
      expect([await events(), complaints]).to.eql([[], []]);
      await page.close();
    });

    it('renders on a server, and hydrates', async () => {
      const input = await bundle(framework, 'server');
      const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module'], { input, encoding: 'utf8' });
      expect(stderr).to.equal('');
      expect(stdout).to.match(/<gz-vector-canvas.*<output>40<\/output>/);

      const { page, complaints, moveTo, shows } = await open(name, stdout.trim());
      await moveTo(40, 60);
      await page.mouse.down();
      await moveTo(100, 60);
      await page.mouse.up();
      await shows(100, { canUndo: true });
      expect(complaints).to.eql([]);
      await page.close();
    });
  });
}
