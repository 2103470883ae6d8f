import { projectInto, type Space25D } from '../../transform/model/space-25d.js';
import type { Vec2 } from '../../../core/model/vector.js';
import { isNumber } from './fields.js';
import { abs, MAX_COORDINATE } from './points.js';

/** Where a target is drawn, and the y of the ground below it. */
class Spot {
  x = 0;
  y = 0;
  ground = 0;

  copy(other: Spot): void {
    this.x = other.x;
    this.y = other.y;
    this.ground = other.ground;
  }
}

export class Target extends Spot {
  /** Where it will be at the end of the next `advance`. */
  readonly next = new Spot();

  constructor(readonly name: string) {
    super();
  }
}

const spot = new Spot();

/** Where a point is drawn, or nothing unless that is a place within range. The next call reuses the result. */
export function spotOf(point: Vec2 & { z?: number }, space?: Space25D): Spot | undefined {
  if (!isNumber(point.x) || !isNumber(point.y)) return undefined;
  if (space) {
    const hasNumbers =
      isNumber(point.z ?? 0) &&
      isNumber(space.origin?.x ?? 0) &&
      isNumber(space.origin?.y ?? 0) &&
      isNumber(space.pixelsPerUnit ?? 0) &&
      isNumber(space.depthRatio ?? 0);
    if (!hasNumbers) return undefined;
    projectInto(spot, point, space);
  } else {
    spot.x = point.x;
    spot.y = spot.ground = point.y;
  }
  return abs(spot.x) + abs(spot.y) + abs(spot.ground) < MAX_COORDINATE ? spot : undefined;
}
