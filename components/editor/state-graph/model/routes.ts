// The lines of arrows.
import type { Size, Vec2 } from '../../../core/model/vector.js';

export interface Route {
  /** The line starts on the first, ends on the last, and bends towards the others. */
  readonly points: readonly Vec2[];
  /** Where the labels lie. */
  readonly middle: Vec2;
}

type Rectangle = Vec2 & Size;

const HEAD = { length: 8, halfWidth: 3.5 };

/** A route with no regard for other boxes. If there is an arrow back, the two bend apart far enough for their labels. */
export function directRoute(from: Rectangle, to: Rectangle, labels: Size, hasWayBack: boolean): Route {
  if (from === to) {
    const [bottom, depth] = [from.y + from.height / 2, 16 + labels.height / 2];
    const at = (x: number, y: number): Vec2 => ({ x: from.x + x, y: bottom + y });
    return { points: [at(-14, 0), at(-26, depth), at(26, depth), at(14, 0)], middle: at(0, depth) };
  }
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const across = { x: (to.y - from.y) / length, y: (from.x - to.x) / length };
  const bend = hasWayBack ? 8 + (Math.abs(across.x) * labels.width + Math.abs(across.y) * labels.height) / 2 : 0;
  const aside = (distance: number): Vec2 => ({
    x: (from.x + to.x) / 2 + across.x * distance,
    y: (from.y + to.y) / 2 + across.y * distance,
  });
  const control = aside(1.6 * bend);
  return { points: [edgePoint(from, control), control, edgePoint(to, control)], middle: aside(bend) };
}

/** Where the way from a rectangle's middle to a point leaves the rectangle. */
export function edgePoint({ x, y, width, height }: Rectangle, toward: Vec2): Vec2 {
  const [dx, dy] = [toward.x - x, toward.y - y];
  const share = Math.min(width / 2 / Math.abs(dx), height / 2 / Math.abs(dy), 1);
  return { x: x + dx * share, y: y + dy * share };
}

/** The SVG paths of a smooth line along some points, and of the arrowhead at its end. */
export function pathsOf(points: readonly Vec2[]): { line: string; head: string } {
  const text = ({ x, y }: Vec2): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const [before, tip] = points.slice(-2) as [Vec2, Vec2];
  const curves = points.slice(1, -1).map((point, index) => {
    const next = points[index + 2]!;
    return `Q${text(point)} ${text(next === tip ? tip : { x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 })}`;
  });
  const angle = Math.atan2(tip.y - before.y, tip.x - before.x);
  const corner = (side: number): Vec2 => ({
    x: tip.x - HEAD.length * Math.cos(angle) - side * Math.sin(angle),
    y: tip.y - HEAD.length * Math.sin(angle) + side * Math.cos(angle),
  });
  return {
    line: `M${text(points[0]!)}${curves.join('')}L${text(tip)}`,
    head: `M${text(tip)}L${text(corner(HEAD.halfWidth))}L${text(corner(-HEAD.halfWidth))}z`,
  };
}
