import * as Type from 'typebox';
import { ADVANCED, choice, number, withDefaults } from '../fields.js';
import { ZOOM_DEFAULTS } from './zoom-defaults.js';
import { advancedActionFields, duration, easing, zoomLevel } from './shared-fields.js';

export const zoomSchema = Type.Object(
  withDefaults(ZOOM_DEFAULTS, {
    type: Type.Literal('zoom'),
    factor: zoomLevel({ description: 'The zoom of one notch. A pinch uses its own scale.' }),
    min: zoomLevel({ description: 'The farthest that it zooms out.' }),
    max: zoomLevel({ description: 'The closest that it zooms in.' }),
    anchor: choice(['pointer', 'center'], { description: 'The point that stays where it is.' }),
    duration,
    easing,
    amount: number({
      description: 'The notches that a click, a touch or a call stands for. Below 0 zooms out.',
      ...ADVANCED,
    }),
    ...advancedActionFields,
  }),
  { title: 'Zoom', description: 'Zooms in or out by the size of the input.' },
);
