import { GzDocument } from '../document/document.js';
import { define } from '../foundation/define.js';

define('gz-document', GzDocument);

export { GzDocument };

declare global {
  interface HTMLElementTagNameMap {
    'gz-document': GzDocument;
  }
}
