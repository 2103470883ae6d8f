import { EPSILON, positiveOr } from '../fields.js';
import type { CameraFilterType } from '../types.js';

const step: CameraFilterType<{ size: number }> = {
  kind: 'camera-filter',
  type: 'step',
  gathers: true,
  defaults: { size: 1 },
  apply(fields, { x, y }) {
    const size = positiveOr(fields.size, 1);
    const whole = (value: number): number => Math.trunc(value / size + Math.sign(value) * EPSILON) * size;
    return { x: whole(x), y: whole(y) };
  },
};

const limit: CameraFilterType<{ max: number }> = {
  kind: 'camera-filter',
  type: 'limit',
  defaults: { max: 100 },
  apply({ max }, { x, y }) {
    const size = Math.hypot(x, y);
    return max >= 0 && size > max ? { x: (x / size) * max, y: (y / size) * max } : { x, y };
  },
};

export const FILTERS = [step, limit];
