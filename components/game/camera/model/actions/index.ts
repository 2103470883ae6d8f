import { clamp } from '../../../../core/model/numbers.js';
import type { Vec2 } from '../../../../core/model/vector.js';
import { isNumber, positiveOr, readVector } from '../fields.js';
import { fit, follow } from './follow.js';
import type { CameraActionContext, CameraActionType } from '../types.js';

/** Lets a wheel pan and a drag zoom. */
const PIXELS_PER_NOTCH = 100;

const ZOOM_DEFAULTS = { factor: 1.1, min: 0.1, max: 10, anchor: 'pointer', amount: 1 };

interface MoveFields {
  multiplier: number;
  reversed: boolean;
  axes: string;
  amount: Vec2;
}

/** The drag, in view pixels, that the input stands for. */
function dragOf({ axes, amount: perNotch }: MoveFields, { amount, stream }: CameraActionContext): Vec2 {
  if (stream === 'held') return { x: -amount.x, y: -amount.y };
  if (!stream || stream === 'pixels') return amount;
  const notches = stream === 'ratio' ? Math.log1p(amount.x) / Math.log(ZOOM_DEFAULTS.factor) : amount.x;
  if (perNotch.x || perNotch.y) return { x: perNotch.x * notches, y: perNotch.y * notches };
  const pixels = notches * PIXELS_PER_NOTCH;
  return axes === 'x' ? { x: pixels, y: 0 } : { x: 0, y: pixels };
}

const move: CameraActionType<MoveFields> = {
  kind: 'camera-action',
  type: 'move',
  relative: true,
  defaults: { multiplier: 1, reversed: false, axes: 'xy', amount: { x: 0, y: 0 } },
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

const zoom: CameraActionType<typeof ZOOM_DEFAULTS> = {
  kind: 'camera-action',
  type: 'zoom',
  relative: true,
  defaults: ZOOM_DEFAULTS,
  amount: (fields, args) => ({ x: isNumber(args.amount) ? args.amount : fields.amount, y: 0 }),
  goal(fields, { amount, stream, base, at }) {
    const setting = (key: 'factor' | 'min' | 'max'): number => positiveOr(fields[key], ZOOM_DEFAULTS[key]);
    const notches = stream === 'pixels' || stream === 'held' ? -amount.y / PIXELS_PER_NOTCH : amount.x;
    const scale = stream === 'ratio' ? 1 + amount.x : setting('factor') ** notches;
    return {
      zoom: clamp(base.zoom * scale, setting('min'), setting('max')),
      anchor: fields.anchor === 'center' ? undefined : at,
    };
  },
};

const moveTo: CameraActionType = {
  kind: 'camera-action',
  type: 'moveTo',
  goal(fields, { args, worldAt }) {
    const position = readVector(fields.position) ?? readVector(args.position) ?? worldAt;
    return position && { position };
  },
};

const zoomTo: CameraActionType<{ zoom: number }> = {
  kind: 'camera-action',
  type: 'zoomTo',
  defaults: { zoom: 1 },
  goal: (fields) => ({ zoom: positiveOr(fields.zoom, 1) }),
};

const inertia: CameraActionType<MoveFields & { halfLife: number }> = {
  kind: 'camera-action',
  type: 'inertia',
  buildsOn: 'move',
  defaults: { ...move.defaults, halfLife: 0.15 },
  amount: (_, args) => readVector(args.velocity) ?? { x: 0, y: 0 },
  // A speed that halves in every half-life covers this many seconds of itself.
  goal: ({ halfLife, ...fields }, context) =>
    halfLife > 0 && (context.amount.x || context.amount.y)
      ? { ...move.goal({ ...fields, multiplier: (fields.multiplier * halfLife) / Math.LN2 }, context), halfLife }
      : undefined,
};

const SHAKE_DEFAULTS = { amplitude: 20, frequency: 12, duration: 0.5, seed: 0, ignoreArea: false };

const shake: CameraActionType<typeof SHAKE_DEFAULTS> = {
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

export const ACTIONS = [move, zoom, moveTo, zoomTo, follow, fit, inertia, shake];
