// gizmokit: registers every element, and exports their classes and the runtime.
export * from './runtime.js';
export { GzErrorEvent } from './foundation/events.js';
export { GzDocument } from './elements/document.js';
export { GzNumberField } from './elements/number-field.js';
export { GzTypeSelect } from './elements/type-select.js';
export { GzVectorField } from './elements/vector-field.js';
export { GzCancelEvent, GzToggleEvent } from './fields/events.js';
export type { TypeOption } from './fields/type-select.js';
export { GzCamera, GzCameraChangeEvent } from './elements/camera.js';
export { GzCameraScene } from './elements/camera-scene.js';
export * from './elements/buy-button.js';
export * from './elements/currency-counter.js';
export * from './elements/wallet.js';
export { GzInspector } from './elements/inspector.js';
export { GzToolbar } from './elements/toolbar.js';
