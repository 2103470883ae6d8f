import './number-field.js';
import { GzVectorField } from '../fields/vector-field.js';
import { define } from '../foundation/define.js';

define('gz-vector-field', GzVectorField);

export { GzVectorField };

declare global {
  interface HTMLElementTagNameMap {
    'gz-vector-field': GzVectorField;
  }
}
