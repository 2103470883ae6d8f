import type { Json } from '../../../core/model/json.js';
import { parentPointer, valueAt } from '../../../core/model/pointer.js';
import type { Edit } from '../../document/model/edit.js';
import { followEdits } from '../../document/model/follow.js';

/** The path of a value that the user is editing, kept up to date while code moves list items around. */
export class FollowedPath {
  /** Undefined once the value has been removed. */
  current: string | undefined;
  #root: Json | undefined;

  constructor(path: string, root: Json | undefined) {
    this.current = path;
    this.#root = root;
  }

  /** Call it for every change of the document. True if that change moved or removed the value. */
  follow(edits: readonly Edit[], root: Json | undefined): boolean {
    const before = this.current;
    const [path] = before === undefined ? [] : followEdits([before], edits, this.#root, root);
    // A row that shows a default has no value of its own to lose, so it goes when its object becomes null.
    this.current = path && valueAt(root, parentPointer(path)) === null ? undefined : path;
    this.#root = root;
    return this.current !== before;
  }
}
