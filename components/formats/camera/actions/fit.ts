import * as Type from 'typebox';
import { number, texts, withDefaults } from '../fields.js';
import { FIT_DEFAULTS } from './fit-defaults.js';
import { followingFields, HALF_LIFE_HELP, halfLife, zoomLevel } from './shared-fields.js';

export const fitSchema = Type.Object(
  withDefaults(FIT_DEFAULTS, {
    type: Type.Literal('fit'),
    targets: texts({ description: 'The names given to rig.setTarget(). With none, every target.' }),
    padding: number({ minimum: 0, 'x-unit': 'px', description: 'The room around the targets.' }),
    min: zoomLevel({ description: 'The farthest that it zooms out.' }),
    max: zoomLevel({ description: 'The closest that it zooms in.' }),
    halfLife: halfLife(HALF_LIFE_HELP),
    ...followingFields,
  }),
  { title: 'Fit', description: 'Moves and zooms to keep several targets in view.' },
);
