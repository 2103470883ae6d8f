import { expect } from 'chai';
import fc from 'fast-check';
import { describe, it } from 'node:test';
import { Animator, readSpriteSheet } from '../../../components/runtime.js';
import { holds } from '../../support/property.js';
import { asepriteJson } from './sheets.js';

/** `walk` lasts 1 s over two frames, `run` 0.4 s over four, and `idle` 2 s on one. */
const sheet = readSpriteSheet(
  asepriteJson(
    [500, 500, 100, 100, 100, 100, 2000],
    [
      { name: 'walk', from: 0, to: 1 },
      { name: 'run', from: 2, to: 5 },
      { name: 'idle', from: 6, to: 6 },
    ],
  ),
);
const childrenAt = (points) => points.map((at, index) => ({ clip: sheet.clips[index % 3].name, at }));
const line = (...points) => ({ type: 'blend1d', parameter: 'x', children: childrenAt(points) });
const plane = (...points) => ({ type: 'blend2d', parameters: ['x', 'y'], children: childrenAt(points) });

function blending(motion, x, y = 0, rest = {}) {
  const animator = new Animator({ states: [{ name: 'move', motion, loop: true, ...rest }] }, { sheet });
  animator.setParameter('x', x);
  animator.play('move');
  animator.setParameter('y', y);
  return animator;
}

describe('A blend tree', () => {
  it('is linear between neighbours, in any order, and holds past the ends', () => {
    const weights = [-5, 0.5, 1, 2.5, 9].map((x) => blending(line(1, 3, 0), x).weights);
    expect(weights.map(String)).to.eql(['0,0,1', '0.5,0,0.5', '1,0,0', '0.25,0.75,0', '0,1,0']);
  });

  it('weighs a plane by gradient bands', () => {
    const corner = plane({ x: 0, y: 0 }, { x: 1, y: 0 }, { x: 0, y: 1 });
    expect(blending(corner, 0, 1).weights).to.eql([0, 0, 1]);
    // The bands are 0.5, 0.5 and 0.25.
    expect(blending(corner, 0.5, 0.25).weights).to.eql([0.4, 0.4, 0.2]);
  });

  it('lasts the weighted mean, shows the heaviest, and counts frames on the first child', () => {
    const animator = blending(line(0, 1), 0.75, 0, { events: [{ name: 'step', frame: 1 }] });
    const fired = [];
    animator.on('step', ({ progress }) => fired.push([progress, animator.sheetFrame]));
    animator.advance(0.55 * 0.8);
    expect([fired, animator.sheetFrame, animator.progress.toFixed(9)]).to.eql([[[0.5, 4]], 5, '0.800000000']);
    animator.subscribe(() => fired.push(animator.sheetFrame));
    animator.setParameter('x', 0);
    expect(fired.at(-1)).to.equal(1);
  });

  it('names what it cannot play or take', () => {
    expect(() => blending(line(), 0)).to.throw('needs 1 to 100 children');
    expect(() => blending({ ...line(), children: [{ clip: 'fly', at: 0 }] }, 0)).to.throw('no clip "fly"');
    expect(() => blending(line(0), NaN)).to.throw('"x" must be a finite number');
  });

  const number = fc.integer({ min: -30, max: 30 }).map((tenths) => tenths / 10);
  const motion = fc.oneof(
    fc.array(number, { minLength: 1, maxLength: 6 }).map((points) => line(...points)),
    fc.array(fc.record({ x: number, y: number }), { minLength: 1, maxLength: 6 }).map((points) => plane(...points)),
  );

  it('fires each event once a lap while its weights change, and they add up to 1', () => {
    const steps = fc.array(fc.tuple(number, number, fc.nat(900)), { maxLength: 30, size: 'max' });
    const property = fc.property(motion, fc.constantFrom(1, -1), steps, (motion, speed, steps) => {
      const events = [{ name: 'a', progress: 0 }, { name: 'b', progress: 0.3 }, { name: 'c', frame: 1 }]; // prettier-ignore
      const animator = blending(motion, 0, 0, { events, speed });
      const fired = [];
      let laps = 0;
      animator.on('*', ({ name, lap }) => fired.push(`${lap}${name}`));
      for (const [x, y, milliseconds] of steps) {
        animator.setParameter('x', x);
        animator.setParameter('y', y);
        const { weights } = animator;
        expect(Math.min(...weights)).to.be.at.least(0);
        expect(weights.reduce((a, b) => a + b)).to.be.closeTo(1, 1e-12);
        animator.advance(milliseconds / 1000);
        laps += milliseconds / 1000 / weights.reduce((sum, each, at) => sum + each * sheet.clips[at % 3].duration, 0);
      }
      const order = speed > 0 ? { a: 0, b: 0.3, c: 0.5 } : { c: 0, b: 0.7, a: 1 };
      const expected = Array.from({ length: steps.length && Math.floor(laps) + 2 }, (_, lap) =>
        Object.keys(order).flatMap((name) => (lap + order[name] <= laps + 1e-9 ? `${lap}${name}` : [])),
      );
      expect(fired).to.eql(expected.flat());
    });
    holds(property, 400);
  });
});
