import { createContext } from '@lit/context';
import type { EditorDocument } from '../editor/document/model/editor-document.js';

export const documentContext = createContext<EditorDocument>('gizmokit/document@1');
