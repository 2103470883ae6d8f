import type { EditorDocument } from '../../document/model/editor-document.js';
import { Listeners } from '../../../core/model/listeners.js';
import { modelState } from '../../../core/model/shared-state.js';
import type { Plane } from '../../../game/transform/model/projections.js';
import type { Space25D } from '../../../game/transform/model/space-25d.js';
import type { GizmoDriver } from './board.js';

/** What an inspector says about its gizmo. A canvas's own switch calls `choosePlane`. */
export interface LinkedDriver extends GizmoDriver {
  choosePlane(plane: Plane): void;
}

/** A 2.5D canvas, which shows the handles below `path`. */
export interface LinkedCanvas {
  readonly path: string;
  readonly space: Space25D;
}

/** One entry for each element of a kind, and the listeners that hear when an entry changes. */
export class Roster<Entry extends object> {
  readonly listeners = new Listeners();
  readonly #entries = new Map<object, Entry>();

  get entries(): Entry[] {
    return [...this.#entries.values()];
  }

  /** Lets an owner hear of the other roster's changes. Returns the function that stops, and takes its entry out of this one. */
  join(owner: object, other: Roster<object>, changed: () => void): () => void {
    const stop = other.listeners.add(changed);
    return () => {
      stop();
      this.set(owner, undefined);
    };
  }

  /** With no entry, the owner leaves. */
  set(owner: object, entry: Entry | undefined): void {
    if (JSON.stringify(entry) === JSON.stringify(this.#entries.get(owner))) return;
    if (entry) this.#entries.set(owner, entry);
    else this.#entries.delete(owner);
    this.listeners.emit();
  }
}

/** Where the transform inspectors and the 2.5D canvases of one document meet. None of it is data, or undone. */
export interface GizmoLink {
  readonly drivers: Roster<LinkedDriver>;
  readonly canvases: Roster<LinkedCanvas>;
}

/** The link is stored on the document, so that the elements of two copies of the kit find the same one. */
export const gizmoLinkOf = /* @__PURE__ */ modelState<EditorDocument, GizmoLink>('gizmo-link@1', () => ({
  drivers: new Roster(),
  canvases: new Roster(),
}));
