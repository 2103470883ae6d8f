import { fit } from './fit.js';
import { follow } from './follow.js';
import { inertia } from './inertia.js';
import { move } from './move.js';
import { moveTo } from './move-to.js';
import { shake } from './shake.js';
import { zoom } from './zoom.js';
import { zoomTo } from './zoom-to.js';

/** The built-in actions. Each has a schema of the same name in formats/camera/actions/. */
export const ACTIONS = [move, zoom, moveTo, zoomTo, follow, fit, inertia, shake];
