import type { GzElement } from '../../../core/element.js';
import type { Json } from '../../../core/model/json.js';

/** A dropped file is for the editor under it. A picked file is for the whole document, unless it fits only the editor. */
export type OpenedBy = 'drop' | 'pick';

/** What an element tells the session of the document that it shows. */
export interface Membership {
  readonly element: GzElement;
  /** Whether the document is the element's own, or was set as its `store`, and does not come from a provider. */
  readonly holdsDocument: boolean;
  /** The branch that the element edits. */
  readonly path: string;
  readonly isToolbar?: boolean;
  readonly persist?: string;
  readonly noDrafts?: boolean;
  /** Whether the element has a schema, or has asked for one. */
  bringsSchema(): boolean;
  /** Resolves once the element's requests for its data and its schema have ended. */
  requestsEnded(): Promise<unknown>;
  /** Throws if the element cannot edit this data as its branch. */
  checkBranch(data: Json | undefined): void;
  /** Set on an element that opens sprite sheets, with their pictures and sounds. */
  readonly openArt?: (files: readonly File[], openedBy: OpenedBy) => Promise<void>;
}
