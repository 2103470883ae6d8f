import './number-field.js';
import { GzGradientField } from '../editor/fields/curves/gradient-field.js';
import { define } from '../core/define.js';

define('gz-gradient-field', GzGradientField);

export { GzGradientField };

declare global {
  interface HTMLElementTagNameMap {
    'gz-gradient-field': GzGradientField;
  }
}
