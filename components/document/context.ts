import { createContext } from '@lit/context';
import type { EditorDocument } from './model/editor-document.js';

export const documentContext = createContext<EditorDocument>('gizmokit/document@1');
