// Lets a view or the validator learn which children of a container an edit replaced, without comparing them all.
import { exactAt, exactEqual, type ExactJson } from '../../../core/model/snapshot/long-integers.js';

interface Revision {
  /** Weak, so that a long run of edits leaves no long chain behind. */
  readonly previous?: WeakRef<Revision>;
  readonly keys?: ReadonlySet<string>;
}

const revisions = /* @__PURE__ */ new WeakMap<object, Revision>();

/** Notes that `after` is `before` with other values at some keys that both have. */
export function noteRevision(before: object, after: object, keys: ReadonlySet<string>): void {
  const previous = revisions.get(before) ?? {};
  revisions.set(before, previous).set(after, { previous: new WeakRef(previous), keys });
}

/** The only keys at which two containers can differ. Nothing if that is unknown, or if keys came or went. */
export function changedKeys(before: unknown, after: unknown): Set<string> | undefined {
  const keys = new Set<string>();
  if (before === after) return keys;
  const start = revisions.get(before as object);
  let revision = revisions.get(after as object);
  while (start && revision !== start && revision?.keys) {
    for (const key of revision.keys) keys.add(key);
    revision = revision.previous?.deref();
  }
  return start && revision === start ? keys : undefined;
}

/** Whether a container came from another by edits of its children. */
export const isRevised = (container: object): boolean => revisions.get(container)?.keys !== undefined;

/** Like `exactEqual`, but between two revisions of a value it compares only what was edited. */
export function snapshotsEqual(before: ExactJson | undefined, after: ExactJson | undefined): boolean {
  const keys = changedKeys(before, after);
  if (!keys) return exactEqual(before, after);
  return [...keys].every((key) => snapshotsEqual(exactAt(before, key), exactAt(after, key)));
}
