import type { EditorDocument } from '../document/model/editor-document.js';
import type { Cursor } from './model/cursor.js';
import type { Outline } from './model/outline.js';
import type { Texts } from './strings.js';

/** What the pieces of an outliner ask of its element. */
export interface OutlinerHost {
  outline(): Outline;
  cursor(): Cursor;
  texts(): Texts;
  /** One undo step. */
  edit(label: string, change: (store: EditorDocument) => void): void;
  announce(text: string): void;
  requestUpdate(): void;
}
