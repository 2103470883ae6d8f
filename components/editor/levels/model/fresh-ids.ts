import type { Json } from '../../../core/model/json.js';
import { identityKey } from '../../../core/model/snapshot/identity.js';
import type { LevelObject } from './level.js';

/**
 * The objects that an edit has left without an id of their own: copies, and new ones that have none.
 * One that is cut and pasted keeps its id, so that references to it still hold.
 */
export function lackingOwnId(
  before: readonly LevelObject[],
  after: readonly LevelObject[],
  key: string,
): LevelObject[] {
  const oldIds = new Map(before.map(({ value }) => [identityKey(value), value[key]]));
  const isSettled = ({ value }: LevelObject): boolean =>
    oldIds.has(identityKey(value)) && oldIds.get(identityKey(value)) === value[key];
  const taken = new Set<Json | undefined>(after.filter(isSettled).map(({ value }) => value[key]));
  return after.filter((object) => {
    if (isSettled(object)) return false;
    const id = object.value[key];
    const lacks = !id || taken.has(id);
    taken.add(id);
    return lacks;
  });
}

/** A random UUID. `crypto.randomUUID` is missing on a page that is served over plain HTTP. */
export function newUuid(): string {
  const digits = [...crypto.getRandomValues(new Uint8Array(32))];
  return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (place) =>
    (place === 'x' ? digits.pop()! & 15 : 8 + (digits.pop()! & 3)).toString(16),
  );
}
