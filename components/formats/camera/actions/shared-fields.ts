// The fields that several actions have.
import * as Type from 'typebox';
import { curveSchema } from '../../curve.js';
import { ADVANCED, choice, flag, number, vector } from '../fields.js';
import { ACTION_DEFAULTS, MAX_DELAY } from '../profile-defaults.js';
import { actionAreaSchema, cameraFilterSchema } from '../shaping.js';

/** What the editor starts a new curve with. */
const EASE_OUT = [
  { t: 0, value: 0, out: 2 },
  { t: 1, value: 1, in: 0 },
];

/** The fields that the rig reads on every action, a user's too. */
export const cameraActionFields = {
  duration: number({
    default: ACTION_DEFAULTS.duration,
    minimum: 0,
    'x-unit': 's',
    description: 'How long it takes. 0 is at once.',
  }),
  easing: Type.Optional(
    Type.Union(
      [
        Type.Enum(['linear', 'smooth'], { type: 'string' }),
        Type.With(curveSchema, { title: 'Curve', default: EASE_OUT }),
      ],
      {
        default: ACTION_DEFAULTS.easing,
        description: 'An even pace, a gentle start and stop, or a curve from 0 to 1.',
      },
    ),
  ),
  delay: number({
    default: ACTION_DEFAULTS.delay,
    minimum: 0,
    maximum: MAX_DELAY,
    'x-unit': 's',
    description: 'How long it waits before it starts.',
    ...ADVANCED,
  }),
  filter: Type.Optional(cameraFilterSchema),
  area: Type.Optional(actionAreaSchema),
};

export const zoomLevel = (options: Type.TNumberOptions): Type.TOptional<Type.TNumber> =>
  number({ exclusiveMinimum: 0, 'x-unit': '×', ...options });

export const { duration, easing, ...advancedActionFields } = cameraActionFields;

export const { area, delay, filter } = advancedActionFields;

export const axes = choice(['xy', 'x', 'y'], { description: 'The directions in which it moves.' });

export const halfLife = (description: string): Type.TOptional<Type.TNumber> =>
  number({ title: 'Half-life', minimum: 0, maximum: MAX_DELAY, 'x-unit': 's', description });

export const HALF_LIFE_HELP = 'The time in which the way that is left halves. 0 is at once.';

export const followingFields = {
  offset: vector({ description: 'Added to a target, in world units.', ...ADVANCED }),
  ground: flag({ description: 'Takes the ground below a 2.5D target, so that a jump leaves it still.', ...ADVANCED }),
  resumeDelay: number({
    ...delay,
    default: ACTION_DEFAULTS.resumeDelay,
    description: 'How long it waits after another action has moved the camera.',
  }),
  area,
};
