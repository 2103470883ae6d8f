import { boxAround, lengthOf, plus, unit } from '../../../core/model/geometry.js';
import type { Vec2, Vec3 } from '../../../core/model/vector.js';
import type { View } from '../../../core/model/view.js';
import type { Grip, Handle, HandleKind, Move, Write } from '../model/handle.js';
import { withoutTail } from '../model/edits/movement.js';
import { drawArea } from '../model/view/outlines.js';
import { allowed, axesOfPlane, normalOf } from '../model/stored-vector.js';

const SIDES = 96;

/** A number: a circle around its origin, on the ground. Its dot or any point of its rim sets it. */
export const radiusKind: HandleKind = {
  kind: 'handle',
  type: 'radius',
  fields: 'all',
  read(site, world) {
    const { path, label, value: radius, node, basis } = site;
    if (typeof radius !== 'number') return undefined;
    const axes = axesOfPlane(site.mark.plane ?? world.ground);
    const center = basis.position;
    const scale = Math.abs(basis.scale.x);
    const reach = Math.max(0, radius) * scale;
    const rimAt = (angle: number): Vec3 =>
      plus(plus(center, unit(axes[0]), reach * Math.cos(angle)), unit(axes[1]), reach * Math.sin(angle));

    const store = (value: number): Write[] => [
      { path, value: value === radius ? radius : allowed(Math.max(0, value), node) },
    ];
    const pull = (anchor: Vec3) => (move: Move) => {
      if (lengthOf(move.by) === 0) return store(radius);
      const arm = plus(plus(anchor, move.by), center, -1);
      const length = lengthOf(arm) / scale;
      return store(move.grid ? withoutTail(Math.round(length / move.grid) * move.grid) : move.round(length, scale));
    };
    const rimGrips = (view: View, near?: Vec2): Grip[] => {
      const met = near && view.onPlane(near, center, unit(normalOf(axes)));
      if (!met) return [];
      const anchor = rimAt(Math.atan2(met[axes[1]] - center[axes[1]], met[axes[0]] - center[axes[0]]));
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
      bounds: boxAround([0, 1, 2, 3].map((quarter) => rimAt((quarter * Math.PI) / 2))),
      axes: site.readOnly ? [] : [axes[0]],
      coordinates: [radius],
      adjusts: true,
      dot: { axes, offGrid: true, move: pull(position) },
      move: (move) => store(move.shift(axes[0], radius, scale)),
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
