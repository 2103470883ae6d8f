import { expect } from 'chai';
import { html } from 'lit';
import '../../../components/elements/document.js';
import '../../../components/elements/event-timeline.js';
import '../../../components/elements/inspector.js';
import '../../../components/elements/number-field.js';
import '../../../components/elements/toolbar.js';
import { EditorDocument } from '../../../components/runtime.js';
import { serveFiles } from '../../support/files.js';
import { afterTest, control, find, focused, mount, part, record, until } from '../../support/page.js';
import { keyboard, mouse } from '../../support/user.js';

const units = () => ({ bat: { name: 'Bat', hp: 1 }, orc: { name: 'Orc', hp: 2 } });
const type = (root, name, text) => keyboard.fill(control(root, name), text, null);

const plainBox = { kind: 'field', type: 'plain', create: () => document.createElement('input') };
const withPlainBox = { properties: { bat: { properties: { name: { 'x-widget': 'plain' } } } } };

for (const [kind, label, text, value, schema] of [
  ['a number', 'Hp', '40+2', 42],
  ['a text', 'Name', 'Imp', 'Imp'],
  ["the text in a user's own field", 'Name', 'Imp', 'Imp', withPlainBox],
]) {
  describe(`${kind} that is being typed`, () => {
    const expected = () => ({ ...units(), bat: { ...units().bat, [label.toLowerCase()]: value } });
    let page, inspector, store;
    beforeEach(async () => {
      page = await mount(
        html`<gz-document .value=${units()} .schema=${schema} .types=${[plainBox]}>
          <gz-inspector path="/bat"></gz-inspector>
        </gz-document>`,
      );
      inspector = page.firstElementChild;
      ({ store } = page);
      await type(inspector, label, text);
    });

    const changes = {
      'its path changes': () => (inspector.path = '/orc'),
      'its path attribute changes': () => inspector.setAttribute('path', '/orc'),
      'its editor is removed': () => inspector.remove(),
      'its document is removed': () => page.remove(),
      'its editor gets another store': () => (inspector.store = new EditorDocument(units())),
      'its document gets another store': () => (page.store = new EditorDocument(units())),
      'the selection changes': () => store.select(['/orc']),
    };
    for (const [name, change] of Object.entries(changes)) {
      it(`is committed where it was typed when ${name}`, async () => {
        change();
        expect(store.value).to.eql(expected());
        await inspector.ready;
        await keyboard.press('Enter');
        // Not by Tab, which would take the focus out of the page, where Firefox leaves it.
        focused().blur();
        await inspector.ready;
        expect(store.value).to.eql(expected());
        if (inspector.store !== store && inspector.isConnected) expect(inspector.store.value).to.eql(units());
      });
    }

    it('is in a save that code starts', async () => {
      const saves = record(page, 'gz-save');
      page.addEventListener('gz-save', (event) => event.waitUntil(true));
      await page.save();
      expect([saves[0].value, store.dirty]).to.eql([expected(), false]);
    });

    it('does not reach a new value', async () => {
      const seen = [];
      page.addEventListener('change', () => seen.push(page.value));
      page.value = { bat: { name: 'Rat', hp: 7 } };
      await page.ready;
      await keyboard.press('Enter');
      expect([seen[0], page.value]).to.eql([expected(), { bat: { name: 'Rat', hp: 7 } }]);
    });
  });
}

