import { isArray, isObject, type Json, type JsonObject } from '../../../core/model/json.js';
import { childOf, childPointer } from '../../../core/model/pointer.js';
import { identityKey, isContainer } from '../../../core/model/snapshot/identity.js';
import { changedKeys } from '../../document/model/revision.js';
import type { LevelObject } from './level.js';

/** An object that an edit added, changed, moved or removed. */
export interface ObjectChange {
  readonly before?: LevelObject;
  readonly after?: LevelObject;
}

/** Tells the objects of a level from the rest of its data. */
export interface ObjectRule {
  /** Whether there may be objects at a path, or below it. */
  reaches(path: string): boolean;
  isObject(path: string, value: JsonObject): boolean;
  /** What is the same for all versions of an object. */
  keyOf(value: JsonObject): unknown;
}

/** Tiled's objects and LDtk's entities. */
export const EDITOR_OBJECTS: ObjectRule = {
  reaches: (path) =>
    /^(\/(layers|worlds|levels|layerInstances)(\/\d+)?)*(\/(objects|entityInstances)(\/\d+)?)?$/.test(path),
  isObject: (path) => /\/(objects|entityInstances)\/\d+$/.test(path),
  keyOf: identityKey,
};

/** Every Tiled object or LDtk entity of a level, in the order of the file. */
export function objectsBelow(root: Json | undefined): LevelObject[] {
  return changedObjects(undefined, root).map(({ after }) => after!);
}

/** Compares two versions of a level, and gives the removed objects first. It skips the branches that both share. */
export function changedObjects(
  before: Json | undefined,
  after: Json | undefined,
  rule = EDITOR_OBJECTS,
): ObjectChange[] {
  const olds = new Map<unknown, LevelObject[]>();
  const news: LevelObject[] = [];
  const visit = (path: string, old: Json | undefined, next: Json | undefined): void => {
    if (!rule.reaches(path)) return;
    if (isObject(old) && rule.isObject(path, old))
      olds.set(rule.keyOf(old), [...(olds.get(rule.keyOf(old)) ?? []), { path, value: old }]);
    if (isObject(next) && rule.isObject(path, next)) news.push({ path, value: next });
    for (const key of changedKeys(old, next) ?? new Set([...keysOf(next), ...keysOf(old)])) {
      const [was, is] = [childOf(old, key), childOf(next, key)];
      if (was !== is && (isContainer(was) || isContainer(is))) visit(childPointer(path, key), was, is);
    }
  };
  visit('', before, after);
  const changes = news.map((object) => ({ before: olds.get(rule.keyOf(object.value))?.shift(), after: object }));
  return [...[...olds.values()].flat().map((old) => ({ before: old })), ...changes];
}

const keysOf = (value: Json | undefined): string[] => (isArray(value) || isObject(value) ? Object.keys(value) : []);

/** Whether a change may have left two objects with one id. */
export function bringsId({ before, after }: ObjectChange, key: string): boolean {
  return after !== undefined && (!before || before.value[key] !== after.value[key]);
}
