import { Listeners } from '../../../core/model/listeners.js';
import { childOf, parsePointer } from '../../../core/model/pointer.js';
import { modelState } from '../../../core/model/shared-state.js';
import { identityKey, identityOf, isContainer } from '../../../core/model/snapshot/identity.js';
import type { EditorDocument } from '../../document/model/editor-document.js';

export type ThingFlag = 'hidden' | 'locked';

/** Where the outliners and the canvases of one document meet. None of it is data, or undone. */
export class ThingLink {
  /** Hears when a flag is set or cleared. */
  readonly changed = new Listeners();
  /** Hears the paths of the things that the user wants to see. */
  readonly frameRequests = new Listeners<readonly string[]>();
  readonly #store: EditorDocument;
  /** By identity, so that a flag follows its thing through moves, and through a delete and its undo. */
  readonly #flagged = { hidden: new Set<unknown>(), locked: new Set<unknown>() };

  constructor(store: EditorDocument) {
    this.#store = store;
  }

  /** While this is false, no handle is hidden or locked. */
  get hasFlags(): boolean {
    return this.#flagged.hidden.size + this.#flagged.locked.size > 0;
  }

  /** Whether a path is that of a hidden thing, or lies below one. */
  isHidden(path: string): boolean {
    return this.covers('hidden', path);
  }

  isLocked(path: string): boolean {
    return this.covers('locked', path);
  }

  covers(flag: ThingFlag, path: string): boolean {
    const flagged = this.#flagged[flag];
    if (flagged.size === 0) return false;
    let value = this.#store.value;
    return parsePointer(path).some((key) => flagged.has(identityKey((value = childOf(value, key)))));
  }

  /** Whether the thing at a path has the flag itself. */
  has(flag: ThingFlag, path: string): boolean {
    return this.#flagged[flag].has(identityKey(this.#store.get(path)));
  }

  set(flag: ThingFlag, paths: readonly string[], isOn: boolean): void {
    for (const path of paths) {
      const thing = this.#store.get(path);
      if (isContainer(thing)) this.#flagged[flag][isOn ? 'add' : 'delete'](identityOf(thing));
    }
    this.changed.emit();
  }
}

/** The link is stored on the document, so that the elements of two copies of the kit find the same one. */
export const thingLinkOf = /* @__PURE__ */ modelState('thing-link@1', (store: EditorDocument) => new ThingLink(store));
