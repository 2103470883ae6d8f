// Finds the objects and lists that an edit changed, with their schemas.
import type { EditedValue } from '../../../core/model/follow-up.js';
import { isArray, type Json, type JsonArray, type JsonObject } from '../../../core/model/json.js';
import { childOf, childPointer } from '../../../core/model/pointer.js';
import { identityKey, isContainer, isSameItem } from '../../../core/model/snapshot/identity.js';
import { changedKeys } from '../model/revision.js';
import type { SchemaNode } from './schema-node.js';

type Container = JsonObject | JsonArray;

export interface EditedPlace extends EditedValue {
  /** Narrowed to the value. */
  readonly node: SchemaNode;
}

/** Inner values come before those around them. Branches that no schema describes are left out. */
export function editedValues(root: SchemaNode, before: Json | undefined, after: Json | undefined): EditedPlace[] {
  const displaced = new Map<unknown, Json>();
  noteDisplaced(before, after, displaced);

  const found: EditedPlace[] = [];
  const visit = (declared: SchemaNode, path: string, inPlace: Json | undefined, value: Json | undefined): void => {
    if (!isContainer(value) || declared.parts.length === 0) return;
    const standsIn = isSameItem(inPlace, value) || !displaced.has(identityKey(value));
    const old = standsIn ? inPlace : displaced.get(identityKey(value));
    if (old === value) return;
    const node = declared.narrow(value);
    for (const key of keysToVisit(old, value)) {
      const [oldChild, child] = [childOf(old, key), childOf(value, key)];
      if (oldChild === child || !isContainer(child)) continue;
      // An item that is new to a list pushes another aside, and does not take its place.
      const counterpart = isArray(value) && !isSameItem(oldChild, child) ? undefined : oldChild;
      visit(node.child(isArray(value) ? Number(key) : key), childPointer(path, key), counterpart, child);
    }
    found.push({ node, path, value, before: old });
  };
  visit(root, '', before, after);
  return found;
}

/** Notes, by identity, the values that are no longer where they were. They have moved, or are gone. */
function noteDisplaced(before: Json | undefined, after: Json | undefined, displaced: Map<unknown, Json>): void {
  if (before === after || !isContainer(before)) return;
  for (const key of keysToVisit(after, before, changedKeys(before, after))) {
    const [old, next] = [childOf(before, key), childOf(after, key)];
    if (old === next || !isContainer(old)) continue;
    if (isSameItem(old, next)) noteDisplaced(old, next, displaced);
    else displaced.set(identityKey(old), old);
  }
}

function keysToVisit(other: Json | undefined, value: Container, known = changedKeys(other, value)): Iterable<string> {
  return known ?? Object.keys(value);
}
