import { GzTypeSelect } from '../editor/fields/type-select.js';
import { define } from '../core/define.js';

define('gz-type-select', GzTypeSelect);

export { GzTypeSelect };

declare global {
  interface HTMLElementTagNameMap {
    'gz-type-select': GzTypeSelect;
  }
}
