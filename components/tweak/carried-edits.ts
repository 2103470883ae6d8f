// Vite reloads the whole page for a module that accepts no hot update. Unsaved edits go through that in sessionStorage.
// They are a draft too, so nothing is lost if they cannot be carried.
import { jsonEqual, type Json } from '../core/model/json.js';

export interface CarriedEdits {
  /** What the file held. */
  readonly saved: Json;
  readonly edited: Json;
}

const keyOf = (name: string): string => `gizmokit/tweak/${name}`;

export function carryEdits(name: string, edits: CarriedEdits): void {
  sessionStorage.setItem(keyOf(name), JSON.stringify(edits));
}

/** Gives them once. If the file has changed since, it gives nothing, and the user is offered the draft. */
export function takeCarriedEdits(name: string, saved: Json): CarriedEdits | undefined {
  try {
    const edits = JSON.parse(sessionStorage.getItem(keyOf(name)) ?? 'null') as CarriedEdits | null;
    sessionStorage.removeItem(keyOf(name));
    return edits && jsonEqual(edits.saved, saved) ? edits : undefined;
  } catch {
    // A worker has no sessionStorage, and a sandboxed frame may not use it.
    return undefined;
  }
}
