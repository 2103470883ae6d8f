import type { Json } from '../../core/model/json.js';
import type { DocumentChange, UserGesture } from './model/change.js';
import type { EditorDocument } from './model/editor-document.js';
import { snapshotsEqual } from './model/revision.js';

/** A user's edit, from its first movement to its end: one undo step, with the `input` and `change` that tell of it. */
export class EditSession {
  readonly #host: HTMLElement;
  readonly #store: EditorDocument;
  readonly #gesture: UserGesture;
  readonly #start: Json | undefined;
  readonly #running: Set<EditSession>;

  /** @param running The host's sessions. This one is among them until it ends. */
  constructor(host: HTMLElement, store: EditorDocument, label: string, running: Set<EditSession>) {
    this.#host = host;
    this.#store = store;
    this.#start = store.value;
    this.#gesture = store.beginUserGesture(label);
    this.#running = running.add(this);
  }

  /** False once it has ended, which replacing the data does too. */
  get open(): boolean {
    return this.#gesture.isOpen();
  }

  /** Whether a change is this session's own. What a listener edits in answer to it is not. */
  made(change: DocumentChange): boolean {
    return change.gesture === this.#gesture;
  }

  /** Makes some of the session's edits. If they throw, the session is cancelled. */
  update(change: (store: EditorDocument) => void): void {
    if (!this.open) return;
    try {
      this.#announcingInput(() => change(this.#store));
    } catch (error) {
      this.cancel();
      throw error;
    }
  }

  commit(): void {
    if (!this.#running.delete(this)) return;
    this.#gesture.run(() => this.#gesture.commit());
    if (!snapshotsEqual(this.#start, this.#store.value)) this.#fire('change');
  }

  /** Takes back the session's own edits. That fires `input`, so that whoever followed the edit follows it back. */
  cancel(): void {
    if (this.#running.delete(this)) this.#announcingInput(() => this.#gesture.cancel());
  }

  #announcingInput(work: () => void): void {
    const before = this.#store.value;
    this.#gesture.run(work);
    if (this.#store.value !== before) this.#gesture.tell(() => this.#fire('input'));
  }

  #fire(type: 'input' | 'change'): void {
    this.#host.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  }
}
