import { createContext } from '@lit/context';
import type { Json } from './model/json.js';

/** What an element in a game reads of an `EditorDocument` above it. */
export interface ReadableDocument {
  readonly value: Json | undefined;
  /** Calls back after every change. Returns the function that unsubscribes. */
  watch(listener: () => void): () => void;
}

export const documentContext = createContext<ReadableDocument>('gizmokit/document@1');
