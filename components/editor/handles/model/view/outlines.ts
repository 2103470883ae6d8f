// Lines and shapes that several kinds of handle draw.
import { overlaps, plus, rectAround, unit } from '../../../../core/model/geometry.js';
import { clamp } from '../../../../core/model/numbers.js';
import type { Axis, Vec2, Vec3 } from '../../../../core/model/vector.js';
import type { View } from '../../../../core/model/view.js';
import { WHOLE, type Side } from '../../../viewport/model/rect-grips.js';
import type { Handle, Ink, Pen } from '../handle.js';

/** A line skips the points that are nearer than this many pixels to the last one drawn. */
const LEAST_STEP = 2;

export const inkOf = (pen: Pen): Ink => (pen.selected ? 'selection' : 'handle');

export function arrowhead(neck: Vec2, tip: Vec2, halfWidth: number): Vec2[] {
  const spread = halfWidth / (Math.hypot(tip.x - neck.x, tip.y - neck.y) || 1);
  const [x, y] = [(neck.y - tip.y) * spread, (tip.x - neck.x) * spread];
  return [tip, { x: neck.x + x, y: neck.y + y }, { x: neck.x - x, y: neck.y - y }];
}

export function ellipseOutline(center: Vec2, radiusX: number, radiusY: number, sides = 16): Vec2[] {
  return Array.from({ length: sides }, (_, index) => {
    const angle = (2 * Math.PI * index) / sides;
    return { x: center.x + Math.cos(angle) * radiusX, y: center.y + Math.sin(angle) * radiusY };
  });
}

/** The point that is some pixels from one point on the way to another. */
export function toward(from: Vec2, to: Vec2, pixels: number): Vec2 {
  const share = pixels / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** The unbroken stretches of a line through the world that are in view. */
function stretchesOf({ view, area }: Pen, points: readonly Vec3[]): Vec2[][] {
  const stretches: Vec2[][] = [];
  let stretch: Vec2[] | undefined;
  for (let index = 1; index < points.length; index++) {
    const [from, to] = view.outlineOf([points[index - 1]!, points[index]!]);
    const isSeen = from && to && overlaps(rectAround([from, to], LEAST_STEP), area);
    if (isSeen) {
      if (!stretch) stretches.push((stretch = [from]));
      const last = stretch.at(-1)!;
      if (Math.hypot(to.x - last.x, to.y - last.y) >= LEAST_STEP) stretch.push(to);
    }
    if (!isSeen || Number.isNaN(view.toScreen(points[index]!).x)) stretch = undefined;
  }
  return stretches.filter(({ length }) => length > 1);
}

/** Draws a line through points of the world, with a dark rim that sets it off from any picture. Gives what it drew. */
export function drawLine(pen: Pen, points: readonly Vec3[], width = 2): Vec2[][] {
  const stretches = stretchesOf(pen, points);
  for (const stretch of stretches) pen.polyline(stretch, { stroke: 'stage', strokeAlpha: 0.55, width: width + 2 });
  for (const stretch of stretches) pen.polyline(stretch, { stroke: inkOf(pen), width });
  return stretches;
}

/** Draws a closed shape of the world, lightly filled. */
export function drawArea(pen: Pen, corners: readonly Vec3[], width = 1.5): void {
  const outline = pen.view.outlineOf(corners);
  if (outline.length > 2) pen.polygon(outline, { fill: inkOf(pen), fillAlpha: pen.hot === 'inside' ? 0.14 : 0.08 });
  drawLine(pen, [...corners, ...corners.slice(0, 1)], width);
}

/** Draws the walls that the schema puts around a handle, in a plane through it. */
export function drawLimits(pen: Pen, { limits, position }: Handle, plane: readonly Axis[]): void {
  const [first, second] = plane;
  if (!limits || !first || !second) return;
  for (const [across, along] of [
    [first, second],
    [second, first],
  ] as const) {
    const step = pen.view.stepAt(position, unit(along));
    const reach = Math.hypot(pen.area.right, pen.area.bottom) / Math.hypot(step.x, step.y);
    for (const wall of [limits.min[across], limits.max[across]].filter(Number.isFinite)) {
      const ends = [-reach, reach].map((by) => ({
        ...position,
        [across]: wall,
        [along]: clamp(position[along] + by, limits.min[along], limits.max[along]),
      }));
      const [from, to] = pen.view.outlineOf(ends);
      if (from && to) pen.line(from, to, { stroke: inkOf(pen), strokeAlpha: 0.6, dashed: true });
    }
  }
}

/** The way out of a rectangle at a side, on the screen. At a corner it is the diagonal, however long the rectangle is. */
export function outwardAt(view: View, pointAt: (side: Side) => Vec3, { x, y }: Side): Vec2 {
  const middle = pointAt(WHOLE);
  const wayTo = (side: Side): Vec2 => toward({ x: 0, y: 0 }, view.stepAt(middle, plus(pointAt(side), middle, -1)), 1);
  const [a, b] = [wayTo({ x, y: 0 }), wayTo({ x: 0, y })];
  return { x: a.x + b.x, y: a.y + b.y };
}

/** The cursor of a grip that pulls one way on the screen. */
export function resizeCursor({ x, y }: Vec2): string {
  const eighths = Math.round(Math.atan2(y, x) / (Math.PI / 4)) || 0;
  return `${['ew', 'nwse', 'ns', 'nesw'].at(eighths % 4)}-resize`;
}
