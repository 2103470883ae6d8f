import './number-field.js';
import { GzCurveField } from '../editor/fields/curves/curve-field.js';
import { define } from '../core/define.js';

define('gz-curve-field', GzCurveField);

export { GzCurveField };

declare global {
  interface HTMLElementTagNameMap {
    'gz-curve-field': GzCurveField;
  }
}
