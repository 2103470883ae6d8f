// Numbers that change on every frame. A shape that only ever holds numbers lets the engine write them in place, where
// a number that crosses a call may be boxed. So code that runs in `advance` passes these, and spells out its clamps.
import { clamp } from '../../../core/model/numbers.js';
import type { Vec2 } from '../../../core/model/vector.js';

// Far beyond any game, and near enough that no sum, product or ratio of poses overflows.
export const MAX_COORDINATE = 1e15;
export const MAX_ZOOM = 1e9;

const safeCoordinate = (value: number): number => clamp(value, -MAX_COORDINATE, MAX_COORDINATE);
export const safeZoom = (zoom: number): number => clamp(zoom, 1 / MAX_ZOOM, MAX_ZOOM);

/** Nearer to its goal than this many view pixels, the camera has arrived. */
export const ARRIVED = 0.01;

export const { abs, max, min, sqrt } = Math;

/** It serves as a plain point too: with a second class, `copy` would box its numbers. */
export class Pose {
  x = 0;
  y = 0;
  zoom = 1;

  /** Takes the position, and not the zoom. */
  copy(other: Pose): void {
    this.x = other.x;
    this.y = other.y;
  }

  copyWithZoom(other: Pose): void {
    this.copy(other);
    this.zoom = other.zoom;
  }

  add(other: Pose): void {
    this.x += other.x;
    this.y += other.y;
  }

  /** Takes any vector, and keeps it within the range of coordinates. */
  set({ x, y }: Vec2): void {
    this.x = safeCoordinate(x);
    this.y = safeCoordinate(y);
  }
}
