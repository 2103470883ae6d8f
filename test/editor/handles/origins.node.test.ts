import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { dotGrip } from '../../../components/editor/handles/model/view/pick.js';
import { holds } from '../../support/property.js';
import { boardOf } from './drags.js';
import { at, list, marked, object, rectSchema } from './fixtures.js';
import { treeOf } from './tree-of.js';

const turning = { kind: 'point', rotation: 'angle', scale: 'scale' };
const turret = marked(turning, object({ line: marked({ kind: 'path', origin: '.' }, {}) }));
const turned = { x: 100, y: 100, angle: 90, line: [at(0, 0), at(50, 0)] };

describe('an origin that is turned', () => {
  it('puts (50, 0) from (100, 100) at (100, 150), and turns clockwise on the screen in every projection', () => {
    expect(boardOf(turned, turret).positionOf('/line/1')).to.eql(at(100, 150, 0));
    for (const projection of ['front', 'top', '2.5d']) {
      const { screenOf, positionOf } = boardOf(turned, turret, { projection });
      const [origin, end] = [screenOf(positionOf('')), screenOf(positionOf('/line/1'))];
      expect([end.x - origin.x, end.y > origin.y], projection).to.eql([0, true]);
    }
  });

  it('lets a point follow the pointer, and snap in the axes of the world', () => {
    expect(boardOf(turned, turret).drag(at(100, 150), at(70, 160)).line[1]).to.eql(at(60, 30));
    const { drag, positionOf } = boardOf({ ...turned, angle: 30 }, turret);
    drag(positionOf('/line/1'), at(163, 190), { grid: 16 });
    expect(positionOf('/line/1').x).to.be.closeTo(160, 0.01);
    expect(positionOf('/line/1').y).to.be.closeTo(192, 0.01);
  });

  it('takes its angle from beside a bare vector, and follows an edit of it', () => {
    const schema = object({ position: marked({ rotation: 'angle' }), muzzle: marked({ origin: 'position' }) });
    const { store, positionOf, gizmoGrips, dragGrip, screenOf } = boardOf(
      { position: at(0, 0), muzzle: at(10, 0) },
      schema,
      {
        select: ['/position'],
      },
    );
    const [grip] = gizmoGrips('turn');
    expect(dragGrip(grip, grip.outline[0], [screenOf(at(80, 0))]).angle).to.equal(90);
    expect(positionOf('/muzzle')).to.eql(at(0, 10, 0));
    store.set('/angle', 180);
    expect(gizmoGrips('turn')[0].outline[0]).to.eql(screenOf(at(0, 64)));
  });
});

describe('the rotation grip', () => {
  const turn = (stops, options?, angle = { type: 'number' }) => {
    const schema = marked(turning, object({ angle }));
    const { gizmoGrips, dragGrip, screenOf } = boardOf(at(0, 0), { ...schema }, { select: [''] });
    const [grip] = gizmoGrips('turn');
    return dragGrip(grip, grip.outline[0], stops.map(screenOf), options);
  };

  it('writes whole degrees, and steps of 15 with Shift', () => {
    expect(turn([at(50, -60)]).angle).to.equal(40);
    expect(turn([at(50, -60)], { locks: true }).angle).to.equal(45);
  });

  it('keeps to the range of the schema by whole turns', () => {
    expect(turn([at(-50, 0)]).angle).to.equal(-90);
    expect(turn([at(-50, 0)], {}, { minimum: 0, maximum: 360 }).angle).to.equal(270);
  });

  it('leaves a missing angle out when the drag returns', () => {
    expect(turn([at(50, 0), at(0, -64)])).to.eql(at(0, 0));
  });
});

describe('the scale grips', () => {
  const pull = (scale, name, by) => {
    const { gizmoGrips, dragGrip } = boardOf({ ...at(0, 0), scale }, marked(turning, {}), { select: [''] });
    const [grip] = gizmoGrips(name);
    const [from] = grip.outline;
    return dragGrip(grip, from, [at(from.x + by.x, from.y + by.y)]).scale;
  };

  it('double a number or one axis at twice the distance, and mirror past the dot', () => {
    expect(pull(1.5, 'scale', at(-28.28, -28.28))).to.equal(3);
    expect(pull(at(1, 2), 'scale-x', at(-40, 0))).to.eql(at(2, 2));
    expect(pull([1, 2], 'scale-y', at(0, 80))).to.eql([1, -2]);
  });

  it('bring a scale back from 0', () => expect(pull(at(0, 1), 'scale-x', at(-20, 0))).to.eql(at(0.5, 1)));

  it('give a scale vector no dot of its own', () => {
    expect(treeOf({ ...at(0, 0), scale: at(2, 2) }, marked(turning, {})).size).to.equal(1);
  });
});

