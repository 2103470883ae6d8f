import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { EditorDocument } from '../../../components/runtime.js';
import { holds } from '../../support/property.js';

const level = () => ({ name: 'Alley', spawn: { x: 1, y: 2 }, waves: [{ count: 1 }, { count: 2 }, { count: 3 }] });
const counts = (store) => store.get('/waves').map((wave) => wave.count);

describe('EditorDocument', () => {
  it("copies the value, and neither freezes nor changes the caller's object", () => {
    const mine = level();
    const store = new EditorDocument(mine);
    store.set('/spawn/x', 9);
    mine.name = 'Changed';
    expect(mine.spawn.x).to.equal(1);
    expect(store.get('/name')).to.equal('Alley');
    expect(() => (store.value.spawn.x = 5)).to.throw(TypeError);
  });

  it('keeps the identity of untouched branches', () => {
    const store = new EditorDocument(level());
    const before = store.value;
    store.set('/waves/1', { count: 7 });
    expect(store.value.spawn).to.equal(before.spawn);
    expect(store.value.waves[0]).to.equal(before.waves[0]);
    expect(before.waves[1].count).to.equal(2);
  });

  it('adds a key with set, throws without a parent, and makes no step of an equal value', () => {
    const store = new EditorDocument(level());
    store.set('/spawn', { y: 2, x: 1 });
    expect(store.canUndo).to.equal(false);
    expect(() => store.set('/boss/name', 'Rook')).to.throw('/boss');
    store.set('/spawn/z', 3);
    expect(store.get('/spawn')).to.eql({ x: 1, y: 2, z: 3 });
  });

  it('inserts, removes, moves and copies as JSON Patch does, one step each', () => {
    const store = new EditorDocument(level());
    store.insert('/waves/-', { count: 4 });
    store.move('/waves/0', '/waves/2');
    store.copy('/waves/0', '/waves/1');
    store.remove('/waves/4');
    const seen = [counts(store)];
    while (store.canUndo) {
      store.undo();
      seen.push(counts(store));
    }
    expect(seen.map((each) => each.join(''))).to.eql(['2231', '22314', '2314', '1234', '123']);
  });

  it('makes one step of a gesture, and ignores undo meanwhile', () => {
    const store = new EditorDocument(level());
    store.set('/name', 'Dock');
    const drag = store.begin('Drag');
    store.set('/spawn/x', 5);
    store.undo();
    store.set('/spawn/y', 6);
    drag.commit();
    expect(store.get('/spawn')).to.eql({ x: 5, y: 6 });
    store.undo();
    expect(store.value).to.eql({ ...level(), name: 'Dock' });
  });

  it('leaves redo intact after a cancelled gesture', () => {
    const store = new EditorDocument(level());
    store.set('/name', 'Dock');
    store.undo();
    const drag = store.begin('Drag');
    store.set('/spawn/x', 5);
    drag.cancel();
    store.redo();
    expect(store.value).to.eql({ ...level(), name: 'Dock' });
  });

  it('joins a nested gesture to the outer one, and cancels only its own edits', () => {
    const store = new EditorDocument({ a: 0, b: 0, c: 0 });
    const outer = store.begin('Outer');
    store.set('/a', 1);
    for (const [key, end] of [
      ['b', 'cancel'],
      ['c', 'commit'],
    ]) {
      const inner = store.begin('Inner');
      store.set(`/${key}`, 1);
      inner[end]();
    }
    outer.commit();
    expect(store.value).to.eql({ a: 1, b: 0, c: 1 });
    store.undo();
    expect([store.value, store.canUndo]).to.eql([{ a: 0, b: 0, c: 0 }, false]);
  });

  it('keeps 1,000 steps', () => {
    const store = new EditorDocument({ n: 0 });
    for (let n = 1; n <= 1005; n++) store.set('/n', n);
    while (store.canUndo) store.undo();
    expect(store.get('/n')).to.equal(5);
  });

  it('follows selected items that move, and restores the selection with each step', () => {
    const store = new EditorDocument(level());
    store.select(['/waves/0/count', '/waves/2']);
    store.move('/waves/0', '/waves/2');
    expect(store.selection).to.eql(['/waves/2/count', '/waves/1']);
    store.remove('/waves/1');
    expect(store.selection).to.eql(['/waves/1/count']);
    store.undo();
    store.undo();
    expect(store.selection).to.eql(['/waves/0/count', '/waves/2']);
    store.redo();
    expect(store.selection).to.eql(['/waves/2/count', '/waves/1']);
  });

  it('calls a listener with a path only when that branch changed', () => {
    const store = new EditorDocument(level());
    const seen = [];
    const stop = store.subscribe((spawn) => seen.push(spawn.x), { path: '/spawn' });
    store.set('/name', 'Dock');
    store.select(['/spawn']);
    store.set('/spawn/x', 4);
    store.undo();
    stop();
    store.redo();
    expect(seen).to.eql([4, 1]);
  });

  it('is dirty while the value differs from the one last saved', () => {
    const store = new EditorDocument(level());
    store.set('/name', 'Dock');
    const written = store.value;
    store.set('/name', 'Pier');
    store.markSaved(written);
    expect(store.dirty).to.equal(true);
    store.set('/name', 'Dock');
    expect(store.dirty).to.equal(false);
  });

  it('refuses what JSON cannot hold, with its path, and changes nothing', () => {
    const store = new EditorDocument(level());
    const cycle = { inner: {} };
    cycle.inner.back = cycle;
    expect(() => store.set('/spawn', { x: NaN })).to.throw('/spawn/x is NaN');
    expect(() => store.insert('/waves/0', [Infinity])).to.throw('/waves/0/0 is Infinity');
    expect(() => new EditorDocument(cycle)).to.throw('/inner/back is a cycle');
    expect([store.value, store.canUndo]).to.eql([level(), false]);
  });

  it('takes a key named __proto__ as plain data', () => {
    const store = new EditorDocument(JSON.parse('{"__proto__": {"a": 1}}'));
    store.set('/__proto__/a', 2);
    expect(store.serialize().replace(/\s/g, '')).to.equal('{"__proto__":{"a":2}}');
    expect({}.a).to.equal(undefined);
  });

  it('undoes and redoes any edits to the same text', () => {
    const pointersOf = (value, path = '') => [
      path,
      ...Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, child]) =>
        pointersOf(child, `${path}/${key}`),
      ),
    ];
    const key = fc.constantFrom('a', 'b', '0', '1', '-', '__proto__');
    const { json } = fc.letrec((tie) => ({
      json: fc.oneof(
        { maxDepth: 3 },
        fc.nat(3),
        fc.array(tie('json'), { maxLength: 3 }),
        fc.dictionary(key, tie('json'), { maxKeys: 3 }),
      ),
    }));
    const edit = fc.tuple(fc.constantFrom('set', 'insert', 'remove', 'move', 'copy'), fc.nat(), fc.nat(), key, json);
    const gesture = fc.tuple(fc.array(edit, { maxLength: 4 }), fc.constantFrom('commit', 'commit', 'cancel'));

    function apply(store, [kind, first, second, name, value]) {
      const pointers = pointersOf(store.value);
      const [at, into] = [pointers[first % pointers.length], `${pointers[second % pointers.length]}/${name}`];
      const parameters = { set: [at, value], insert: [into, value], remove: [at], move: [at, into], copy: [at, into] };
      const before = store.value;
      try {
        store[kind](...parameters[kind]);
      } catch (error) {
        expect(error).to.be.instanceOf(RangeError);
        expect(store.value).to.equal(before);
      }
    }

    holds(
      fc.property(json, fc.array(gesture, { maxLength: 10 }), (start, gestures) => {
        const store = new EditorDocument(start);
        const texts = [store.serialize()];
        for (const [edits, end] of gestures) {
          store.markSaved();
          const running = store.begin('Gesture');
          for (const each of edits) apply(store, each);
          running[end]();
          if (store.dirty) texts.push(store.serialize());
          expect(store.serialize()).to.equal(texts.at(-1));
        }
        for (const text of texts.toReversed().slice(1)) {
          store.undo();
          expect(store.serialize()).to.equal(text);
        }
        expect(store.canUndo).to.equal(false);
        for (const text of texts.slice(1)) {
          store.redo();
          expect(store.serialize()).to.equal(text);
        }
      }),
      500,
    );
  });
});
