import { SHAKE_DEFAULTS } from '../../../../formats/camera/actions/shake-defaults.js';
import { isNumber } from '../fields.js';
import type { CameraActionType } from '../types.js';

export const shake: CameraActionType<typeof SHAKE_DEFAULTS> = {
  kind: 'camera-action',
  type: 'shake',
  defaults: SHAKE_DEFAULTS,
  goal: ({ amplitude, frequency, duration, seed, ignoreArea }, { args }) => ({
    ignoreArea,
    // Two waves whose rates never line up. The seed sets where each begins.
    offset(shift, { progress }) {
      const size = amplitude * (isNumber(args.amount) ? args.amount : 1) * (1 - progress) * (1 - progress);
      const angle = 2 * Math.PI * frequency * duration * progress;
      shift.x = size * Math.cos(angle + seed * 2.4);
      shift.y = size * Math.sin(angle * 0.77 + seed * 4.1);
    },
  }),
};
