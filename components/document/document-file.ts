import type { EditorDocument } from './model/editor-document.js';
import { sessionOf, type DocumentSession } from './session/session.js';

export function fileOf(store: EditorDocument): Pick<DocumentSession, 'state' | 'listeners'> {
  return sessionOf(store);
}
