import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { boxAround, unit } from '../../../components/core/model/geometry.js';
import { fromRows } from '../../../components/core/model/matrix.js';
import { PROJECTION_NAMES, projectionOf } from '../../../components/game/transform/model/projections.js';
import { View } from '../../../components/core/model/view.js';
import { gridLines } from '../../../components/editor/handles/model/view/ground-grid.js';
import { ProjectedViewport } from '../../../components/editor/handles/model/view/projected-viewport.js';
import { holds } from '../../support/property.js';

const coordinate = fc.integer({ min: -500, max: 500 });
const points = fc.record({ x: coordinate, y: coordinate, z: coordinate });
const size = { width: 800, height: 600 };

/** A camera at (0, 1000, -2000) that looks along z. */
const perspective = new View(fromRows([600, 0, 400, 800e3], [0, -600, 300, 1200e3], [0, 0, 1, 1998], [0, 0, 1, 2000]));
const viewOf = (name) => new View(projectionOf(name).matrix);

function expectClose(actual, expected) {
  for (const axis of Object.keys(expected)) expect(actual[axis], axis).to.be.closeTo(expected[axis], 1e-5);
}

describe('a view', () => {
  it('puts (3, 2, 4) where each projection says', () => {
    const shown = PROJECTION_NAMES.map((name) => Object.values(viewOf(name).toScreen({ x: 3, y: 2, z: 4 })));
    expect(shown.map(String)).to.eql(['3,2', '3,-2', '3,-4', '3,-4', '-1,1.5']);
  });

  it('finds a point again on a plane and on a line through it, under perspective too', () => {
    const cases = [
      ...PROJECTION_NAMES.map((name) => [viewOf(name), projectionOf(name).ground === 'xy' ? 'z' : 'y']),
      [perspective, 'y'],
      [perspective, 'z'],
    ];
    holds(
      fc.property(fc.constantFrom(...cases), points, points, ([view, normal], point, other) => {
        const shown = view.toScreen(point);
        expectClose(view.onPlane(shown, { ...other, [normal]: point[normal] }, unit(normal)), point);
        expectClose(view.onLine(shown, { ...point, x: other.x }, unit('x')), point);
      }),
    );
  });

  it('follows a line by what is nearest on the screen', () => {
    expectClose(viewOf('2.5d').onLine({ x: 70, y: -10 }, { x: 0, y: 0, z: 0 }, unit('z')), { x: 0, y: 0, z: 20 });
    expectClose(viewOf('2.5d').onLine({ x: 70, y: -10 }, { x: 0, y: 0, z: 0 }, unit('x')), { x: 70, y: 0, z: 0 });
  });

  it('meets no plane that is edge-on, no line that is end-on and nothing behind the camera', () => {
    const origin = { x: 0, y: 0, z: 0 };
    expect(viewOf('screen').onPlane({ x: 1, y: 1 }, origin, unit('y'))).to.equal(undefined);
    expect(viewOf('screen').onLine({ x: 1, y: 1 }, origin, unit('z'))).to.equal(undefined);
    expect(perspective.toScreen({ x: 0, y: 0, z: -3000 }).x).to.be.NaN;
    expect(perspective.onPlane({ x: 400, y: 100 }, origin, unit('y'))).to.equal(undefined);
  });

  it('refuses a matrix with no inverse', () => {
    expect(() => new View(fromRows([1, 0, 0, 0], [2, 0, 0, 0]))).to.throw(RangeError, 'inverse');
  });
});

describe('a viewport', () => {
  const names = fc.constantFrom(...PROJECTION_NAMES);

  it('zooms about a point', () =>
    holds(
      fc.property(names, points, fc.integer({ min: -8, max: 8 }), (name, point, power) => {
        const before = new ProjectedViewport(projectionOf(name), size, { x: 30, y: -70 }, 1.5);
        const shown = before.view.toScreen(point);
        expectClose(before.zoomedTo(2 ** power, shown).view.toScreen(point), shown);
      }),
    ));

  it('frames any content whole', () =>
    holds(
      fc.property(names, fc.array(points, { minLength: 1 }), fc.constantFrom(0.001, 1, 1000), (name, given, scale) => {
        const all = given.map(({ x, y, z }) => ({ x: x * scale, y: y * scale, z: z * scale }));
        const { view } = new ProjectedViewport(projectionOf(name), size).framing(
          all.map((point) => boxAround([point])),
        );
        for (const { x, y } of all.map((point) => view.toScreen(point))) {
          expect(x).to.be.within(20, 780);
          expect(y).to.be.within(20, 580);
        }
      }),
    ));

  it('has a grid of round numbers and a bounded count at any zoom', () => {
    for (const name of PROJECTION_NAMES) {
      for (const zoom of [1e-4, 0.3, 1, 70, 1e4]) {
        const lines = gridLines(new ProjectedViewport(projectionOf(name), size, { x: 0, y: 0 }, zoom));
        expect(lines.length, `${name} at ${zoom}`).to.be.within(4, 200);
        for (const { value } of lines) expect(String(value)).to.have.length.below(10);
      }
    }
  });
});
