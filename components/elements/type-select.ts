import { GzTypeSelect } from '../fields/type-select.js';
import { define } from '../foundation/define.js';

define('gz-type-select', GzTypeSelect);

export { GzTypeSelect };

declare global {
  interface HTMLElementTagNameMap {
    'gz-type-select': GzTypeSelect;
  }
}
