import * as Type from 'typebox';
import { withDefaults } from '../fields.js';
import { ZOOM_TO_DEFAULTS } from './zoom-to-defaults.js';
import { cameraActionFields, zoomLevel } from './shared-fields.js';

export const zoomToSchema = Type.Object(
  withDefaults(ZOOM_TO_DEFAULTS, {
    type: Type.Literal('zoomTo'),
    zoom: zoomLevel({ description: 'View pixels for each world unit.' }),
    ...cameraActionFields,
  }),
  { title: 'Zoom to', description: 'Goes to a set zoom.' },
);
