import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { projectionOf } from '../../../components/game/transform/model/projections.js';
import { View } from '../../../components/core/model/view.js';
import { EditorDocument } from '../../../components/editor/document/model/editor-document.js';
import { project25d, sortingOrder, Transform25D, unproject25d } from '../../../components/runtime.js';
import { holds } from '../../support/property.js';

const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100);
const positions = fc.record({ x: between(-1e4, 1e4), y: between(-1e4, 1e4), z: between(-1e4, 1e4) });
const spaces = fc.record({
  origin: fc.record({ x: between(-1000, 1000), y: between(-1000, 1000) }),
  pixelsPerUnit: between(1, 128),
  depthRatio: between(-2, 2).filter((ratio) => ratio !== 0),
});

function expectClose(actual, expected) {
  for (const axis of Object.keys(expected)) expect(actual[axis], axis).to.be.closeTo(expected[axis], 1e-6);
}

describe('project25d and unproject25d', () => {
  it('take (3, 2, 4) to (3, -4) and back', () => {
    expect(project25d({ x: 3, y: 2, z: 4 })).to.eql({ x: 3, y: -4 });
    expect(unproject25d({ x: 3, y: -4 }, { y: 2 })).to.eql({ x: 3, y: 2, z: 4 });
    expect(unproject25d({ x: 3, y: -4 }, { z: 4 })).to.eql({ x: 3, y: 2, z: 4 });
  });

  it('use the origin, the scale and the depth ratio of a space', () => {
    const space = { origin: { x: 100, y: 300 }, pixelsPerUnit: 16, depthRatio: 0.25 };
    expect(project25d({ x: 3, y: 2, z: 4 }, space)).to.eql({ x: 148, y: 252 });
  });

  it('never give -0', () => {
    expect(project25d({ x: 0, y: 0, z: 0 })).to.eql({ x: 0, y: 0 });
    expect(unproject25d({ x: 0, y: 0 }, { y: 0 }, { depthRatio: -1 })).to.eql({ x: 0, y: 0, z: 0 });
  });

  it('are inverses whichever coordinate is held, and keep that one exactly', () =>
    holds(
      fc.property(positions, spaces, fc.constantFrom('y', 'z'), (position, space, held) => {
        const back = unproject25d(project25d(position, space), { [held]: position[held] }, space);
        expectClose(back, position);
        expect(back[held]).to.equal(position[held]);
      }),
    ));

  it('agree with what the canvas draws', () =>
    holds(
      fc.property(positions, spaces, (position, space) => {
        expectClose(new View(projectionOf('2.5d', space).matrix).toScreen(position), project25d(position, space));
      }),
    ));

  it('refuse what has no answer, and say why', () => {
    const point = { x: 0, y: 0 };
    expect(() => unproject25d(point, { y: 0 }, { depthRatio: 0 })).to.throw(RangeError, 'depthRatio of 0');
    expect(unproject25d({ x: 1, y: -2 }, { z: 9 }, { depthRatio: 0 })).to.eql({ x: 1, y: 2, z: 9 });
    expect(() => unproject25d(point, {})).to.throw(TypeError, '{ y } or { z }');
    expect(() => unproject25d(point, { y: 0, z: 0 })).to.throw(TypeError, '{ y } or { z }');
    expect(() => unproject25d(point, { y: 0 }, { pixelsPerUnit: 0 })).to.throw(RangeError, 'pixelsPerUnit');
    expect(() => unproject25d(point, { y: 0 }, { depthRatio: '1' })).to.throw(RangeError, 'not "1"');
  });
});

describe('sortingOrder', () => {
  const space = { minZ: 0, maxZ: 100 };

  it('runs from 32767 at the near edge to -32768 at the far one, and stops there', () => {
    const orders = [-5, 0, 25, 75, 100, 500].map((z) => sortingOrder(z, space));
    expect(orders).to.eql([32767, 32767, 16383, -16384, -32768, -32768]);
    expect(sortingOrder(250)).to.equal(16383);
  });

  it('gives 0 in the middle, not -0', () => expect(Object.is(sortingOrder(50, space), 0)).to.equal(true));

  it('never puts the further of two things in front', () =>
    holds(
      fc.property(between(-50, 150), between(0, 100), (z, further) => {
        expect(sortingOrder(z + further, space)).to.be.at.most(sortingOrder(z, space));
        expect(Number.isInteger(sortingOrder(z, space))).to.equal(true);
      }),
    ));

  it('refuses a space with no depth range', () => {
    expect(() => sortingOrder(1, { minZ: 5, maxZ: 5 })).to.throw(RangeError, 'no depth range');
    expect(() => sortingOrder(1, { minZ: 2000 })).to.throw(RangeError, 'maxZ (1000)');
  });
});

describe('Transform25D', () => {
  it('has defaults, and writes what it read', () => {
    const blank = { position: { x: 0, y: 0, z: 0 }, scale: 1, facing: 'right', floorLocked: false };
    expect(new Transform25D().toJSON()).to.eql(blank);
    const data = { position: { x: 3, y: 2, z: 4 }, scale: 1.5, facing: 'left', floorLocked: false };
    expect(JSON.parse(JSON.stringify(new Transform25D(data)))).to.eql(data);
    expect(project25d(new Transform25D(data))).to.eql({ x: 3, y: -4 });
  });

  it('refuses a scale of 0 or less with the value, and keeps the old one', () => {
    expect(() => new Transform25D({ scale: 0 })).to.throw(RangeError, 'not 0');
    const hero = new Transform25D({ scale: 2 });
    expect(() => (hero.scale = -1.5)).to.throw(RangeError, '-1.5');
    expect(() => (hero.scale = NaN)).to.throw(RangeError, 'NaN');
    expect(() => (hero.facing = 'up')).to.throw(RangeError, '"up"');
    expect([hero.scale, hero.facing]).to.eql([2, 'right']);
  });

  it('mirrors its x scale when it faces left', () => {
    expect(new Transform25D({ scale: 2, facing: 'left' })).to.include({ scale: 2, scaleX: -2 });
  });

  it('stays on the floor while it is locked', () => {
    const pool = new Transform25D({ position: { x: 1, y: 5, z: 2 }, floorLocked: true });
    expect(pool.y).to.equal(0);
    pool.y = 9;
    expect(pool.y).to.equal(0);
    pool.floorLocked = false;
    pool.y = 9;
    expect(pool.y).to.equal(9);
  });

  it('has a schema that flags a locked thing in the air', () => {
    const value = { position: { x: 1, y: 5, z: 2 }, floorLocked: true };
    const store = new EditorDocument(value, { schema: { $ref: 'gizmokit:transform' } });
    expect(store.issues.map(({ path }) => path)).to.eql(['/position/y']);
    store.set('/floorLocked', false);
    expect(store.issues).to.eql([]);
  });
});
