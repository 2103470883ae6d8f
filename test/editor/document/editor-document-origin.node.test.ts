import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { EditSession } from '../../../components/editor/document/edit-session.js';
import { EditorDocument } from '../../../components/runtime.js';
import { holds } from '../../support/property.js';

function dragging(store) {
  const host = new EventTarget();
  return { host, drag: new EditSession(host, store, 'Drag', new Set()) };
}

const level = () => new EditorDocument({ points: [{ x: 0 }, { x: 16 }], moves: 0 });

describe("a change's origin", () => {
  it("tells a gesture's edits from those of its listeners, of an undo and of the game", () => {
    const store = level();
    const { host, drag } = dragging(store);
    const seen = [];
    store.watch((change) => change.edits.length > 0 && seen.push([change.origin, drag.made(change)]));
    store.subscribe(() => store.set('/points/1/x', 17), { path: '/points/0' });
    host.addEventListener('input', () => store.set('/moves', 1));
    drag.update(() => store.set('/points/0/x', 5));
    drag.commit();
    store.showLive([{ op: 'set', path: '/moves', value: 9 }]);
    store.undo();
    expect(seen.slice(0, 5)).to.eql([
      ['gesture', true],
      ['code', false],
      ['code', false],
      ['game', false],
      ['undo', false],
    ]);
  });
});

describe('a cancelled drag', () => {
  it('leaves what code edited meanwhile, as one undo step', () => {
    const store = EditorDocument.fromText('{ "x": 1.50, "moves": 0 }');
    const { host, drag } = dragging(store);
    host.addEventListener('input', () => store.set('/moves', store.get('/moves') + 1));
    for (const x of [2, 3]) drag.update(() => store.set('/x', x));
    drag.cancel();
    expect(store.serialize()).to.equal('{ "x": 1.50, "moves": 3 }');
    store.undo();
    store.undo();
    expect([store.value, store.canUndo]).to.eql([{ x: 1.5, moves: 0 }, false]);
  });

  it('finds its item in a list that code has set, and takes away the item that it added', () => {
    const store = level();
    store.select(['/points/0']);
    const { drag } = dragging(store);
    drag.update(() => (store.set('/points/0/x', 5), store.insert('/points/1', { x: 8 })));
    store.set('/points', [{ x: 99 }, ...store.get('/points').toReversed()]);
    drag.cancel();
    expect([store.get('/points'), store.selection]).to.eql([[{ x: 99 }, { x: 16 }, { x: 0 }], ['/points/2']]);
  });

  it('goes back from where a listener clamped it, but not from where other code put it', () => {
    const store = level();
    const { host, drag } = dragging(store);
    host.addEventListener('input', () => store.set('/points/0/x', Math.min(10, store.get('/points/0/x'))));
    drag.update(() => (store.set('/points/0/x', 50), store.set('/points/1/x', 66)));
    store.set('/points/1/x', 7);
    drag.cancel();
    expect(store.get('/points')).to.eql([{ x: 0 }, { x: 7 }]);
  });

  it("ends where code's edits alone would have", () => {
    const step = fc.tuple(
      fc.constantFrom('drag', 'drag', 'tag', 'insert', 'remove', 'move', 'reverse'),
      fc.nat(),
      fc.nat(),
    );
    const property = fc.property(fc.array(step), (steps) => {
      const start = { points: [0, 1, 2].map((id) => ({ id, x: 0 })) };
      const [store, twin] = [EditorDocument.fromText(JSON.stringify(start)), new EditorDocument(start)];
      const { drag } = dragging(store);
      for (const [count, [op, a, b]] of steps.entries()) {
        const { length } = store.get('/points');
        const [from, to] = [a, b].map((index) => `/points/${index % length}`);
        if (op === 'drag') drag.update(() => store.set(`${from}/x`, b));
        for (const each of [store, twin]) {
          if (op === 'tag') each.set(from, { ...each.get(from), tag: b });
          if (op === 'insert') each.insert(from, { id: 3 + count, x: 0 });
          if (op === 'remove' && length > 1) each.remove(from);
          if (op === 'move') each.move(from, to);
          if (op === 'reverse') each.set('/points', each.get('/points').toReversed());
        }
      }
      drag.cancel();
      expect([store.value, JSON.parse(store.serialize())]).to.eql([twin.value, twin.value]);
      store.undo();
      expect(store.value).to.eql(start);
    });
    holds(property);
  });
});

describe('a list that code sets', () => {
  function selectedAfter(list, change) {
    const store = new EditorDocument({ list });
    store.select(['/list/1']);
    store.set('/list', change(store.get('/list')));
    return store.selection;
  }

  it('keeps the selection on the same one of two equal items', () => {
    expect(selectedAfter([{ x: 0 }, { x: 0 }, { x: 1 }], ([a, b, c]) => [b, c, a])).to.eql(['/list/0']);
    expect(selectedAfter([{ x: 0 }, { x: 0 }, { x: 1 }], ([a, , c]) => [a, c])).to.eql([]);
  });

  it('keeps each comment on its item', () => {
    const textOf = (...items) => `[\n${items.map(([x, note]) => `  { "x": ${x} }, // ${note}\n`).join('')}]`;
    const store = EditorDocument.fromText(textOf([0, 'a'], [0, 'b'], [16, 'c'], [32, 'd']));
    store.set('', store.value.slice(1));
    expect(store.serialize()).to.equal(textOf([0, 'b'], [16, 'c'], [32, 'd']));
    store.set(
      '',
      store.value.map(({ x }) => ({ x: x + 16 })),
    );
    expect(store.serialize()).to.equal(textOf([16, 'b'], [32, 'c'], [48, 'd']));
  });

  it('knows a changed copy by its name, and points that all moved by their places', () => {
    const enemies = ['bat', 'orc', 'boss'].map((name) => ({ name, hp: 1 }));
    expect(selectedAfter(enemies, (all) => all.slice(1).map((each) => ({ ...each, hp: 2 })))).to.eql(['/list/0']);
    const points = [{ x: 0 }, { x: 16 }, { x: 32 }];
    expect(selectedAfter(points, (all) => all.map(({ x }) => ({ x: x + 16 })))).to.eql(['/list/1']);
  });
});

describe('a batch', () => {
  it('gives what its edits give one by one, as one change and one undo step', () => {
    const step = fc.tuple(fc.constantFrom('set', 'insert', 'remove', 'move', 'copy', 'get'), fc.nat(5), fc.nat(5));
    const property = fc.property(fc.array(step), (steps) => {
      const start = { list: [0, 1, 2, 3].map((id) => ({ id, at: { x: 0 } })) };
      const [batched, single] = [new EditorDocument(start), new EditorDocument(start)];
      const read = [];
      const edit = (store) => {
        for (const [op, a, b] of steps) {
          try {
            if (op === 'set') store.set(`/list/${a}/at/x`, b);
            else if (op === 'get') read.push([store.get('/list'), structuredClone(store.get('/list'))]);
            else store[op](`/list/${a}`, op === 'insert' ? { id: 9, at: {} } : `/list/${b}`);
          } catch (error) {
            expect(error).to.be.instanceOf(RangeError);
          }
        }
      };
      for (const store of [batched, single]) store.select(['/list/1/at', '/list/3']);
      let changes = 0;
      batched.watch(() => changes++);
      batched.batch(() => edit(batched));
      edit(single);
      expect([batched.value, batched.selection, changes <= 1]).to.eql([single.value, single.selection, true]);
      for (const [value, copy] of read) expect(value).to.be.frozen.and.eql(copy);
      batched.undo();
      expect(batched.value).to.eql(start);
    });
    holds(property);
  });
});
