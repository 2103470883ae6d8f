import { describe, it } from 'node:test';
import { expect } from 'chai';
import { EditorDocument } from '../../../components/runtime.js';

const issuesOf = (store) => store.issues.map(({ path, message }) => `${path}: ${message}`);

describe('a follow-up', () => {
  function level() {
    const calls = [];
    const followUp = ({ path, value, before }, store) => {
      calls.push([path, before?.x]);
      store.set(`${path}/cell`, Math.floor(value.x / 16));
    };
    const list = { items: { 'x-follow-up': followUp } };
    const data = { a: [0, 16].map((x) => ({ x, cell: x / 16 })), b: [] };
    return { calls, store: new EditorDocument(data, { schema: { properties: { a: list, b: list } } }) };
  }

  it('is heard and undone with its edit', () => {
    const { store, calls } = level();
    const heard = [];
    store.subscribe((value) => heard.push(value.a[1]));
    store.set('/a/1/x', 40);
    store.undo();
    store.redo();
    expect(heard.map(({ x, cell }) => [x, cell]).join(' ')).to.equal('40,2 16,1 40,2');
    expect(calls).to.deep.equal([['/a/1', 16]]);
  });

  it('is taken back with a cancelled drag', () => {
    const { store } = level();
    const drag = store.beginUserGesture('Move');
    for (const x of [40, 80]) drag.run(() => store.set('/a/0/x', x));
    expect(store.get('/a/0/cell')).to.equal(5);
    drag.cancel();
    expect([store.get('/a/0'), store.canUndo]).to.deep.equal([{ x: 0, cell: 0 }, false]);
  });

  it('meets a copy as new, and not the items that it pushes aside', () => {
    const { store, calls } = level();
    store.copy('/a/1', '/a/0');
    expect(calls).to.deep.equal([['/a/0', undefined]]);
  });

  it('knows an item that moves to another list', () => {
    const { store, calls } = level();
    store.move('/a/0', '/b/0');
    expect(calls).to.deep.equal([]);
    store.batch(() => (store.move('/a/0', '/b/0'), store.set('/b/0/x', 32)));
    expect(calls).to.deep.equal([['/b/0', 16]]);
  });

  it('leaves a new file as it is', () => {
    const { store, calls } = level();
    store.setText('{ "a": [{ "x": 64, "cell": 0 }] }');
    expect([calls, store.get('/a/0/cell')]).to.deep.equal([[], 0]);
  });
});

describe('x-refers-to', () => {
  const schema = { properties: { keys: { items: { properties: { opens: { 'x-refers-to': '/doors' } } } } } };
  const open = (doors, ...names) => new EditorDocument({ doors, keys: names.map((opens) => ({ opens })) }, { schema });
  const opens = (store) => store.get('/keys').map((key) => key.opens);

  it('flags a name that is missing, for as long as it is', () => {
    const store = open([{ name: 'Red' }], 'Red', 'Blue', '');
    expect(issuesOf(store)).to.deep.equal(['/keys/1/opens: There is no "Blue" in /doors']);
    store.insert('/doors/-', { name: 'Blue' });
    expect(issuesOf(store)).to.deep.equal([]);
    store.remove('/doors/0');
    expect(issuesOf(store)).to.deep.equal(['/keys/0/opens: There is no "Red" in /doors']);
    expect(opens(store)).to.deep.equal(['Red', 'Blue', '']);
  });

  const renames = {
    'an item': [[{ name: 'Red' }, { name: 'Blue' }], (store) => store.set('/doors/0/name', 'Gold')],
    'a text in a list': [['Red', 'Blue'], (store) => store.set('/doors/0', 'Gold')],
    'a key': [{ Red: {}, Blue: {} }, (store) => store.rename('/doors/Red', 'Gold')],
    'the key of a number': [{ Red: 1, Blue: 1 }, (store) => store.move('/doors/Red', '/doors/Gold')],
  };
  for (const [what, [doors, rename]] of Object.entries(renames))
    it(`follows the rename of ${what}, in one undo step`, () => {
      const store = open(doors, 'Red', 'Blue', 'Red');
      rename(store);
      expect([opens(store), store.issues]).to.deep.equal([['Gold', 'Blue', 'Gold'], []]);
      store.undo();
      expect([opens(store), store.dirty]).to.deep.equal([['Red', 'Blue', 'Red'], false]);
    });

  it('stays with the original when its copy is renamed', () => {
    const store = open([{ name: 'Red' }], 'Red');
    store.copy('/doors/0', '/doors/1');
    store.set('/doors/1/name', 'Gold');
    expect(opens(store)).to.deep.equal(['Red']);
  });

  it('does not take a new item for a renamed one', () => {
    const store = open([{ name: 'Red' }], 'Red');
    store.batch(() => (store.remove('/doors/0'), store.insert('/doors/0', { name: 'Gold' })));
    expect(opens(store)).to.deep.equal(['Red']);
  });

  it('counts from the branch that its schema describes', () => {
    const store = new EditorDocument({ cave: { doors: ['Red'], keys: [{ opens: 'Red' }, { opens: 'Blue' }] } });
    store.schemas.replace(undefined, { path: '/cave', schema });
    expect(issuesOf(store)).to.deep.equal(['/cave/keys/1/opens: There is no "Blue" in /cave/doors']);
  });

  it('is refused without its slash', () => {
    expect(() => new EditorDocument({}, { schema: { 'x-refers-to': 'doors' } })).to.throw('such as "/doors"');
  });
});
