import { expect } from 'chai';
import { CameraRig } from '../../../components/game/camera/model/camera-rig.js';

export const area = { type: 'rect', center: { x: 0, y: 0 }, size: { x: 2000, y: 1000 } };

export const town = {
  format: 'gizmokit/camera-profile',
  version: 1,
  name: 'Town',
  debug: false,
  area,
  units: [
    { name: 'Pan', enabled: true, order: 0, input: { type: 'drag' }, action: { type: 'move' }, postAction: null },
    { name: 'Zoom', input: { type: 'wheel' }, action: { type: 'zoom', duration: 0.15, easing: 'smooth' } },
  ],
};

/** A rig with an 800x600 view. */
export const rigOf = (profile, pose = undefined) =>
  new CameraRig({ profile, pose, viewport: { width: 800, height: 600 } });

/** A rig with these units and no area. */
export const rigWith = (...units) => rigOf({ units });

/** A unit. A text as `input` is the type of an input with no other fields. */
export const on = (input, action, rest = {}) => ({
  input: typeof input === 'string' ? { type: input } : input,
  action,
  ...rest,
});

export const always = (type, fields = {}) => on('always', { type, ...fields });
export const onCall = (name, action, rest = {}) => on({ type: 'call', name }, action, rest);
export const moveTo = (x, y, rest = {}) => ({ type: 'moveTo', position: { x, y }, ...rest });
export const zoomTo = (zoom, rest = {}) => ({ type: 'zoomTo', zoom, ...rest });

export const drag = (x, y = 0, rest = {}) => ({ type: 'drag', from: { x: 0, y: 0 }, to: { x, y }, ...rest });
export const wheel = (delta, x = 400, y = 300) => ({ type: 'wheel', delta, at: { x, y } });
export const pinch = (scale, x = 400, y = 300) => ({ type: 'pinch', scale, at: { x, y } });
export const click = (x, y, rest = {}) => ({ type: 'click', button: 'left', phase: 'end', at: { x, y }, ...rest });

export function expectPose({ pose }, x, y, zoom, tolerance = 1e-4) {
  expect(pose.x, 'x').to.be.closeTo(x, tolerance);
  expect(pose.y, 'y').to.be.closeTo(y, tolerance);
  expect(pose.zoom, 'zoom').to.be.closeTo(zoom, 1e-4);
}
