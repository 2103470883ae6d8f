import type { Mat4 } from '../../../core/model/matrix.js';
import { fault, inBrief, say } from '../../../core/model/message.js';
import type { Size, Vec2 } from '../../../core/model/vector.js';

/** A point of the game's world. A missing `z` is 0. */
export interface WorldPoint {
  readonly x: number;
  readonly y: number;
  readonly z?: number;
}

/** How the world lies on a HUD's layer in one frame. Its size is the layer's, in design pixels. */
export interface WorldFrame extends Size {
  /** From the world to the layer. */
  readonly matrix: Mat4;
  /** Whether it is a 3D game's, which hides what has a depth below 0. */
  readonly hasCamera: boolean;
  /** The device pixels in one design pixel. */
  readonly density: number;
}

export function isPoint(point: WorldPoint | undefined): boolean {
  return Number.isFinite(point?.x) && Number.isFinite(point!.y) && Number.isFinite(point!.z ?? 0);
}

export function requirePoint(point: WorldPoint | undefined): void {
  if (isPoint(point)) return;
  const values = { x: inBrief(point?.x), y: inBrief(point?.y), z: inBrief(point?.z ?? 0) };
  throw fault(RangeError, say('({x}, {y}, {z}) is not a point. Give an object whose x and y are numbers.', values));
}

/**
 * Writes where a point lies on the layer into `spot`, and allocates nothing. It returns false for a point behind the
 * camera. `spot` is then only a direction: it lies on the side of the layer's middle to which the player would turn.
 */
export function project(spot: Vec2, { x, y, z = 0 }: WorldPoint, frame: WorldFrame): boolean {
  const m = frame.matrix;
  const across = m[0]! * x + m[4]! * y + m[8]! * z + m[12]!;
  const down = m[1]! * x + m[5]! * y + m[9]! * z + m[13]!;
  const w = m[3]! * x + m[7]! * y + m[11]! * z + m[15]!;
  const isAhead = w > 0 && !(frame.hasCamera && m[2]! * x + m[6]! * y + m[10]! * z + m[14]! < 0);
  // A division by a negative w would mirror the point through the middle.
  spot.x = isAhead ? across / w : across + (frame.width / 2) * (1 - w);
  spot.y = isAhead ? down / w : down + (frame.height / 2) * (1 - w);
  return isAhead;
}

/**
 * Where the line from the layer's middle towards `spot` stops, so that a box of this size stays inside the layer.
 * It gives the middle of that box, and the line's angle in radians.
 */
export function atEdge(spot: Vec2, box: Size, layer: Size): Vec2 & { angle: number } {
  const x = spot.x - layer.width / 2;
  // What is straight behind the camera is shown at the bottom.
  const y = Math.hypot(x, spot.y - layer.height / 2) > 1e-6 ? spot.y - layer.height / 2 : 1;
  const reachOf = (room: number, step: number): number => (step ? Math.max(0, room) / 2 / Math.abs(step) : Infinity);
  const reach = Math.min(reachOf(layer.width - box.width, x), reachOf(layer.height - box.height, y));
  return { x: layer.width / 2 + x * reach, y: layer.height / 2 + y * reach, angle: Math.atan2(y, x) };
}
