import type { EditorDocument } from './model/editor-document.js';
import { sessionOf, type DocumentSession } from './files/session.js';

export function fileOf(store: EditorDocument): Pick<DocumentSession, 'state' | 'listeners'> {
  return sessionOf(store);
}
