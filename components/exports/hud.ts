export { GzAnchor } from '../elements/anchor.js';
export { GzHud } from '../elements/hud.js';
export { GzMeter } from '../elements/meter.js';
export { GzToasts } from '../elements/toasts.js';
export type { FloatOptions } from '../game/hud/hud.js';
export type { FloatKind } from '../game/hud/model/floats.js';
export type { WorldPoint } from '../game/hud/model/world.js';
export type { ToastOptions } from '../game/hud/toasts/toasts.js';
