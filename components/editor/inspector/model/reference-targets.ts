import { jsonEqual, type Json } from '../../../core/model/json.js';
import { childOf } from '../../../core/model/pointer.js';
import { itemName } from '../../document/model/item-name.js';
import type { EditorDocument } from '../../document/model/editor-document.js';
import { changedKeys } from '../../document/model/revision.js';
import { namesIn } from '../../document/schema/references.js';

/** The names that the dropdowns of `x-refers-to` offer. They lie outside the rows that show them. */
export class ReferenceTargets {
  readonly #targets = new Map<string, { value: Json | undefined; readonly names: readonly string[] }>();

  namesFor(store: EditorDocument, path: string, refersTo: string): readonly string[] {
    const target = store.schemas.targetOf(path, refersTo);
    const value = store.get(target);
    if (!this.#targets.has(target)) this.#targets.set(target, { value, names: [...namesIn(value)].filter(Boolean) });
    return this.#targets.get(target)!.names;
  }

  /** False once after the names of a target have changed. The rows then have to render again. */
  areCurrent(store: EditorDocument): boolean {
    const count = this.#targets.size;
    for (const [target, known] of this.#targets) {
      const value = store.get(target);
      if (!hasSameNames(known.value, value)) this.#targets.delete(target);
      known.value = value;
    }
    return this.#targets.size === count;
  }
}

/** After a drag it looks only at the items that were edited. */
function hasSameNames(before: Json | undefined, after: Json | undefined): boolean {
  const edited = changedKeys(before, after);
  if (!edited) return jsonEqual([...namesIn(before)], [...namesIn(after)]);
  const nameAt = (list: Json | undefined, key: string): unknown => {
    const item = childOf(list, key);
    return typeof item === 'string' ? item : itemName(item);
  };
  return [...edited].every((key) => nameAt(before, key) === nameAt(after, key));
}
