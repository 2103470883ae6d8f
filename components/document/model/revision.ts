// Lets a view or the validator learn which children of a container an edit replaced, without comparing them all.
import { jsonEqual } from '../../foundation/model/json.js';

interface Revision {
  /** Weak, so that a long run of edits leaves no long chain behind. */
  readonly previous?: WeakRef<Revision>;
  readonly key?: string;
}

const revisions = /* @__PURE__ */ new WeakMap<object, Revision>();

/** Notes that `after` is `before` with another value at a key that both have. */
export function noteRevision<Container extends object>(before: object, after: Container, key: string): Container {
  const previous = revisions.get(before) ?? {};
  revisions.set(before, previous).set(after, { previous: new WeakRef(previous), key });
  return after;
}

/** The only keys at which two containers can differ. Nothing if that is unknown, or if keys came or went. */
export function changedKeys(before: unknown, after: unknown): Set<string> | undefined {
  const keys = new Set<string>();
  if (before === after) return keys;
  const start = revisions.get(before as object);
  let revision = revisions.get(after as object);
  while (start && revision !== start && revision?.key !== undefined) {
    keys.add(revision.key);
    revision = revision.previous?.deref();
  }
  return start && revision === start ? keys : undefined;
}

/** Whether a container came from another by an edit of one child. */
export const isRevised = (container: object): boolean => revisions.get(container)?.key !== undefined;

/** Like `jsonEqual`, but between two revisions of a value it compares only what was edited. */
export function snapshotsEqual(before: unknown, after: unknown): boolean {
  const keys = changedKeys(before, after);
  const at = (container: unknown, key: string): unknown => (container as Record<string, unknown>)[key];
  return keys ? [...keys].every((key) => snapshotsEqual(at(before, key), at(after, key))) : jsonEqual(before, after);
}
