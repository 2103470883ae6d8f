import './type-select.js';
import { GzOutliner } from '../editor/outliner/outliner.js';
import { define } from '../core/define.js';

define('gz-outliner', GzOutliner);

export { GzOutliner };

declare global {
  interface HTMLElementTagNameMap {
    'gz-outliner': GzOutliner;
  }
}
