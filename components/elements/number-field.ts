import { GzNumberField } from '../fields/number-field.js';
import { define } from '../foundation/define.js';

define('gz-number-field', GzNumberField);

export { GzNumberField };

declare global {
  interface HTMLElementTagNameMap {
    'gz-number-field': GzNumberField;
  }
}
