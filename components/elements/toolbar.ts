import { GzToolbar } from '../editor/document/toolbar.js';
import { define } from '../core/define.js';

define('gz-toolbar', GzToolbar);

export { GzToolbar };

declare global {
  interface HTMLElementTagNameMap {
    'gz-toolbar': GzToolbar;
  }
}
