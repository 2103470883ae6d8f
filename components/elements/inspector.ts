import './number-field.js';
import './type-select.js';
import './vector-field.js';
import { GzInspector } from '../inspector/inspector.js';
import { define } from '../foundation/define.js';

define('gz-inspector', GzInspector);

export { GzInspector };

declare global {
  interface HTMLElementTagNameMap {
    'gz-inspector': GzInspector;
  }
}
