// Euler angles in radians, in the order XYZ of three.js: a point turns about z, then y, then x.
import { dot, plus, ZERO } from '../../../core/model/geometry.js';
import { roundTo } from '../../../core/model/numbers.js';
import { AXES, type Vec3 } from '../../../core/model/vector.js';
import { cross, turnedBy, within, type Frame } from './frame.js';

const DECIMALS = 6;

/** With a cosine of y below this, x and z turn about the same line. */
const GIMBAL_LOCK = 1e-5;

export function frameOfEuler({ x, y, z }: Vec3): Frame {
  return within(turnedBy(x, ['y', 'z']), within(turnedBy(y, ['z', 'x']), turnedBy(z, ['x', 'y'])));
}

/** The angles after a further turn about an axis of length 1. Of all angles that mean the result, they are the nearest to the old. */
export function turnedEuler(old: Vec3, axis: Vec3, radians: number): Vec3 {
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  // Rodrigues' formula.
  const turn = (way: Vec3): Vec3 =>
    plus(plus(plus(ZERO, way, cos), cross(axis, way), sin), axis, dot(axis, way) * (1 - cos));
  const before = frameOfEuler(old);
  const frame = { x: turn(before.x), y: turn(before.y), z: turn(before.z) };

  const cosine = Math.hypot(frame.x.x, frame.y.x);
  const y = Math.atan2(frame.z.x, cosine);
  const z = Math.atan2(-frame.y.x, frame.x.x);
  const isLocked = cosine < GIMBAL_LOCK;
  const solutions = [
    completed(frame, y, isLocked ? old.z : z, old),
    completed(frame, Math.PI - y, isLocked ? old.z : z + Math.PI, old),
  ];
  // A turn about one axis should change one angle, even where two changed ones would be nearer.
  const cost = (angles: Vec3): number =>
    AXES.reduce((sum, each) => sum + (angles[each] === old[each] ? 0 : 100 + Math.abs(angles[each] - old[each])), 0);
  return solutions.reduce((best, other) => (cost(other) < cost(best) ? other : best));
}

/** Adds the x that is left of a frame once y and z are taken out. An angle that has not changed keeps its exact value. */
function completed(frame: Frame, y: number, z: number, old: Vec3): Vec3 {
  const rest = within(frame, within(turnedBy(-z, ['x', 'y']), turnedBy(-y, ['z', 'x'])));
  const near = (angle: number, to: number): number => {
    const change = Math.atan2(Math.sin(angle - to), Math.cos(angle - to));
    if (Math.abs(change) < 2 * 10 ** -DECIMALS) return to;
    return Math.abs(to + change) < 2 * 10 ** -DECIMALS ? 0 : roundTo(to + change, DECIMALS);
  };
  return { x: near(Math.atan2(rest.y.z, rest.y.y), old.x), y: near(y, old.y), z: near(z, old.z) };
}
