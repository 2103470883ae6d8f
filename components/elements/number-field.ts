import { GzNumberField } from '../editor/fields/number-field.js';
import { define } from '../core/define.js';

define('gz-number-field', GzNumberField);

export { GzNumberField };

declare global {
  interface HTMLElementTagNameMap {
    'gz-number-field': GzNumberField;
  }
}
