import type { Issue, Json, JsonSchema } from '../../../core/model/json.js';
import type { KitType } from '../../../core/model/kit-type.js';

/** What an editor brings to its branch of a document. */
export interface Attachment {
  readonly path: string;
  /** The user's schema for the branch. */
  readonly schema?: JsonSchema;
  /** The schema of the editor's own format. */
  readonly format?: JsonSchema;
  /** They join the open sets of the whole document. */
  readonly types?: readonly KitType[];
  /** Finds what a schema cannot say. Its paths count from the branch. */
  readonly check?: (value: Json) => readonly Issue[];
}
