import { FILTER_DEFAULTS } from '../../../../formats/camera/profile-defaults.js';
import { EPSILON, positiveOr } from '../fields.js';
import type { CameraFilterType } from '../types.js';

const step: CameraFilterType<{ size: number }> = {
  kind: 'camera-filter',
  type: 'step',
  gathers: true,
  defaults: FILTER_DEFAULTS.step,
  apply(fields, { x, y }) {
    const size = positiveOr(fields.size, FILTER_DEFAULTS.step.size);
    const whole = (value: number): number => Math.trunc(value / size + Math.sign(value) * EPSILON) * size;
    return { x: whole(x), y: whole(y) };
  },
};

const limit: CameraFilterType<{ max: number }> = {
  kind: 'camera-filter',
  type: 'limit',
  defaults: FILTER_DEFAULTS.limit,
  apply({ max }, { x, y }) {
    const size = Math.hypot(x, y);
    return max >= 0 && size > max ? { x: (x / size) * max, y: (y / size) * max } : { x, y };
  },
};

export const FILTERS = [step, limit];
