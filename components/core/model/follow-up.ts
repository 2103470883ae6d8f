import type { Json, JsonArray, JsonObject } from './json.js';

/** An object or a list that a user has edited, at any depth, or has added. */
export interface EditedValue {
  readonly path: string;
  readonly value: JsonObject | JsonArray;
  /** The same value before the edit, wherever it was then. A new, copied or pasted value has none. */
  readonly before: Json | undefined;
}

/** What a follow-up uses of an `EditorDocument`. */
export interface FollowUpDocument {
  get(pointer: string): Json | undefined;
  set(pointer: string, value: unknown): void;
  remove(pointer: string): void;
}

/**
 * Keeps derived data in step with a user's edit. A schema holds one under `x-follow-up`. Its edits join the user's, so
 * listeners never see the one without the other. Inner values are followed up first, and a follow-up starts no others.
 */
export type FollowUp = (edited: EditedValue, store: FollowUpDocument) => void;
