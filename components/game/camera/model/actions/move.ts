import type { Vec2 } from '../../../../core/model/vector.js';
import { MOVE_DEFAULTS } from '../../../../formats/camera/actions/move-defaults.js';
import { ZOOM_DEFAULTS } from '../../../../formats/camera/actions/zoom-defaults.js';
import { readVector } from '../fields.js';
import type { CameraActionContext, CameraActionType } from '../types.js';

/** Lets a wheel pan and a drag zoom. */
export const PIXELS_PER_NOTCH = 100;

export type MoveFields = typeof MOVE_DEFAULTS;

/** The drag, in view pixels, that the input stands for. */
function dragOf({ axes, amount: perNotch }: MoveFields, { amount, stream }: CameraActionContext): Vec2 {
  if (stream === 'held') return { x: -amount.x, y: -amount.y };
  if (!stream || stream === 'pixels') return amount;
  const notches = stream === 'ratio' ? Math.log1p(amount.x) / Math.log(ZOOM_DEFAULTS.factor) : amount.x;
  if (perNotch.x || perNotch.y) return { x: perNotch.x * notches, y: perNotch.y * notches };
  const pixels = notches * PIXELS_PER_NOTCH;
  return axes === 'x' ? { x: pixels, y: 0 } : { x: 0, y: pixels };
}

export const move: CameraActionType<MoveFields> = {
  kind: 'camera-action',
  type: 'move',
  relative: true,
  defaults: MOVE_DEFAULTS,
  amount: (fields, args) => readVector(args.amount) ?? fields.amount,
  goal(fields, context) {
    const { axes, multiplier, reversed } = fields;
    const { base, pose } = context;
    const drag = dragOf(fields, context);
    const shift = (pixels: number): number => ((reversed ? pixels : -pixels) / pose.zoom) * multiplier;
    return {
      position: { x: base.x + (axes === 'y' ? 0 : shift(drag.x)), y: base.y + (axes === 'x' ? 0 : shift(drag.y)) },
    };
  },
};
