import type { Size } from '../../core/model/vector.js';
import type { PanZoom } from './model/viewport.js';

/** The editor that owns a viewport. */
export interface ViewportHost<View extends PanZoom = PanZoom> {
  /** The element in whose pixels the viewport's screen points are measured. */
  element(): HTMLElement;
  viewport(): View;
  show(viewport: View): void;
  /** Called when a pan or a pinch starts, and when it ends. */
  setPanning?(panning: boolean): void;
  /** The element's size, if a drag that is held at its edge should pan. */
  edgePanSize?(): Size | undefined;
}
