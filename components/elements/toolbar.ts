import { GzToolbar } from '../document/toolbar.js';
import { define } from '../foundation/define.js';

define('gz-toolbar', GzToolbar);

export { GzToolbar };

declare global {
  interface HTMLElementTagNameMap {
    'gz-toolbar': GzToolbar;
  }
}
