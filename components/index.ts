// gizmokit: registers every element, and exports their classes and the runtime.
export * from './runtime.js';
export { GzErrorEvent } from './foundation/events.js';
export { GzDocument } from './elements/document.js';
