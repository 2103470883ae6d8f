import { test } from 'node:test';
import { expect } from 'chai';
import { buildSync } from 'esbuild';
import { startChromium } from '../support/serve.mjs';
import { makeProject } from '../vite/project.js';
import { exampleWith } from './manual.js';

const example = (text) => exampleWith('docs/vite.md', text);

test("the manual's Vite project saves a one-line change, and builds without its editors", async (context) => {
  const ball = example('"gravity"');
  const project = makeProject(
    {
      'data/ball.json': ball,
      'index.html': example('<canvas'),
      'main.js': example('requestAnimationFrame'),
      'tune.js': example('export function tune')
        .replaceAll('gizmokit/elements', './kit')
        .replace("'zod'", "'./zod.js'"),
    },
    { include: [/include: \['(.*)'\]/.exec(example('plugins'))[1]] },
  );
  context.after(() => project.remove());
  project.addKit();
  buildSync({ entryPoints: ['zod'], outfile: project.pathOf('zod.js'), bundle: true, format: 'esm' });
  const { origin } = await project.serve();
  const browser = await startChromium();
  context.after(() => browser.close());

  const page = await browser.newPage();
  await page.goto(origin);
  await (await page.waitForSelector('>>> input[aria-label=Radius]', { visible: true })).click({ count: 3 });
  await page.keyboard.type('40');
  await page.keyboard.down('Control');
  await page.keyboard.press('s');
  await page.waitForFunction(() => {
    const { store } = document.querySelector('gz-document');
    return store.get('/radius') === 40 && !store.dirty;
  });
  expect(project.read('data/ball.json')).to.equal(ball.replace('"radius": 16', '"radius": 40'));

  // Starting the dev server has set it to "development".
  process.env.NODE_ENV = 'production';
  await project.build();
  expect(Object.values(project.contentsOf('dist')).join(''))
    .to.include('gravity')
    .and.not.include('gz-');
});
