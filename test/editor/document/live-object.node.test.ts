import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { Color, Object3D } from 'three';
import { z } from 'zod';
import { bindObject, EditorDocument } from '../../../components/runtime.js';
import { holds } from '../../support/property.js';

const vector = z.object({ x: z.number(), y: z.number(), z: z.number() });

class Enemy {
  constructor(data) {
    Object.assign(this, data);
  }
}

function bound(value, object, options, schema) {
  const store = new EditorDocument(value, { schema });
  bindObject(store, object, options);
  return store;
}

describe('bindObject', () => {
  it("writes into a three.js object's own vectors, through their setters, and the document wins at the start", () => {
    const mesh = new Object3D();
    const { position } = mesh;
    const store = bound({ position: { x: 1, y: 2, z: 3 }, rotation: { y: 0 } }, mesh);
    expect(position.toArray()).to.eql([1, 2, 3]);
    store.set('/position', { x: 5, y: 2, z: 3 });
    store.set('/rotation/y', Math.PI);
    expect([mesh.position === position, position.x, mesh.quaternion.y]).to.eql([true, 5, 1]);
    store.undo();
    expect(mesh.quaternion.y).to.equal(0);
  });

  it('writes only what was edited, and nothing once unbound', () => {
    const hero = { at: { x: 0, y: 0 } };
    const store = new EditorDocument(hero);
    const unbind = bindObject(store, hero);
    hero.at.x = 40;
    store.set('/at', { x: 0, y: 1 });
    unbind();
    store.set('/at/y', 2);
    expect(hero.at).to.eql({ x: 40, y: 1 });
  });

  it("gives an empty document its first value, reading only the schema's fields", () => {
    const mesh = new Object3D().translateX(4);
    new Object3D().add(mesh);
    const store = bound(undefined, mesh, {}, z.object({ position: vector, visible: z.boolean() }));
    expect([store.value, store.dirty]).to.eql([{ position: { x: 4, y: 0, z: 0 }, visible: true }, false]);
    expect(() => bound(undefined, mesh)).to.throw('leads back to an object above it. Give a schema');
  });

  it('makes an instance for a new item, keeps instances that move, and tells of those that go', () => {
    const [level, gone] = [{ enemies: [] }, []];
    const options = { create: (path, value) => new Enemy(value), destroy: (path, enemy) => gone.push(enemy) };
    const store = bound({ enemies: [{ at: { x: 1 } }] }, level, options);
    const { enemies } = level;
    store.copy('/enemies/0', '/enemies/-');
    const [first, second] = enemies;
    store.move('/enemies/0', '/enemies/1');
    store.set('/enemies/0/at/x', 2);
    store.remove('/enemies/1');
    expect(level.enemies).to.equal(enemies).and.have.ordered.members([second]);
    expect(gone).to.have.members([first]);
    expect([second instanceof Enemy, first.at, second.at]).to.eql([true, { x: 1 }, { x: 2 }]);
  });

  it('makes another instance when a polymorphic field changes type', () => {
    const ai = z.discriminatedUnion('type', [
      z.object({ type: z.literal('idle') }),
      z.object({ type: z.literal('run') }),
    ]);
    const guard = { ai: new Enemy({ type: 'idle' }) };
    const idle = guard.ai;
    const store = bound({ ai: { type: 'idle' } }, guard, { create: () => new Enemy() }, z.object({ ai }));
    expect(guard.ai).to.equal(idle);
    store.set('/ai', { type: 'run' });
    expect([guard.ai instanceof Enemy, guard.ai.type, idle.type]).to.eql([true, 'run', 'idle']);
  });

  it('maps values of another shape with read and write, and asks for that where it is missing', () => {
    const lamp = { color: new Color(0xff0000) };
    const { color } = lamp;
    const store = bound(undefined, lamp, {
      read: (path, live) => (live?.isColor ? live.getHex() : undefined),
      write: (path, value, live) => (live?.isColor ? live.setHex(value) : undefined),
    });
    expect(store.value).to.eql({ color: 0xff0000 });
    store.set('/color', 0x0000ff);
    expect(() => bound({ color: 1 }, lamp)).to.throw('/color could not be written: The game has it in another shape');
    expect([lamp.color === color, color.b]).to.eql([true, 1]);
  });

  it('gives a field its old value back when its key leaves the document', () => {
    const mesh = new Object3D();
    const store = bound({}, mesh);
    store.set('/visible', false);
    store.undo();
    expect(mesh.visible).to.equal(true);
  });

  it('writes a typed array in place, and never a prototype', () => {
    const body = { at: new Float32Array(2) };
    const { at } = body;
    bound(JSON.parse('{ "at": [1, 2], "__proto__": { "a": 1 }, "constructor": { "prototype": { "a": 1 } } }'), body);
    expect([body.at === at, [...at], {}.a, body.a]).to.eql([true, [1, 2], undefined, undefined]);
  });

  it('leaves a plain object equal to the document after any edits', () => {
    const item = fc.oneof(
      fc.nat(2),
      fc.array(fc.nat(2)),
      fc.record({ a: fc.nat(2) }, { requiredKeys: [], noNullPrototype: true }),
    );
    const step = fc.tuple(
      fc.constantFrom('set', 'insert', 'remove', 'move', 'all', 'undo'),
      fc.nat(),
      fc.nat(),
      fc.array(item),
    );
    holds(
      fc.property(fc.array(step), (steps) => {
        const game = {};
        const store = bound({ list: [] }, game);
        for (const [op, from, to, values] of steps) {
          const { length } = store.value.list;
          const at = (index) => `/list/${index % (length || 1)}`;
          if (op === 'all' || length === 0) store.set('/list', values);
          else store[op](at(from), op === 'move' ? at(to) : (values[0] ?? null));
          expect(game).to.eql(store.value);
        }
      }),
    );
  });
});

describe('a watched object', () => {
  function watched(context) {
    context.mock.timers.enable({ apis: ['setInterval'] });
    const hero = {};
    const store = EditorDocument.fromText('{ "at": { "x": 0, "y": 0 } }');
    const unbind = bindObject(store, hero, { watch: true });
    const walk = (to) => (Object.assign(hero.at, to), context.mock.timers.tick(50));
    return { hero, store, walk, unbind };
  }

  it('is shown with no undo step, and is not saved with an edit beside it', (context) => {
    const { store, walk, unbind } = watched(context);
    walk({ x: 9 });
    expect([store.get('/at/x'), store.canUndo, store.dirty]).to.eql([9, false, false]);
    store.set('/at', { ...store.get('/at'), y: 1 });
    expect(store.serialize()).to.equal('{ "at": { "x": 0, "y": 1 } }');
    store.markSaved(store.value);
    unbind();
    expect([store.dirty, store.value]).to.eql([false, { at: { x: 0, y: 1 } }]);
  });

  it('does not overwrite a field during a gesture, and goes back to where it was on a cancel', (context) => {
    const { hero, store, walk } = watched(context);
    walk({ x: 9 });
    const drag = store.begin('Drag');
    store.set('/at/x', 20);
    walk({ x: 21, y: 5 });
    expect(store.get('/at')).to.eql({ x: 20, y: 5 });
    drag.cancel();
    expect([hero.at, store.dirty]).to.eql([{ x: 9, y: 5 }, false]);
  });
});
