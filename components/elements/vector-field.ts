import './number-field.js';
import { GzVectorField } from '../editor/fields/vector-field.js';
import { define } from '../core/define.js';

define('gz-vector-field', GzVectorField);

export { GzVectorField };

declare global {
  interface HTMLElementTagNameMap {
    'gz-vector-field': GzVectorField;
  }
}
