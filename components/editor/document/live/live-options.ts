import type { Json } from '../../../core/model/json.js';

/** How a document and a game's object go together. Every `path` is a JSON Pointer into the document. */
export interface LiveOptions {
  /** Makes the game's instance for a new list item, or for another type of a polymorphic field. With `undefined`, plain data is used. */
  create?(path: string, value: Json): unknown;
  /** Told of such an instance that has left the game's object. */
  destroy?(path: string, instance: unknown): void;
  /** The document's form of what the game holds at `path`, or `undefined` where the two have one shape. */
  read?(path: string, live: unknown): unknown;
  /** What the game is to hold at `path`, or `undefined` where the two have one shape. Return `live` if you changed it in place. */
  write?(path: string, value: Json, live: unknown): unknown;
  /** Also shows what the game changes, with no undo step and without saving it. */
  watch?: boolean;
}
