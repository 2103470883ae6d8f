// gizmokit/adapters: glue between the models and a game's page or engine.
export { attachCameraInput, type CameraInputOptions } from './camera-input.js';
