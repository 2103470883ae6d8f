import { CameraRig } from '../../../components/index.js';

export const profile = (name) => ({
  format: 'gizmokit/camera-profile',
  version: 1,
  area: { type: 'rect', center: { x: 0, y: 0 }, size: { x: 2000, y: 1000 } },
  units: [{ name, input: { type: 'drag' }, action: { type: 'move' } }],
});

const rigModel = { property: 'rig', provider: 'gz-camera', create: () => new CameraRig() };

export const subjects = [
  { tag: 'gz-camera', properties: {}, wrapper: true },
  { tag: 'gz-camera-scene', properties: { value: profile('first') }, models: [rigModel], wrapper: true },
];
