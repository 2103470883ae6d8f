import { jsonEqual, type Json, type JsonObject } from '../../../core/model/json.js';
import { identityKey } from '../../../core/model/snapshot/identity.js';
import { vectorAxes } from '../../document/schema/vector-axes.js';
import { changedObjects, EDITOR_OBJECTS, type ObjectChange, type ObjectRule } from './changed-objects.js';
import { levelKindOf } from './recognise.js';

/** A file that is read again has new objects with the old ids. */
const BY_ID: ObjectRule = { ...EDITOR_OBJECTS, keyOf: (value) => value.iid || value.id || identityKey(value) };

/** In a game's own format: each top-level object, and each object in a list but the points of an inner one. */
const OWN_FORMAT: ObjectRule = {
  reaches: () => true,
  isObject: (path: string, value: JsonObject) =>
    /^\/[^/]*(\/\d+)?$/.test(path) || (/\/\d+$/.test(path) && !vectorAxes(value)),
  keyOf: identityKey,
};

/** What a game that shows one version of a level has to change to show another. */
export function changesToPlace(before: Json | undefined, after: Json | undefined): ObjectChange[] {
  const changes = changedObjects(before, after, levelKindOf(after ?? before) ? BY_ID : OWN_FORMAT);
  return changes.filter((change) => !jsonEqual(change.before, change.after));
}
