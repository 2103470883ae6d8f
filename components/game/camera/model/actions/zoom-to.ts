import { ZOOM_TO_DEFAULTS } from '../../../../formats/camera/actions/zoom-to-defaults.js';
import { positiveOr } from '../fields.js';
import type { CameraActionType } from '../types.js';

export const zoomTo: CameraActionType<typeof ZOOM_TO_DEFAULTS> = {
  kind: 'camera-action',
  type: 'zoomTo',
  defaults: ZOOM_TO_DEFAULTS,
  goal: (fields) => ({ zoom: positiveOr(fields.zoom, ZOOM_TO_DEFAULTS.zoom) }),
};
