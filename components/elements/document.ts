import { GzDocument } from '../editor/document/document.js';
import { define } from '../core/define.js';

define('gz-document', GzDocument);

export { GzDocument };

declare global {
  interface HTMLElementTagNameMap {
    'gz-document': GzDocument;
  }
}