describe('typed text', () => {
  it('stays in the box when a framework writes the same properties again', async () => {
    const inspector = await mount(html`<gz-inspector .value=${units()} path="/bat"></gz-inspector>`);
    await type(inspector, 'Hp', '4');
    Object.assign(inspector, { value: units(), path: '/bat', src: '', liveObject: undefined });
    await keyboard.type('2');
    expect([control(inspector, 'Hp').value, inspector.store.canUndo]).to.eql(['42', false]);
  });

  it('that is no number is dropped, and not shown on the next item', async () => {
    const inspector = await mount(html`<gz-inspector .value=${units()} path="/bat"></gz-inspector>`);
    await type(inspector, 'Hp', 'many');
    inspector.path = '/orc';
    await inspector.ready;
    expect([control(inspector, 'Hp').value, inspector.value, part(inspector, 'error')]).to.eql([
      '2',
      units(),
      undefined,
    ]);
  });

  it('goes into the draft of its own file when code changes src, also while the next one loads', async () => {
    serveFiles({ 'bat.json': '{ "hp": 1, "mp": 1 }', 'orc.json': '{ "hp": 2, "mp": 2 }' });
    const inspector = await mount(html`<gz-inspector src="bat.json"></gz-inspector>`);
    let arrive;
    const { fetch } = window;
    window.fetch = (...request) => new Promise((resolve) => (arrive = () => resolve(fetch(...request))));
    await type(inspector, 'Hp', '5');
    inspector.src = 'orc.json';
    await type(inspector, 'Mp', '6');
    arrive();
    window.fetch = fetch;
    await inspector.ready;
    await keyboard.press('Enter');
    expect(inspector.value).to.eql({ hp: 2, mp: 2 });
    inspector.src = 'bat.json';
    await inspector.ready;
    await mouse.click(control(inspector, 'Restore'));
    expect(inspector.value).to.eql({ hp: 5, mp: 6 });
  });

  it('reaches its own live object when a click on the game picks another', async () => {
    const { bat, orc } = units();
    const page = await mount(
      html`<div><gz-inspector .liveObject=${bat}></gz-inspector><canvas width="80" height="80"></canvas></div>`,
    );
    const [inspector, canvas] = page.children;
    // Before any listener of the kit.
    const pick = ({ target }) => target === canvas && (inspector.liveObject = orc);
    addEventListener('pointerdown', pick, true);
    afterTest(() => removeEventListener('pointerdown', pick, true));
    await type(inspector, 'Hp', '50');
    await mouse.click(canvas);
    await inspector.ready;
    expect([bat.hp, orc.hp, control(inspector, 'Hp').value]).to.eql([50, 2, '2']);
  });

  for (const [name, change, expected] of [
    ['inserts an item before it', (store) => store.insert('/0', 5), [5, 1, 9, 3]],
    ['removes an item before it', (store) => store.remove('/0'), [9, 3]],
    ['moves it', (store) => store.move('/1', '/2'), [1, 3, 9]],
    ['removes it', (store) => store.remove('/1'), [1, 3]],
  ]) {
    it(`stays with its item when code ${name}`, async () => {
      const inspector = await mount(html`<gz-inspector .value=${[1, 2, 3]}></gz-inspector>`);
      await keyboard.fill(find(inspector, 'input[aria-valuenow="2"]'), '9', null);
      change(inspector.store);
      await inspector.ready;
      await keyboard.press('Enter');
      expect(inspector.value).to.eql(expected);
    });
  }

  it('is saved into its own item when code removes an earlier one and saves at once', async () => {
    const inspector = await mount(html`<gz-inspector .value=${[1, 2, 3]}></gz-inspector>`);
    inspector.addEventListener('gz-save', (event) => event.waitUntil(true));
    await keyboard.fill(find(inspector, 'input[aria-valuenow="2"]'), '9', null);
    inspector.store.remove('/0');
    await inspector.save();
    expect(inspector.value).to.eql([9, 3]);
  });

  it('does not reach the item that code moves under its path', async () => {
    const inspector = await mount(html`<gz-inspector path="/0" .value=${Object.values(units())}></gz-inspector>`);
    await type(inspector, 'Hp', '9');
    inspector.store.move('/0', '/1');
    await inspector.ready;
    await keyboard.press('Enter');
    expect([inspector.value[0], control(inspector, 'Hp').value]).to.eql([units().orc, '2']);
  });

  describe('in a timeline', () => {
    const states = () => ['idle', 'run'].map((name) => ({ name, motion: { type: 'timed', duration: 1 } }));
    const names = (store) => store.value.states.map(({ name }) => name);

    it('renames its own state when code saves or removes the timeline', async () => {
      const timeline = await mount(html`<gz-event-timeline .value=${{ states: states() }}></gz-event-timeline>`);
      timeline.addEventListener('gz-save', (event) => event.waitUntil(true));
      for (const [name, end] of [
        ['rest', () => timeline.save()],
        ['wait', () => timeline.remove()],
      ]) {
        await mouse.click(control(timeline, 'Rename state'));
        await until(() => focused().matches('input'));
        await type(timeline, 'State name', name);
        await end();
        expect(names(timeline.store)).to.eql([name, 'run']);
      }
    });

    it('stays with its state when code selects another', async () => {
      const timeline = await mount(html`<gz-event-timeline .value=${{ states: states() }}></gz-event-timeline>`);
      await type(timeline, 'Duration', '3');
      timeline.state = 'run';
      await timeline.ready;
      await keyboard.press('Enter');
      expect(timeline.value.states.map(({ motion }) => motion.duration)).to.eql([3, 1]);
    });
  });
});

describe('a press on a game that cancels it', () => {
  const game = html`<canvas
    width="80"
    height="80"
    @pointerdown=${(event) => event.preventDefault()}
    @mousedown=${(event) => event.preventDefault()}
  ></canvas>`;

  for (const [name, content, read] of [
    [
      'an inspector',
      html`<gz-document value='{ "speed": 80 }'><gz-inspector></gz-inspector>${game}</gz-document>`,
      (page) => page.value.speed,
    ],
    [
      'a number field',
      html`<div><gz-number-field label="Speed" value="80"></gz-number-field>${game}</div>`,
      (page) => page.firstElementChild.value,
    ],
  ]) {
    it(`takes the keyboard from ${name}, and commits what was typed`, async () => {
      const page = await mount(content);
      await type(page, 'Speed', '90');
      await mouse.click(page.querySelector('canvas'));
      const keys = record(window, 'keydown');
      await keyboard.press('ArrowUp');
      expect([read(page), keys.map(({ key }) => key)]).to.eql([90, ['ArrowUp']]);
    });
  }
});
