// The four changes that a document knows. They are plain data, because drafts store them.
import type { Json } from '../../../core/model/json.js';
import type { Digits, ExactJson } from '../../../core/model/snapshot/long-integers.js';

/**
 * `position` is where a key goes among an object's keys, so that an undo gives the same text back.
 * `digits` has the true digits of the long integers in `value`.
 */
export type Edit =
  | {
      readonly op: 'set';
      readonly path: string;
      readonly value: Json | undefined;
      readonly digits?: Digits;
      /** With the root: the text of a file, which the edits after this one change. */
      readonly text?: string;
      /** With an object or list in the place of another: the same change as small edits, which keep comments on their items. */
      readonly parts?: readonly TextEdit[];
    }
  | {
      readonly op: 'add';
      readonly path: string;
      readonly value: Json;
      readonly digits?: Digits;
      readonly position?: number;
      /** Where the value's text is taken from. */
      readonly copyOf?: string;
    }
  | { readonly op: 'remove'; readonly path: string }
  | {
      readonly op: 'move';
      readonly from: string;
      readonly path: string;
      readonly position?: number;
      /** What takes the moved value's place. It undoes a move that overwrote something. */
      readonly leave?: ExactJson;
    };

/** An edit as a file's text takes it. It is plain data, since a draft stores it. */
export type TextEdit =
  | Edit
  /** Reorders a list's items from `start` on. `order` has their former places, counted from `start`. */
  | { readonly op: 'order'; readonly path: string; readonly start: number; readonly order: readonly number[] }
  /** Gives a list of numbers these numbers, place by place. */
  | { readonly op: 'numbers'; readonly path: string; readonly value: readonly number[] };
