import { boxAround, lengthOf, plus, ZERO } from '../../../core/model/geometry.js';
import { say } from '../../../core/model/message.js';
import type { Axis, Vec2, Vec3 } from '../../../core/model/vector.js';
import type { View } from '../../../core/model/view.js';
import type { Grip, Handle, HandleKind, Move, Write } from '../model/handle.js';
import { withoutTail } from '../model/edits/movement.js';
import { coordinatesIn, cross, worldAxesOf } from '../model/frame.js';
import { drawArea } from '../model/view/outlines.js';
import { allowed, axesOfPlane } from '../model/stored-vector.js';

const SIDES = 96;

/** A number: a circle around its origin, on the ground. Its dot or any point of its rim sets it. */
export const radiusKind: HandleKind = {
  kind: 'handle',
  type: 'radius',
  fields: 'all',
  misfit: () => say('The handle kind "radius" needs a number.'),
  read(site, world) {
    const { path, label, value: radius, node, basis } = site;
    if (typeof radius !== 'number') return undefined;
    const plane = axesOfPlane(site.mark.plane ?? world.ground);
    const { position: center, frame } = basis;
    // The dot stays on the right of an origin that is mirrored.
    const side = frame[plane[0]][plane[0]] < 0 ? -1 : 1;
    const [first, second] = [plus(ZERO, frame[plane[0]], side), frame[plane[1]]];
    const axes = worldAxesOf(frame, plane);
    const scale = Math.max(lengthOf(first), lengthOf(second));
    const reach = Math.max(0, radius);
    const rimAt = (angle: number): Vec3 =>
      plus(plus(center, first, reach * Math.cos(angle)), second, reach * Math.sin(angle));
    const extent = (axis: Axis): number => reach * Math.hypot(first[axis], second[axis]);
    const corner = { x: extent('x'), y: extent('y'), z: extent('z') };

    const store = (value: number): Write[] => [
      { path, value: value === radius ? radius : allowed(Math.max(0, value), node) },
    ];
    const pull = (anchor: Vec3) => (move: Move) => {
      if (lengthOf(move.by) === 0) return store(radius);
      const arm = plus(plus(anchor, move.by), center, -1);
      const length = lengthOf(coordinatesIn(frame, arm));
      return store(move.grid ? withoutTail(Math.round(length / move.grid) * move.grid) : move.round(length, scale));
    };
    const rimGrips = (view: View, near?: Vec2): Grip[] => {
      const met = near && view.onPlane(near, center, cross(first, second));
      if (!met) return [];
      const arm = coordinatesIn(frame, plus(met, center, -1));
      const anchor = rimAt(Math.atan2(arm[plane[1]], side * arm[plane[0]]));
      return [
        { name: 'rim', handle, outline: [view.toScreen(anchor)], anchor, axes, offGrid: true, move: pull(anchor) },
      ];
    };

    const position = rimAt(0);
    const handle: Handle = {
      site,
      path,
      label,
      position,
      bounds: boxAround([plus(center, corner, -1), plus(center, corner)]),
      axes: site.readOnly ? [] : worldAxesOf(frame, [plane[0]]),
      coordinates: [radius],
      adjusts: true,
      dot: { axes, offGrid: true, move: pull(position) },
      move: (move) => store(move.step(radius, side * coordinatesIn(frame, move.by)[plane[0]], first)),
      figure: {
        grips: rimGrips,
        drawGround(pen) {
          const rim = Array.from({ length: SIDES }, (_, index) => rimAt((2 * Math.PI * index) / SIDES));
          drawArea(pen, rim, pen.hot === 'rim' ? 2.5 : undefined);
        },
      },
    };
    return [handle];
  },
};
