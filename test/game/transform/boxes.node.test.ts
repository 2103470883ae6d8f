import { describe, it } from 'node:test';
import { expect } from 'chai';
import { overlaps25d, Transform25D } from '../../../components/runtime.js';

const size = { x: 20, y: 40, z: 10 };
const box = (x, y, z, more = {}) => ({ position: { x, y, z }, size, ...more });
const both = (a, b) => [overlaps25d(a, b), overlaps25d(b, a)];

describe('overlaps25d', () => {
  it('needs x, height and lane, and more than a touch', () => {
    expect(both(box(0, 0, 0), box(19, 39, -9))).to.eql([true, true]);
    for (const other of [box(20, 0, 0), box(0, 40, 0), box(0, 0, -10)])
      expect(both(box(0, 0, 0), other)).to.eql([false, false]);
  });

  it('tells a jump from a step back, though both are drawn in one place', () => {
    expect(overlaps25d(box(0, 20, 0), box(0, 0, 40))).to.equal(false);
  });

  it('lets a floor-locked area hit at any height, within its lane', () => {
    const pool = box(0, 0, 0, { floorLocked: true });
    expect(both(pool, box(0, 500, 0))).to.eql([true, true]);
    expect(both(pool, box(0, 500, 10))).to.eql([false, false]);
  });

  it('takes a transform as a position, or a stored one with its scale', () => {
    const giant = new Transform25D({ position: { x: 25, y: 0, z: 0 }, scale: 2 });
    expect(overlaps25d(box(0, 0, 0), { position: giant, size })).to.equal(false);
    expect(overlaps25d(box(0, 0, 0), { ...giant.toJSON(), size })).to.equal(true);
  });
});
