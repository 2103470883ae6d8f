// An edit makes a new version of each object and list on its path. All versions of one object have the same identity.
import { pageState } from '../shared-state.js';

/** In a table, since snapshots are frozen, plain JSON and pass from one document to another. */
const identities = /* @__PURE__ */ pageState('identities@1', () => new WeakMap<object, object>());

export const isContainer = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** A key that stands for every version of an object or list, also for those still to come. */
export function identityOf(container: object): object {
  let identity = identities().get(container);
  if (!identity) identities().set(container, (identity = {}));
  return identity;
}

/** Notes that `next` is a version of `previous`, and returns it. */
export function inheritIdentity<Container extends object>(next: Container, previous: unknown): Container {
  if (isContainer(previous)) identities().set(next, identityOf(previous));
  return next;
}

/** Like `identityOf`, but it stores nothing, so the key holds only until the next edit. A plain value is its own key. */
export const identityKey = (value: unknown): unknown => (isContainer(value) && identities().get(value)) || value;

export const isSameItem = (a: unknown, b: unknown): boolean => a === b || identityKey(a) === identityKey(b);
