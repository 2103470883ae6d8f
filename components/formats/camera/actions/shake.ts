import * as Type from 'typebox';
import { ADVANCED, flag, number, withDefaults } from '../fields.js';
import { SHAKE_DEFAULTS } from './shake-defaults.js';
import { delay } from './shared-fields.js';

export const shakeSchema = Type.Object(
  withDefaults(SHAKE_DEFAULTS, {
    type: Type.Literal('shake'),
    amplitude: number({ minimum: 0, 'x-unit': 'px', description: 'How far the first jolt goes.' }),
    frequency: number({ minimum: 0, 'x-unit': 'Hz', description: 'Swings in a second.' }),
    duration: number({ exclusiveMinimum: 0, 'x-unit': 's', description: 'How long it lasts.' }),
    ignoreArea: flag({ description: 'Shakes at a wall too, and shows a little of what lies beyond.' }),
    seed: number({ description: 'The same seed gives the same shake.', ...ADVANCED }),
    delay,
  }),
  { title: 'Shake', description: 'A jolt that dies away.' },
);
