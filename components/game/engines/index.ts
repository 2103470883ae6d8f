// gizmokit/adapters: glue between the models and a game's page or engine.
// Each engine has a folder. It is typed there by the few members that are used, so no engine is imported.
export { applyCamera, type CameraTarget } from './apply-camera.js';
export { attachCameraInput, type CameraInputOptions } from '../camera/input/camera-input.js';
export { applyTransform25D } from './apply-transform.js';
export { canvasView } from './canvas/canvas-view.js';
export { phaserView } from './phaser/phaser-view.js';
export { pixiView } from './pixi/pixi-view.js';
export { threeView } from './three/three-view.js';
export { overlaps25d, type Box25D } from '../transform/model/box-25d.js';
export type { GameFrame, GameView } from '../../core/overlay/game-view.js';
export { coinSource } from './coin-source.js';
export { attachPhaserSprite } from './phaser/phaser-sprite.js';
export { attachPixiSprite } from './pixi/pixi-sprite.js';
export { attachThreeMixer } from './three/three-mixer.js';
