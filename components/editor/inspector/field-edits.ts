import type { ReactiveElement } from 'lit';
import type { Json } from '../../core/model/json.js';
import { cancelDragsWithin } from '../../core/pointer/drag.js';
import type { EditSession } from '../document/edit-session.js';
import type { DocumentChange } from '../document/model/editor-document.js';
import { FollowedPath } from './model/followed-path.js';
import { entryAt } from './row-context.js';

interface FieldEdit {
  readonly field: Element;
  readonly session: EditSession;
  readonly path: FollowedPath;
}

/** The running edits of an inspector's fields, such as a scrub or a held key. Each belongs to the value that it began on. */
export class FieldEdits {
  readonly #host: ReactiveElement;
  readonly #edits = new WeakMap<Element, FieldEdit>();
  #latest?: FieldEdit;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  /** The field's running session. If it has none, `begin` starts one on the document whose value is `root`. */
  sessionOf(field: Element, root: Json | undefined, begin: () => EditSession): EditSession {
    let edit = this.#edits.get(field);
    if (!edit) {
      edit = { field, session: begin(), path: new FollowedPath(entryAt(field)?.row.path ?? '', root) };
      this.#edits.set(field, (this.#latest = edit));
    }
    return edit.session;
  }

  /** Forgets the field's session, and returns it for the caller to end. */
  take(field: Element): EditSession | undefined {
    const edit = this.#edits.get(field);
    this.#edits.delete(field);
    if (edit === this.#latest) this.#latest = undefined;
    return edit?.session;
  }

  /** Call it for every change of the document. It ends an edit whose row then shows another item. */
  follow({ edits }: DocumentChange, root: Json | undefined): void {
    const edit = this.#latest;
    if (edit?.path.follow(edits, root)) void this.#host.updateComplete.then(() => this.#endIfDisplaced(edit));
  }

  #endIfDisplaced({ field, session, path }: FieldEdit): void {
    if (!session.open || (field.isConnected && entryAt(field)?.row.path === path.current)) return;
    // The ended session stays the field's own until the field ends too, so its further input changes nothing.
    if (path.current === undefined) session.cancel();
    else session.commit();
    cancelDragsWithin(this.#host);
  }
}
