// Each area exports any of `texts`, `labels` and `messages`. Its name here is the `section` of its strings.ts.
// A particle that follows a name would depend on the name's last sound, so the sentences are built to need none.
export * as animation from './areas/animation.js';
export * as camera from './areas/camera.js';
export * as core from './areas/core.js';
export * as currency from './areas/currency.js';
export * as dialogue from './areas/dialogue.js';
export * as document from './areas/document.js';
export * as fields from './areas/fields.js';
export * as files from './areas/files.js';
export * as handles from './areas/handles.js';
export * as hud from './areas/hud.js';
export * as input from './areas/input.js';
export * as inspector from './areas/inspector.js';
export * as inventory from './areas/inventory.js';
export * as menus from './areas/menus.js';
export * as skin from './areas/skin.js';
export * as settings from './areas/settings.js';
export * as transform from './areas/transform.js';
export * as workspace from './areas/workspace.js';
export * as tweak from './areas/tweak.js';
export * as outliner from './areas/outliner.js';
export * as levels from './areas/levels.js';
export * as animator from './areas/animator.js';
export * as graph from './areas/graph.js';
export * as sheets from './areas/sheets.js';
export * as schemas from './areas/schemas.js';
