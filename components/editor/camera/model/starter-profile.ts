import type { CameraProfile } from '../../../formats/camera-profile.js';

export const EMPTY_PROFILE: CameraProfile = {
  format: 'gizmokit/camera-profile',
  version: 1,
  name: '',
  area: null,
  units: [],
};

export const STARTER_AREA = { type: 'rect', center: { x: 0, y: 0 }, size: { x: 2000, y: 1000 } };

/** Pans and zooms with a mouse and with fingers. */
export const STARTER_PROFILE: CameraProfile = {
  ...EMPTY_PROFILE,
  area: STARTER_AREA,
  units: [
    { name: 'Pan', input: { type: 'drag' }, action: { type: 'move' } },
    {
      name: 'Zoom',
      input: { type: 'wheel' },
      action: { type: 'zoom', min: 0.5, max: 4, duration: 0.15, easing: 'smooth' },
    },
    { name: 'Pinch', input: { type: 'pinch' }, action: { type: 'zoom', min: 0.5, max: 4 } },
  ],
};
