import type { GzElement } from '../../../core/element.js';
import type { Json } from '../../../core/model/json.js';
import { Listeners } from '../../../core/model/listeners.js';
import { valueAt } from '../../../core/model/pointer.js';
import { modelState } from '../../../core/model/shared-state.js';
import { PendingText } from '../../../core/typing.js';
import { Drafts } from '../drafts/drafts.js';
import type { EditorDocument } from '../model/editor-document.js';
import { snapshotsEqual } from '../model/revision.js';
import { lastingUrl, type FileState } from './file-state.js';
import type { Membership } from './membership.js';
import { Notices } from './notices.js';
import { RemoteOrigins } from './remote-origins.js';
import { Saves } from './saves.js';
import type { DocumentWorkspace, ReplaceOptions, SessionState, Source } from './session-state.js';

/**
 * Everything about a document that is not its data: its file, its saves, its drafts and its open questions. It lasts as
 * long as the document does. Elements join it and leave it, and none of them owns it.
 */
export class DocumentSession implements SessionState {
  /** Told when anything here changes. */
  readonly listeners = new Listeners();
  readonly notices = new Notices(() => this.listeners.emit());
  /** The text that the user is typing into one of the document's fields. */
  readonly typing = new PendingText();
  readonly remoteOrigins = new RemoteOrigins(this);
  readonly saves: Saves;
  readonly drafts: Drafts;
  source: Source;
  /** The data that the file is known to hold. */
  savedValue: Json | undefined;
  /** Set by the workspace, which tells the `listeners` when it comes, goes, opens or closes. */
  workspace?: DocumentWorkspace;
  readonly #members = new Map<GzElement, Membership>();
  #state: FileState = {};

  constructor(readonly store: EditorDocument) {
    this.savedValue = store.ownValue;
    this.source = { data: store.ownValue };
    this.saves = new Saves(this);
    this.drafts = new Drafts(this);
    store.beforeReset = () => this.#keepWork();
    let { selection } = store;
    store.watch((change) => {
      const isNewSelection = change.cause === 'state' && selection !== store.selection;
      selection = store.selection;
      if (isNewSelection) this.typing.finish();
      if (change.cause === 'reset') {
        this.saves.dataReplaced();
      }
      // A page may call `markSaved` itself.
      const isSaved = change.cause === 'state' && !store.dirty && !this.saves.isInDoubt;
      if (change.cause === 'reset' || isSaved) this.savedValue = store.ownValue;
      this.drafts.documentChanged(change);
    });
  }

  get state(): FileState {
    return this.#state;
  }

  set state(state: FileState) {
    this.#state = state;
    this.listeners.emit();
  }

  /** The elements on the page that show the document, in the order in which they joined. */
  get members(): Membership[] {
    return [...this.#members.values()];
  }

  /** The element that fires the document's own events, such as the `change` after an undo. */
  get eventSource(): GzElement | undefined {
    return this.members.find(({ holdsDocument }) => holdsDocument)?.element;
  }

  /** Whether the document holds edits that no file is known to hold. Data made from a sprite sheet is dirty without any. */
  get hasUnsavedWork(): boolean {
    const { store } = this;
    const isEdited = (): boolean => store.canUndo || !snapshotsEqual(this.savedValue, store.ownValue);
    return store.ownValue !== undefined && (store.dirty || this.saves.isInDoubt) && isEdited();
  }

  /** Adds an element, or takes note of its new settings. */
  join(membership: Membership): void {
    const isNew = !this.#members.has(membership.element);
    this.#members.set(membership.element, membership);
    this.drafts.configure();
    if (isNew) this.#placeNotices();
  }

  leave(element: GzElement): void {
    if (!this.#members.delete(element)) return;
    if (this.#members.size === 0) this.drafts.leftPage();
    this.#placeNotices();
  }

  /** The element in which the user can see a message: the preferred one if possible. */
  visibleElement(preferred = this.eventSource): GzElement | undefined {
    const elements = this.members.map(({ element }) => element);
    const candidates = preferred && elements.includes(preferred) ? [preferred, ...elements] : elements;
    return candidates.find((element) => element.checkVisibility()) ?? candidates[0];
  }

  /** Throws if an editor of the document could not edit its branch of this data. */
  checkData(data: Json | undefined): void {
    for (const { checkBranch, path } of this.members) checkBranch(valueAt(data, path));
  }

  /** Notes that a file has been asked for. The data stays until that file arrives. */
  request(src: string, url: string | undefined): void {
    if (lastingUrl(url) && this.store.ownValue === undefined) this.source = { url: url! };
    this.state = { ...this.#state, src, loading: Boolean(src) };
  }

  /** Replaces the data and clears the history. Typed text and unsaved work go into a draft of the data that is left. */
  replace(value: Json | undefined, file: FileState, text: string | undefined, options: ReplaceOptions = {}): void {
    this.store.reset(value, text, () => {
      this.#keepWork(options.offerWork);
      if (options.source) this.source = options.source;
      if (file.isFromUser) this.remoteOrigins.forget();
      this.state = { ...file, src: this.#state.src };
    });
  }

  /** Takes the file that a `src` named. */
  loaded(value: Json, file: FileState & { url: string }): void {
    this.replace(value, file, file.text, { source: lastingUrl(file.url) ? { url: file.url } : { data: value } });
  }

  /** Tells the page of a change that no single editor made, such as an undo or an opened file. */
  announceChange(): void {
    this.eventSource?.dispatchEvent(new Event('change', { bubbles: true, composed: true }));
  }

  saveEnded(): void {
    void this.drafts.keepNow();
    this.listeners.emit();
  }

  #keepWork(offerIt = false): void {
    this.typing.finish();
    this.drafts.setAside(offerIt ? 'offer' : undefined);
  }

  #placeNotices(): void {
    if (this.notices.entries.length > 0) this.listeners.emit();
  }
}

export const sessionOf = /* @__PURE__ */ modelState('session@1', (store: EditorDocument) => new DocumentSession(store));