describe('under any chain of turned, scaled and mirrored origins', () => {
  const from = (kind, more = {}) => marked({ kind, origin: '.', ...more }, {});
  const schema = marked(
    { ...turning, origin: '.' },
    object({
      child: { $ref: '#' },
      spot: from('point'),
      crate: from('box', { rotation: 'angle', pivot: [0.5, 1] }),
      area: { ...rectSchema, 'x-handle': { kind: 'rect', origin: '.' } },
      reach: from('radius'),
      aim: from('direction'),
      route: marked({ kind: 'path', origin: '.' }, list({})),
    }),
  );
  const leaf = {
    spot: at(30, 10),
    crate: { x: -40, y: 20, width: 60, height: 40, angle: 20 },
    area: { center: at(0, 80), size: at(30, 30) },
    reach: 25,
    aim: at(1, 0),
    route: [
      [5, 5],
      [9, 40],
    ],
  };
  const coordinate = fc.integer({ min: -100, max: 100 });
  const factor = fc.tuple(fc.constantFrom(1, -1), fc.double({ min: 0.3, max: 3, noNaN: true })).map(([a, b]) => a * b);
  const chainOf = (number) => {
    const angle = fc.oneof(fc.constantFrom(0, 90, 180), fc.double({ min: -720, max: 720, noNaN: true }));
    const scale = fc.oneof(number, fc.record({ x: number, y: number }));
    return fc.array(fc.record({ x: coordinate, y: coordinate, angle, scale }), { minLength: 1, maxLength: 4 });
  };
  const open = (chain, projection) => {
    const value = chain.slice(0, -1).reduceRight((child, link) => ({ ...link, child }), { ...chain.at(-1), ...leaf });
    return { ...boardOf(value, schema, { projection }), end: '/child'.repeat(chain.length - 1) };
  };
  const projections = fc.constantFrom('screen', 'front', 'top', 'isometric');
  const travel = fc.record({ x: coordinate, y: coordinate });

  it('a dragged handle stays under the pointer', () => {
    const paths = fc.constantFrom('', '/spot', '/crate', '/area/center', '/route/1');
    const property = fc.property(chainOf(factor), projections, paths, travel, (chain, projection, name, by) => {
      const { board, end, screenOf, positionOf, dragGrip } = open(chain, projection);
      const start = screenOf(positionOf(end + name));
      const to = at(start.x + by.x, start.y + by.y);
      dragGrip(dotGrip(board.tree.at(end + name), board.viewport.view), start, [to]);
      const reached = screenOf(positionOf(end + name));
      // Each of the two stored numbers is rounded to a pixel.
      expect(Math.hypot(reached.x - to.x, reached.y - to.y)).to.be.below(1.5);
    });
    return holds(property, 100);
  });

  it('a resized box keeps its opposite corner', () => {
    const property = fc.property(chainOf(factor), travel, fc.nat(3), (chain, by, corner) => {
      const { board, end, screenOf, dragGrip } = open(chain, 'screen');
      const cornersOf = () => board.tree.at(`${end}/crate`).area.map(screenOf);
      const before = cornersOf();
      const grip = board.tree.at(`${end}/crate`).figure.grips(board.viewport.view, before[corner], true)[corner];
      dragGrip(grip, before[corner], [at(before[corner].x + by.x, before[corner].y + by.y)]);
      const [was, is] = [before, cornersOf()].map((corners) => corners[(corner + 2) % 4]);
      expect(Math.hypot(is.x - was.x, is.y - was.y)).to.be.below(0.5);
    });
    return holds(property, 60);
  });

  it('a scale of 0 never writes NaN, whichever grip is dragged', () => {
    let edits = 0;
    const scales = fc.oneof(fc.constantFrom(0, -0, 1e-300), factor);
    const property = fc.property(chainOf(scales), projections, fc.nat(), travel, (chain, projection, choice, by) => {
      const { board, store, screenOf, dragGrip } = open(chain, projection);
      const handle = board.tree.handles[choice % board.tree.handles.length];
      store.select([handle.path]);
      const { view } = board.viewport;
      const near = screenOf(handle.bounds.max);
      const grips = [dotGrip(handle, view), ...(handle.figure?.grips(view, near, true) ?? [])];
      for (const grip of [...grips, ...board.gizmos.flatMap((gizmo) => gizmo.grips)]) {
        const [start] = grip.outline;
        const before = store.value;
        // The document refuses NaN and Infinity by throwing.
        if (dragGrip(grip, start, [at(start.x + by.x, start.y + by.y)]) !== before) edits++;
      }
      expect(board.tree.handles.flatMap(({ position }) => Object.values(position)).every(Number.isFinite)).to.equal(
        true,
      );
    });
    holds(property, 80);
    expect(edits).to.be.above(50);
  });
});
