import * as Type from 'typebox';
import { vector } from '../fields.js';
import { cameraActionFields } from './shared-fields.js';

export const moveToSchema = Type.Object(
  {
    type: Type.Literal('moveTo'),
    position: vector({
      description: "A world point. Without one, the call's position, or else the point under the pointer.",
    }),
    ...cameraActionFields,
  },
  { title: 'Move to', description: 'Centers the view on a point.' },
);
