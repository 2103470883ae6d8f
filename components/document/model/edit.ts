// The four changes that a document knows. They are plain data, because drafts store them.
import type { Json } from '../../foundation/model/json.js';
import { pairingOf, type Pairing } from './pair-items.js';

/** `position` is where a key goes among an object's keys, so that an undo gives the same text back. */
export type Edit =
  | {
      readonly op: 'set';
      readonly path: string;
      readonly value: Json | undefined;
      /** With the root: the text of a file, which the edits after this one change. */
      readonly text?: string;
      /** Which items of the value's lists continue which old ones, so that their comments go with them. */
      readonly pairing?: Pairing;
    }
  | {
      readonly op: 'add';
      readonly path: string;
      readonly value: Json;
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
      readonly leave?: Json;
    };

/** The edit that replaces one version of a value with another. */
export function setEdit(path: string, before: Json | undefined, value: Json | undefined): Edit {
  const pairing = pairingOf(before, value);
  return { op: 'set', path, value, ...(pairing && { pairing }) };
}
