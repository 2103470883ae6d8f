import { expect } from 'chai';
import { html } from 'lit';
import '../../../components/elements/event-timeline.js';
import { EditorDocument } from '../../../components/runtime.js';
import { control, mount, until } from '../../support/page.js';
import { keyboard, mouse, offset } from '../../support/user.js';
import { labelled } from './harness.js';

const [bat, orc, imp] = [
  { name: 'Bat', hp: 1 },
  { name: 'Orc', hp: 2 },
  { name: 'Imp', hp: 50 },
];

async function inspectAt(path, value = { foes: [bat, orc], dead: [] }) {
  const store = new EditorDocument(value);
  return { store, inspector: await mount(html`<gz-inspector path=${path} .store=${store}></gz-inspector>`) };
}

describe('a scrub', () => {
  /** Scrubs the first Hp up by 10, lets code edit the list, and drags as far again. */
  async function scrubAcross(path, edit) {
    const { store, inspector } = await inspectAt(path);
    const label = labelled(inspector, 'Hp');
    const [start, middle, end] = [0, 20, 40].map((x) => offset(label, x, 0));
    await mouse.move(start);
    await mouse.down();
    await mouse.move(middle);
    expect(store.value.foes[0].hp).to.equal(11);
    edit(store);
    await mouse.move(end);
    await mouse.up();
    return store.value.foes;
  }

  const replace = (store) => {
    store.remove('/foes/0');
    store.insert('/foes/0', imp);
  };
  for (const path of ['', '/foes/0']) {
    it(`does not carry on into an item that takes the place of its own, with path="${path}"`, async () => {
      expect(await scrubAcross(path, replace)).to.eql([imp, orc]);
    });
  }

  it('does not either when both edits are one change', async () => {
    expect(await scrubAcross('', (store) => store.batch(() => replace(store)))).to.eql([imp, orc]);
  });

  it('follows its item down the list', async () => {
    expect(await scrubAcross('', (store) => store.insert('/foes/0', imp))).to.eql([imp, { ...bat, hp: 21 }, orc]);
  });

  it('ends with what it has done when its item leaves a pinned inspector', async () => {
    expect(await scrubAcross('/foes/0', (store) => store.insert('/foes/0', imp))).to.eql([
      imp,
      { ...bat, hp: 11 },
      orc,
    ]);
  });
});

for (const [label, text, typed] of [
  ['Hp', '40+2', { ...orc, hp: 42 }],
  ['Name', 'Ogre', { ...orc, name: 'Ogre' }],
]) {
  describe(`a ${label} that is being typed in a pinned inspector`, () => {
    for (const [name, edit, foes, dead = []] of [
      ['goes with its item when another takes the path', (store) => store.insert('/foes/0', imp), [imp, bat, typed]],
      ['goes with its item when nothing is left at the path', (store) => store.remove('/foes/0'), [typed]],
      ['goes with its item to another list', (store) => store.move('/foes/1', '/dead/0'), [bat], [typed]],
      ['is dropped with its item', (store) => store.remove('/foes/1'), [bat]],
    ]) {
      it(name, async () => {
        const { store, inspector } = await inspectAt('/foes/1');
        await keyboard.fill(control(inspector, label), text, null);
        edit(store);
        await inspector.ready;
        await mouse.click({ x: 700, y: 550 });
        expect(store.value).to.eql({ foes, dead });
      });
    }
  });
}

describe('typed text whose item code moves to another list', () => {
  const schema = {
    additionalProperties: {
      items: { properties: { size: { prefixItems: [{}, {}] }, loot: { additionalProperties: { type: 'number' } } } },
    },
  };
  const elf = { name: 'Elf', hp: 3, at: { x: 1, y: 2 }, size: [4, 5], loot: { gold: 6 } };
  for (const [label, text, change] of [
    ['Name', 'Drow', { name: 'Drow' }],
    ['Hp', '40+2', { hp: 42 }],
    ['At Y', '9', { at: { x: 1, y: 9 } }],
    ['Size [1]', '9', { size: [4, 9] }],
    ['Name of gold', 'gems', { loot: { gems: 6 } }],
  ]) {
    it(`is committed to that item, from ${label}`, async () => {
      const store = new EditorDocument({ foes: [elf, orc], dead: [] }, { schema });
      const inspector = await mount(html`<gz-inspector .store=${store}></gz-inspector>`);
      if (label === 'Name of gold') await mouse.click(control(inspector, 'Rename gold'));
      await keyboard.fill(control(inspector, label), text, null);
      store.move('/foes/0', '/dead/0');
      expect(store.value).to.eql({ foes: [orc], dead: [{ ...elf, ...change }] });
      await inspector.ready;
      await mouse.click({ x: 700, y: 580 });
      expect(store.value).to.eql({ foes: [orc], dead: [{ ...elf, ...change }] });
    });
  }
});

describe('typed text in a row with a `write` of its editor', () => {
  async function typeAndShift(follows) {
    const { store, inspector } = await inspectAt('/foes/1');
    const show = (index) => {
      const write = (document, name) => document.set(`/foes/${index}/name`, name.toUpperCase());
      inspector.path = `/foes/${index}`;
      inspector.customize = (path) => (path.endsWith('/name') ? { write } : undefined);
    };
    show(1);
    await keyboard.fill(control(inspector, 'Name'), 'Ogre', null);
    store.insert('/foes/0', imp);
    if (follows) show(2);
    await until(() => store.value.foes[2].name !== 'Orc');
    await mouse.click({ x: 700, y: 580 });
    return store.value.foes.map(({ name }) => name);
  }

  it('goes through the `write` for the new place', async () => {
    expect(await typeAndShift(true)).to.eql(['Imp', 'Bat', 'OGRE']);
  });

  it('reaches the state of a timeline that code has moved down', async () => {
    const state = (name) => ({ name, motion: { type: 'timed', duration: 1 } });
    const timeline = await mount(html`<gz-event-timeline .value=${{ states: [state('idle')] }}></gz-event-timeline>`);
    await keyboard.fill(control(timeline, 'Duration'), '3', null);
    timeline.store.insert('/states/0', state('run'));
    const durations = () => timeline.value.states.map(({ motion }) => motion.duration);
    await until(() => durations().includes(3));
    expect(durations()).to.eql([1, 3]);
  });

  it('is stored as it is if the editor does not follow the item', async () => {
    expect(await typeAndShift(false)).to.eql(['Imp', 'Bat', 'Ogre']);
  });
});

it('adds to the lists of all selected items as one change', async () => {
  const store = new EditorDocument([{ loot: [1] }, { loot: [2] }, { loot: [3] }]);
  store.select(['/0', '/1', '/2']);
  const inspector = await mount(html`<gz-inspector follow-selection .store=${store}></gz-inspector>`);
  const editCounts = [];
  store.watch(({ cause, edits }) => cause === 'edit' && editCounts.push(edits.length));
  await mouse.click(control(inspector, 'Add to Loot'));
  expect(editCounts).to.eql([3]);
});
