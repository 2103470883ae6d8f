import * as Type from 'typebox';
import { fitSchema } from './fit.js';
import { followSchema } from './follow.js';
import { inertiaSchema } from './inertia.js';
import { moveSchema } from './move.js';
import { moveToSchema } from './move-to.js';
import { shakeSchema } from './shake.js';
import { zoomSchema } from './zoom.js';
import { zoomToSchema } from './zoom-to.js';
import { cameraActionFields } from './shared-fields.js';

/** What the unions of an action and of a post action have in common. A user's action gets the shared fields. */
export const actionSet = { default: null, 'x-kind': 'camera-action', 'x-common': Type.Object(cameraActionFields) };

/** The built-in actions, in the order of the editor's menu. */
export const cameraActionSchema = Type.Union(
  [
    moveSchema,
    zoomSchema,
    moveToSchema,
    zoomToSchema,
    followSchema,
    fitSchema,
    inertiaSchema,
    shakeSchema,
    Type.Null(),
  ],
  { description: 'What the camera does.', ...actionSet },
);
