import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { inDepthOrder } from '../../../components/editor/handles/model/view/pick.js';
import { readOutsOf } from '../../../components/editor/transform/model/read-outs.js';
import { applyTransform25D } from '../../../components/game/engines/apply-transform.js';
import { EditorDocument, sortingOrder, Transform25D } from '../../../components/runtime.js';
import { holds } from '../../support/property.js';
import { boardOf } from '../handles/drags.js';

const schema = { items: { $ref: 'gizmokit:transform' } };
const thing = (z, more = {}) => ({ position: { x: 0, y: 0, z }, ...more });

function orderInGame(transform) {
  const sprite = { position: { set() {} }, scale: { set() {} }, zIndex: 0 };
  applyTransform25D(sprite, transform);
  return sprite.zIndex;
}

describe('what is in front', () => {
  it('is the same on the canvas, in the read-out and in the game', () => {
    const depth = fc.oneof(fc.integer({ min: -200, max: 1200 }), fc.constantFrom(100, 100.001));
    const one = fc
      .tuple(depth, fc.boolean(), fc.boolean())
      .map(([z, flat, floorLocked]) => thing(z, { flat, floorLocked }));
    const property = fc.property(fc.array(one, { maxLength: 6 }), (things) => {
      const { board } = boardOf(things, schema, { projection: '2.5d' });
      const onCanvas = inDepthOrder(board.tree.handles, board.viewport.view, board.projection.depthRange);
      const orders = things.map(orderInGame);
      const inGame = [...things.keys()].sort((a, b) => orders[a] - orders[b]);
      expect(onCanvas.map(({ path }) => Number(path.slice(1)))).to.eql(inGame);
      expect(things.map((each) => Number(readOutsOf(each).order))).to.eql(orders);
    });
    return holds(property, 60);
  });

  it('does not depend on the lock, and is never a flat thing', () => {
    expect(orderInGame(thing(100, { floorLocked: true }))).to.equal(sortingOrder(100));
    expect([orderInGame(thing(0, { flat: true })), orderInGame(thing(1000))]).to.eql([-32769, -32768]);
  });
});

describe('a transform', () => {
  it('has flat in its stored form only while it is true', () => {
    const rug = new Transform25D({ flat: true });
    expect(rug.toJSON().flat).to.equal(true);
    rug.flat = false;
    expect(rug.toJSON()).not.to.have.property('flat');
    expect(() => new Transform25D({ flat: 1 })).to.throw('flat must be true or false, not 1.');
  });

  it('drops to the floor when it is locked, in the same undo step', () => {
    const jumper = { position: { x: 1, y: 60, z: 2 } };
    const store = new EditorDocument([jumper], { schema });
    store.set('/0/floorLocked', true);
    expect([store.get('/0/position/y'), store.issues]).to.eql([0, []]);
    store.undo();
    expect(store.value).to.eql([jumper]);
  });
});
