import { boxAround, cornersOf, plus, unit } from '../../foundation/model/geometry.js';
import type { JsonObject } from '../../foundation/model/json.js';
import { childPointer } from '../../foundation/model/pointer.js';
import type { Vec2 } from '../../foundation/model/vector.js';
import type { View } from '../../foundation/model/view.js';
import type { Figure, Handle, HandleKind, Pen } from '../model/handle.js';
import { ellipseOutline, FLATTENING, Shadow } from '../model/shadow.js';
import { StoredVector } from '../model/stored-vector.js';

/** The stand-ins at a scale of 1, in the game's pixels. */
const PAWN = { halfWidth: 14, height: 52, shadow: 20 };
const POOL_RADIUS = 40;

/** A pawn's coat, from the foot up and facing right: a bell with a round hem. */
const FLANK: readonly Vec2[] = [
  { x: 12, y: 8 },
  { x: 9.5, y: 17 },
  { x: 7, y: 25 },
  { x: 4, y: 30 },
];
const COAT: readonly Vec2[] = [
  ...ellipseOutline({ x: 0, y: 2 }, 13, -4.5).slice(0, 9),
  ...FLANK.map(({ x, y }) => ({ x: -x, y })),
  ...FLANK.toReversed(),
];

/** A `gizmokit:transform`. Where height shows, it is a pawn over its shadow, or a pool if it is locked to the floor. */
export const transformKind: HandleKind = {
  kind: 'handle',
  type: 'transform',
  fields: ['position'],
  read(site, world) {
    const vector = StoredVector.inField(site.value, site.node, 'position', world.flat);
    if (vector?.axes.length !== 3) return undefined;
    const { scale, facing, floorLocked } = site.value as JsonObject;
    const locked = floorLocked === true;
    const position = plus({ ...vector.inWorld, ...(locked && { y: 0 }) }, site.offset);
    // The units of the world that one pixel of the stand-in covers.
    const size = (typeof scale === 'number' && scale > 0 ? scale : 1) / world.pixelsPerUnit;
    const radius = (locked ? POOL_RADIUS : PAWN.shadow) * size;
    const extent = [
      { ...position, x: position.x - radius, y: Math.min(0, position.y) - radius * FLATTENING },
      {
        ...position,
        x: position.x + radius,
        y: Math.max(radius * FLATTENING, position.y + (locked ? 0 : PAWN.height * size)),
      },
    ];
    const handle: Handle = {
      site,
      path: site.path,
      label: site.label,
      position,
      bounds: boxAround(world.showsHeight ? extent : [position]),
      axes: site.readOnly ? [] : vector.freeAxes.filter((axis) => !locked || axis !== 'y'),
      coordinates: vector.coordinates,
      move: (shift) => {
        const value = vector.shifted((axis, from) => (locked && axis === 'y' ? 0 : shift(axis, from)));
        return [{ path: childPointer(site.path, 'position'), value }];
      },
    };
    const figure = (locked ? pool : pawn)(handle, size, facing === 'left' ? -1 : 1);
    return [world.showsHeight ? Object.assign(handle, { figure }) : handle];
  },
};

/** Puts a stand-in on the screen: `at` takes its own coordinates, which are y up and face right. */
function stand(
  view: View,
  { position }: Handle,
  size: number,
  facing: number,
): { pixels: number; at(x: number, y: number): Vec2 } {
  const foot = view.toScreen(position);
  const pixels = Math.abs(view.stepAt(position, unit('y')).y) * size;
  return { pixels, at: (x, y) => ({ x: foot.x + x * pixels * facing, y: foot.y - y * pixels }) };
}

function pawn(handle: Handle, size: number, facing: number): Figure {
  const shadow = new Shadow(handle, (view) => stand(view, handle, size, facing).pixels * PAWN.shadow);
  return {
    grips(view) {
      const { at } = stand(view, handle, size, facing);
      const box = cornersOf({ left: -PAWN.halfWidth, right: PAWN.halfWidth, top: PAWN.height, bottom: 0 });
      return [{ name: 'body', handle, outline: box.map(({ x, y }) => at(x, y)) }, ...shadow.grips(view)];
    },
    drawGround: (pen) => shadow.drawGround(pen),
    draw(pen: Pen) {
      shadow.draw(pen);
      const { at, pixels } = stand(pen.view, handle, size, facing);
      const outline = { stroke: pen.selected ? 'selection' : pen.hot ? 'text' : 'stage', width: 1.5 } as const;
      const coat = COAT.map(({ x, y }) => at(x, y));
      pen.polygon(coat, { fill: 'handle', ...outline });
      // A scarf that trails behind, and eyes that look ahead.
      pen.polygon([at(-4, 30), at(-18, 29), at(-15, 25.5), at(-18, 21), at(-4, 25)], { fill: 'text', ...outline });
      pen.ellipse(at(0, 28), 8.5 * pixels, 4 * pixels, { fill: 'text', ...outline });
      pen.ellipse(at(0.5, 40), 12.5 * pixels, 11.5 * pixels, { fill: 'handle', ...outline });
      pen.ellipse(at(4, 39.5), 8 * pixels, 6.5 * pixels, { fill: 'surface' });
      for (const x of [3, 8]) pen.ellipse(at(x, 40), 1.3 * pixels, 2.4 * pixels, { fill: 'text' });
    },
  };
}

function pool(handle: Handle, size: number, facing: number): Figure {
  return {
    grips(view) {
      const { at, pixels } = stand(view, handle, size, facing);
      const radius = POOL_RADIUS * pixels;
      return [{ name: 'body', handle, outline: ellipseOutline(at(0, 0), radius, radius * FLATTENING) }];
    },
    drawGround(pen) {
      const { at, pixels } = stand(pen.view, handle, size, facing);
      const radius = POOL_RADIUS * pixels;
      const stroke = pen.selected ? 'selection' : 'z';
      pen.ellipse(at(0, 0), radius, radius * FLATTENING, {
        fill: 'z',
        fillAlpha: pen.hot ? 0.28 : 0.16,
        stroke,
        width: 1.5,
      });
      pen.polygon([at(32, 0), at(22, 4), at(25, 0), at(22, -4)], { fill: 'z', fillAlpha: 0.8 });
    },
  };
}
