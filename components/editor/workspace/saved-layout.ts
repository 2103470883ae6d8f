// Keeps a workspace's layout in `localStorage`. Where that is blocked or full, the layout lasts until the page is left.
import { readStored, storedText, type StoredWorkspace } from './model/stored-layout.js';

const keyOf = (persist: string): string => `gizmokit/workspace/${persist}`;

export function loadWorkspace(persist: string): StoredWorkspace {
  try {
    return readStored(persist ? localStorage.getItem(keyOf(persist)) : null);
  } catch {
    return readStored(null);
  }
}

export function storeWorkspace(persist: string, change: Partial<StoredWorkspace>): void {
  try {
    if (persist) localStorage.setItem(keyOf(persist), storedText({ ...loadWorkspace(persist), ...change }));
  } catch {
    // No work is lost with a layout.
  }
}
