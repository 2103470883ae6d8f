import * as Type from 'typebox';
import { ADVANCED, flag, number, vector, withDefaults } from '../fields.js';
import { MOVE_DEFAULTS } from './move-defaults.js';
import { advancedActionFields, axes, duration, easing } from './shared-fields.js';

export const moveSchema = Type.Object(
  withDefaults(MOVE_DEFAULTS, {
    type: Type.Literal('move'),
    multiplier: number({ 'x-unit': '×', description: 'At 1 the world stays under the finger.' }),
    axes,
    duration,
    easing,
    reversed: flag({
      description: 'The camera follows the finger, and the world goes the other way.',
      ...ADVANCED,
    }),
    amount: vector({
      'x-unit': 'px',
      description: 'The drag that a click, a touch, a call or one notch of a wheel stands for.',
      ...ADVANCED,
    }),
    ...advancedActionFields,
  }),
  { title: 'Move', description: 'Pans by the size of the input.' },
);
