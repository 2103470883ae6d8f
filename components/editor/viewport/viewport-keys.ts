import type { Vec2 } from '../../core/model/vector.js';
import type { Viewport } from './model/viewport.js';

/** The direction of each arrow key on the screen. */
export const ARROWS: Readonly<Record<string, Vec2>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The factor of one press of a zoom key or button. */
export const ZOOM_STEP = Math.SQRT2;

/** The pixels that an arrow key pans by. */
const PAN_STEP = 40;

/** The viewport after an arrow key, +, - or 0. Returns undefined for any other key. */
export function viewportAfterKey<View extends Viewport>(viewport: View, key: string): View | undefined {
  const arrow = ARROWS[key];
  if (arrow) return viewport.panned(-arrow.x * PAN_STEP, -arrow.y * PAN_STEP);
  if (key === '+' || key === '=') return viewport.zoomedBy(ZOOM_STEP);
  if (key === '-') return viewport.zoomedTo(viewport.zoom / ZOOM_STEP);
  return key === '0' ? viewport.zoomedTo(1) : undefined;
}
