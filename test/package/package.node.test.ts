import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { expect } from 'chai';
import { buildThemes } from '../../scripts/themes.mjs';
import { Check } from 'typebox/schema';
import { EditorDocument } from '../../components/runtime.js';
import { eagerBundle } from './eager-bundle.mjs';
import { installPackage } from './installed.js';
import { openPlainPage } from './plain-page.js';

const elements = readdirSync('components/elements').map((file) => file.replace('.ts', ''));
const entries = [
  'gizmokit',
  'gizmokit/runtime',
  'gizmokit/adapters',
  ...elements.map((name) => `gizmokit/elements/${name}`),
];

describe('the packed kit', () => {
  let installed;
  before(() => (installed = installPackage()));
  after(() => installed.remove());

  const node = (...parameters) =>
    execFileSync(process.execPath, parameters, { cwd: installed.project, encoding: 'utf8' });
  const run = (code) => node('--input-type=module', '--eval', code).trim();

  const bundledFor = (code) => eagerBundle(code, installed.project).files;

  it('imports in Node, entry by entry', () => {
    const all = [
      ...entries,
      'gizmokit/vite',
      'gizmokit/dist/cdn/gizmokit.js',
      ...elements.map((name) => `gizmokit/dist/cdn/${name}.js`),
    ];
    const counts = run(
      `for (const entry of ${JSON.stringify(all)}) console.log(Object.keys(await import(entry)).length)`,
    );
    expect(counts.split('\n').filter((count) => count > 0)).to.have.length(all.length);
  });

  it('ships its themes', () => {
    const { resolve: find } = createRequire(join(installed.project, 'game.js'));
    const themes = buildThemes();
    expect(themes).to.have.keys('light', 'pixel', 'fantasy', 'all');
    for (const [name, css] of Object.entries(themes)) {
      for (const folder of ['themes', 'dist/cdn/themes'])
        expect(readFileSync(find(`gizmokit/${folder}/${name}.css`), 'utf8')).to.equal(css);
    }
  });

  it('exports the same names to a script tag as to a bundler', () => {
    const namesOf = (entry) => run(`console.log(Object.keys(await import('${entry}')).join(' '))`).split(' ');
    expect(namesOf('gizmokit')).to.include.members([...namesOf('gizmokit/runtime'), 'GzInspector']);
    expect(namesOf('gizmokit/dist/cdn/gizmokit.js')).to.eql(namesOf('gizmokit'));
    for (const entry of ['adapters', 'languages'])
      expect(namesOf(`gizmokit/dist/cdn/${entry}.js`)).to.eql(namesOf(`gizmokit/${entry}`));
  });

  it('has type declarations that check under strict', () => {
    const code = `${entries.map((entry) => `import '${entry}';`).join('\n')}
      import { Wallet } from 'gizmokit';
      document.querySelector('gz-wallet')!.wallet = new Wallet({ gold: 1 });
      // @ts-expect-error A currency is a text.
      document.createElement('gz-currency-counter').currency = 3;`;
    writeFileSync(join(installed.project, 'game.mts'), code);
    const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2023'];
    let output = '';
    try {
      node(resolve('node_modules/typescript/bin/tsc'), ...flags, 'game.mts');
    } catch (error) {
      output = error.stdout;
    }
    // The declarations of dependencies are not ours to check.
    expect(output.split('\n').filter((line) => /^(game\.mts|error|node_modules\/gizmokit\/)/.test(line))).to.eql([]);
  });

  it('puts no editor, schema or validator into a game', () => {
    const tags = [
      'camera camera-scene wallet buy-button currency-counter shop-item sprite skin',
      'input joystick action-button prompt hud meter anchor toasts',
      'menu button toggle slider stepper tabs settings keybinds dialogue inventory',
    ].flatMap((names) => names.split(' '));
    const files = bundledFor(`${tags.map((name) => `import 'gizmokit/elements/${name}';`).join('')}
      export { Animator, AnimationEventQueue, CameraRig, Transform25D, Wallet, project25d, readSpriteSheet } from 'gizmokit/runtime';`);
    expect(files.join()).to.include('camera-rig.js');
    const unwanted = /typebox|formats\/(?!.*-defaults\.js$)|editor|inspector|jsonc|languages|pixi/;
    expect(files.filter((file) => unwanted.test(file))).to.eql([]);
  });

  it('leaves pixi and the languages out of an inspector', () => {
    const files = bundledFor("import 'gizmokit/elements/inspector';");
    expect(files.join()).to.include('editor-document.js');
    expect(files.filter((file) => /pixi|languages/.test(file))).to.eql([]);
  });

  describe('has JSON Schemas of its formats', () => {
    const shipped = (name) => createRequire(join(installed.project, 'game.js'))(`gizmokit/schemas/${name}.json`);
    const profileWith = (action) => ({ format: 'gizmokit/camera-profile', units: [{ input: null, action }] });

    it('which pass good data, and no other format or version', () => {
      const animator = { format: 'gizmokit/animator', states: [{ name: 'a', motion: { type: 'clip', clip: 'a' } }] };
      const cases = [animator, { ...animator, note: 'mine' }, { ...animator, version: 2 }, profileWith(null)];
      expect(cases.map((each) => Check(shipped('animator'), each))).to.eql([true, true, false, false]);
      const others = { transform: { position: { x: 1, y: 2, z: 3 } }, space: { maxZ: 5 }, 'coin-effect': { count: 3 } };
      for (const [name, data] of Object.entries(others)) {
        expect([shipped(name).$id, Check(shipped(name), data)]).to.eql([`gizmokit:${name}`, true]);
      }
    });

    it("which admit a user's type, and hold a built-in one to its fields", () => {
      const actions = [{ type: 'warp', to: 'moon' }, { type: 'move' }, { type: 'move', duration: -1 }, { to: 'moon' }];
      const results = actions.map((action) => Check(shipped('camera-profile'), profileWith(action)));
      expect(results).to.eql([true, true, false, false]);
    });

    it('which say to an editor what the name of the format says', () => {
      const schema = shipped('camera-profile');
      expect(new EditorDocument(profileWith({ type: 'warp' }), { schema }).issues).to.eql([
        { path: '/units/0/action', message: 'Unknown type "warp"' },
      ]);
    });
  });

  describe('in a plain page under a strict policy', () => {
    let page, complaints, close;
    before(async () => ({ page, complaints, close } = await openPlainPage(installed.kit)));
    after(() => close());

    const get = (path) => page.$eval('gz-document', (element, pointer) => element.store.get(pointer), path);
    async function centerOf(selector) {
      const { x, y, width, height } = await (await page.$(selector)).boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    }
    async function drag({ x, y }, dx, dy) {
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + dx, y + dy, { steps: 4 });
      await page.mouse.up();
    }
    const handleAt = (path) =>
      page.$eval(
        'gz-vector-canvas',
        (canvas, wanted) => canvas.toClient(canvas.handles.find((each) => each.path === wanted).position),
        path,
      );

    it('drags a patrol point, and undoes that', async () => {
      await drag(await handleAt('/guard/patrol/0'), 30, 0);
      expect(await get('/guard/patrol/0/x')).to.be.above(480);
      await page.keyboard.down('Control');
      await page.keyboard.press('z');
      await page.keyboard.up('Control');
      expect(await get('/guard/patrol/0')).to.eql({ x: 470, y: 0, z: 380 });
    });

    it('lifts the hero', async () => {
      await drag(await handleAt('/hero'), 0, -30);
      const { x, y, z } = await get('/hero/position');
      expect([x, y > 100, z]).to.eql([250, true, 140]);
    });

    it('pans the camera', async () => {
      await drag(await centerOf('gz-camera-profile-editor >>> [part~=preview]'), 100, 50);
      const pose = await page.$eval('gz-camera-profile-editor', ({ rig }) => [rig.pose.x, rig.pose.y].map(Math.round));
      expect(pose).to.eql([-100, -50]);
    });

    it('moves a hit to another frame, where the runtime in Node then fires it', async () => {
      const marker = await centerOf('gz-event-timeline >>> [part~=marker][aria-label^=hit]');
      await page.mouse.click(marker.x, marker.y);
      await page.keyboard.press('ArrowRight');
      const sheet = JSON.stringify(resolve('stories/assets/hero.json'));
      const frame = run(`
        import { readFileSync } from 'node:fs';
        import { Animator, readSpriteSheet } from 'gizmokit/runtime';
        const sheet = readSpriteSheet(JSON.parse(readFileSync(${sheet}, 'utf8')));
        const animator = new Animator(${JSON.stringify(await get('/animator'))}, { sheet });
        animator.on('hit', () => console.log(sheet.clips.find(({ name }) => name === 'attack').frames.indexOf(animator.sheetFrame)));
        animator.play('attack');
        animator.advance(1);`);
      expect(frame).to.equal('4');
    });

    it('flies coins into the counter', async () => {
      await page.click('gz-buy-button');
      const counter = await page.$('[currency=gold]');
      expect(await counter.evaluate((element) => element.value)).to.equal(620);
      await page.waitForFunction((element) => element.shown === 620, {}, counter);
    });

    it('turns Korean, with a text that a script rewords', async () => {
      const names = await page.evaluate(`(async () => {
        (await import('/cdn/languages.js')).addLanguage('ko', { document: { undo: '되돌리기' } });
        const toolbar = document.querySelector('gz-toolbar');
        toolbar.lang = 'ko';
        await toolbar.ready;
        return [...toolbar.shadowRoot.querySelectorAll('button')].slice(0, 2).map((button) => button.ariaLabel);
      })()`);
      expect(names).to.eql(['되돌리기', '다시 실행']);
    });

    it('takes a second copy of the kit, and keeps its console clean throughout', async () => {
      const keptFirst = await page.evaluate(
        `import('/copy/gizmokit.js').then((copy) => customElements.get('gz-inspector') !== copy.GzInspector)`,
      );
      expect([keptFirst, complaints]).to.eql([true, []]);
    });
  });
});
