import * as Type from 'typebox';
import { ADVANCED, flag, number, withDefaults } from '../fields.js';
import { INERTIA_DEFAULTS } from './inertia-defaults.js';
import { area, axes, delay, filter, halfLife } from './shared-fields.js';

export const inertiaSchema = Type.Object(
  withDefaults(INERTIA_DEFAULTS, {
    type: Type.Literal('inertia'),
    halfLife: halfLife('The time in which its speed halves.'),
    multiplier: number({ 'x-unit': '×', description: "At 1 it starts at the finger's speed." }),
    axes,
    reversed: flag({ description: 'For a drag that is reversed.', ...ADVANCED }),
    delay,
    filter,
    area,
  }),
  { title: 'Inertia', description: 'Glides on after a release.' },
);
