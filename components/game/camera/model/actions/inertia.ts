import { INERTIA_DEFAULTS } from '../../../../formats/camera/actions/inertia-defaults.js';
import { MOVE_DEFAULTS } from '../../../../formats/camera/actions/move-defaults.js';
import { readVector } from '../fields.js';
import type { CameraActionType } from '../types.js';
import { move, type MoveFields } from './move.js';

export const inertia: CameraActionType<MoveFields & { halfLife: number }> = {
  kind: 'camera-action',
  type: 'inertia',
  buildsOn: 'move',
  defaults: { ...MOVE_DEFAULTS, ...INERTIA_DEFAULTS },
  amount: (_, args) => readVector(args.velocity) ?? { x: 0, y: 0 },
  // A speed that halves in every half-life covers this many seconds of itself.
  goal: ({ halfLife, ...fields }, context) =>
    halfLife > 0 && (context.amount.x || context.amount.y)
      ? { ...move.goal({ ...fields, multiplier: (fields.multiplier * halfLife) / Math.LN2 }, context), halfLife }
      : undefined,
};
