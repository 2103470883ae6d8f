import type { GzElement } from '../../../core/element.js';
import type { Json } from '../../../core/model/json.js';
import type { Listeners } from '../../../core/model/listeners.js';
import type { PendingText } from '../../../core/typing.js';
import type { EditorDocument } from '../model/editor-document.js';
import type { FileState } from './file-state.js';
import type { Membership } from './membership.js';
import type { Notices } from './notices.js';

/** How a page gives a document its data: by a URL, or as the data itself. The next visit gives it the same way. */
export type Source = { readonly url: string } | { readonly url?: undefined; readonly data: Json | undefined };

export interface ReplaceOptions {
  /** Left out if the user opened the data, and not the page. */
  readonly source?: Source;
  /** Offers the unsaved work back at once. Otherwise it is offered when its file is next opened. */
  readonly offerWork?: boolean;
}

/** What a document asks of the `<gz-workspace>` that it is in. */
export interface DocumentWorkspace {
  /** While it is open, it has the shortcuts of its documents, and shows their questions and failed saves. */
  readonly open: boolean;
}

/** What the saves and the drafts of a `DocumentSession` use of it. That class describes each member. */
export interface SessionState {
  readonly store: EditorDocument;
  readonly listeners: Listeners;
  readonly notices: Notices;
  readonly typing: PendingText;
  readonly members: readonly Membership[];
  readonly eventSource: GzElement | undefined;
  readonly source: Source;
  readonly hasUnsavedWork: boolean;
  readonly workspace?: DocumentWorkspace;
  state: FileState;
  savedValue: Json | undefined;
  visibleElement(preferred?: GzElement): GzElement | undefined;
  checkData(data: Json | undefined): void;
  replace(value: Json | undefined, file: FileState, text: string | undefined, options?: ReplaceOptions): void;
  announceChange(): void;
  saveEnded(): void;
}
