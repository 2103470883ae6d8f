import * as Type from 'typebox';
import { size, vector, withDefaults } from '../fields.js';
import { FOLLOW_DEFAULTS } from './follow-defaults.js';
import { followingFields, HALF_LIFE_HELP, halfLife } from './shared-fields.js';

export const followSchema = Type.Object(
  withDefaults(FOLLOW_DEFAULTS, {
    type: Type.Literal('follow'),
    target: Type.Optional(Type.String({ description: 'The name that the game gives to rig.setTarget().' })),
    deadZone: size('The full size of the box in which the target moves freely, in world units.'),
    lookAhead: vector({
      title: 'Look-ahead',
      properties: { x: Type.Number({ 'x-unit': 's' }), y: Type.Number({ 'x-unit': 's' }) },
      description: 'Aims where the target will be in this many seconds.',
    }),
    halfLife: halfLife(HALF_LIFE_HELP),
    ...followingFields,
  }),
  { title: 'Follow', description: 'Goes after a target.' },
);
