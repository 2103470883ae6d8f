import { clamp } from '../../../../core/model/numbers.js';
import { ZOOM_DEFAULTS } from '../../../../formats/camera/actions/zoom-defaults.js';
import { isNumber, positiveOr } from '../fields.js';
import type { CameraActionType } from '../types.js';
import { PIXELS_PER_NOTCH } from './move.js';

export const zoom: CameraActionType<typeof ZOOM_DEFAULTS> = {
  kind: 'camera-action',
  type: 'zoom',
  relative: true,
  defaults: ZOOM_DEFAULTS,
  amount: (fields, args) => ({ x: isNumber(args.amount) ? args.amount : fields.amount, y: 0 }),
  goal(fields, { amount, stream, base, at }) {
    const setting = (key: 'factor' | 'min' | 'max'): number => positiveOr(fields[key], ZOOM_DEFAULTS[key]);
    const notches = stream === 'pixels' || stream === 'held' ? -amount.y / PIXELS_PER_NOTCH : amount.x;
    const scale = stream === 'ratio' ? 1 + amount.x : setting('factor') ** notches;
    const limited = clamp(base.zoom * scale, setting('min'), setting('max'));
    return {
      // From outside its limits, the way to the nearest one may be against the input.
      zoom: (limited - base.zoom) * Math.sign(scale - 1) > 0 ? limited : base.zoom,
      anchor: fields.anchor === 'center' ? undefined : at,
    };
  },
};
