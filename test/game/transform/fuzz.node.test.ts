import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { applyTransform25D } from '../../../components/game/engines/index.js';
import { hitbox25d, project25d, sortingOrder, Transform25D } from '../../../components/runtime.js';
import { readOutsOf } from '../../../components/editor/transform/model/read-outs.js';
import { at } from '../../editor/handles/fixtures.js';
import { richLevel, richSpace } from '../../editor/handles/rich-level.js';
import { garbled, mutated, resultOrClearError } from '../../support/fuzz.js';
import { holdsAccepting } from '../accepting.js';

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

const oddFormsOf = (value) => fc.oneof(mutated(value), garbled(JSON.stringify(value)).map(parsed));

/** What a game's object is told. */
function placed(transform, space?) {
  const told = [];
  const note = (...numbers) => told.push(...numbers);
  applyTransform25D({ setPosition: note, setScale: note, setDepth: note }, transform, space);
  return told;
}

describe('an odd transform', () => {
  it('is refused by name, or can be drawn and saved', () =>
    holdsAccepting(
      70,
      (accept) =>
        fc.property(oddFormsOf(richLevel.hero), (data) => {
          resultOrClearError(() => readOutsOf(data));
          const thing = resultOrClearError(() => new Transform25D(data));
          if (!thing) return;
          accept();
          const saved = JSON.stringify(thing);
          expect(JSON.stringify(new Transform25D(JSON.parse(saved)))).to.equal(saved);
          expect(thing.floorLocked).to.be.a('boolean');
          expect(placed(data ?? {})).to.eql(placed(thing));
          expect(placed(thing).some(Number.isNaN)).to.equal(false);
          expect(hitbox25d({ center: at(0, 0), size: at(1, 1) }, data ?? {}).position.z).to.equal(thing.z);
        }),
      500,
    ));

  it('is not misread', () => {
    expect(() => new Transform25D(null)).to.throw(TypeError, 'transform must be an object, not null.');
    expect(() => new Transform25D({ position: [1, 2, 3] })).to.throw('position must be an object, not a list.');
    expect(() => new Transform25D({ floorLocked: 'false' })).to.throw(
      'floorLocked must be true or false, not "false".',
    );
    expect(() => new Transform25D({ scale: 2n })).to.throw(RangeError, 'scale must be a finite number');
    expect(placed({ facing: 'left' })).to.eql([0, 0, -1, 1, 32767]);
  });
});

describe('an odd space', () => {
  it('is refused by name, or gives finite places and orders', () =>
    holdsAccepting(
      63,
      (accept) =>
        fc.property(oddFormsOf(richSpace), (space) => {
          const point = resultOrClearError(() => project25d(at(3, 2, 4), space));
          if (!point) return;
          accept();
          expect([point.x, point.y].every(Number.isFinite)).to.equal(true);
          expect(sortingOrder(4, space)).to.be.within(-32768, 32767);
        }),
      500,
    ));

  it('is refused past its limits', () => {
    expect(() => sortingOrder(0, { minZ: -1e308, maxZ: 1e308 })).to.throw(
      'maxZ must be from -1e+15 to 1e+15, not 1e+308.',
    );
    expect(() => sortingOrder(0, { pixelsPerUnit: 5e-324 })).to.throw(
      'pixelsPerUnit must be from 1e-6 to 1e+6, not 5e-324.',
    );
  });
});
