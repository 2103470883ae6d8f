import { define } from '../core/define.js';
import { GzAnchor } from '../game/hud/world/anchor.js';

define('gz-anchor', GzAnchor);

export { GzAnchor };

declare global {
  interface HTMLElementTagNameMap {
    'gz-anchor': GzAnchor;
  }
}
