import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { originsOf } from '../../../components/editor/inspector/model/row-state.js';
import { holds } from '../../support/property.js';

describe('the rows of a list', () => {
  const [a, b, c] = [{}, {}, {}];

  it('follow items that move, arrive and leave', () => {
    expect(originsOf([a, b, c], [c, a, b])).to.eql([2, 0, 1]);
    expect(originsOf([a, b], [a, c, b])).to.eql([0, -1, 1]);
    expect(originsOf([a, b, c], [a, c])).to.eql([0, 2]);
  });

  it("stay with an item that is edited, even to its neighbour's value", () => {
    expect(originsOf([a, b], [a, c])).to.eql([0, 1]);
    expect(originsOf([1, 2, 3], [2, 2, 3])).to.eql([0, 1, 2]);
  });

  it('are never shared by two items', () => {
    const list = fc.array(fc.nat(3));
    holds(
      fc.property(list, list, (before, after) => {
        const kept = originsOf(before, after).filter((origin) => origin >= 0);
        expect(new Set(kept).size).to.equal(kept.length).and.equal(Math.min(before.length, after.length));
      }),
    );
  });
});
