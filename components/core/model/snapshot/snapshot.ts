import { fault, say } from '../message.js';
import { isArray, isObject, type Json, type JsonArray, type JsonObject } from '../json.js';
import { childOf, formatPointer, parsePointer } from '../pointer.js';
import { inheritIdentity, isContainer } from './identity.js';
import { MAX_DEPTH } from '../../load/model/limits.js';
import { digitsAt, isLong, keysIn, noteDigits } from './long-integers.js';
import { pairGiven } from './pair-items.js';

/** The snapshots that were made as a whole document, which a document can take without another copy. */
const wholes = /* @__PURE__ */ new WeakSet<object>();

/**
 * A frozen copy of a value, for the place `path` in a document. Branches that equal those of `previous` are taken from
 * it, so an equal value gives `previous` itself. The other branches keep the identity of those that they replace, and
 * list items that of the item they are paired with. A bigint becomes a number, whose digits are noted.
 * What JSON cannot hold is refused with its path.
 */
export function toSnapshot(value: unknown, path = '', previous?: Json): Json {
  if (path === '' && previous === undefined && wholes.has(value as object)) return value as Json;
  const keys = parsePointer(path);
  const ancestors = new Set<object>();

  const refuse = (what: string): never => {
    throw fault(
      TypeError,
      say('{+path} is {+what}, which JSON cannot hold.', { path: formatPointer(keys) || 'The value', what }),
    );
  };

  const copyChild = (child: unknown, key: string | number, old: Json | undefined): Json => {
    // Most values are such, and need no path. JSON has no -0.
    if (typeof child === 'string' || Number.isFinite(child)) return (child === 0 ? 0 : child) as Json;
    keys.push(String(key));
    const result = copy(child, old);
    keys.pop();
    return result;
  };

  const copyList = (list: readonly unknown[], old: Json | undefined): Json => {
    const pairs = isArray(old) && old.some(isContainer) ? pairGiven(old, list) : undefined;
    const items = Array.from(list, (item, index) =>
      copyChild(item, index, pairs && (old as JsonArray)[pairs[index] ?? -1]),
    );
    const same = isArray(old) && old.length === items.length && items.every((item, index) => item === old[index]);
    return same && hasDigitsOf(old, list) ? old : seal(items, list, old);
  };

  const copyObject = (object: object, old: Json | undefined): Json => {
    const entries: [string, Json][] = [];
    for (const key of Object.keys(object)) {
      const child = (object as Record<string, unknown>)[key];
      if (child !== undefined) entries.push([key, copyChild(child, key, childOf(old, key))]);
    }
    const same =
      isObject(old) &&
      Object.keys(old).length === entries.length &&
      entries.every(([key, child]) => child === childOf(old, key));
    // fromEntries defines its keys, so "__proto__" stays data.
    return same && hasDigitsOf(old, object) ? old : seal(Object.fromEntries(entries), object, old);
  };

  const copy = (given: unknown, old: Json | undefined): Json => {
    if (given === old && old !== undefined) return old;
    // Before `toJSON`, which many programs give to bigints.
    if (typeof given === 'bigint') return copy(Number(given), old);
    const source = hasToJson(given) ? given.toJSON() : given;
    if (source === null || typeof source === 'string' || typeof source === 'boolean') return source;
    if (typeof source === 'number') return Number.isFinite(source) ? source + 0 : refuse(String(source));
    if (typeof source !== 'object') return refuse(source === undefined ? 'undefined' : `a ${typeof source}`);
    if (ancestors.has(source)) return refuse('a cycle');
    if (keys.length >= MAX_DEPTH)
      throw fault(RangeError, say('The data is nested more than {limit} levels deep.', { limit: MAX_DEPTH }));
    const kind = Object.prototype.toString.call(source).slice('[object '.length, -1);
    if (kind !== 'Object' && kind !== 'Array') return refuse(`a ${kind}`);

    ancestors.add(source);
    const result = Array.isArray(source) ? copyList(source, old) : copyObject(source, old);
    ancestors.delete(source);
    return result;
  };

  const snapshot = copy(value, previous);
  if (path === '' && snapshot instanceof Object) wholes.add(snapshot);
  return snapshot;
}

/** For each long number among a copy's own values, the digits that its source has. */
function givenDigits(copy: object, source: object): [key: string | number, digits: string | undefined][] {
  const found: [string | number, string | undefined][] = [];
  for (const key of keysIn(copy)) {
    if (!isLong((copy as Record<string, Json>)[key])) continue;
    const given = (source as Record<string, unknown>)[key];
    found.push([key, typeof given === 'bigint' ? String(given) : digitsAt(source, key)]);
  }
  return found;
}

function hasDigitsOf(old: object, source: object): boolean {
  return givenDigits(old, source).every(([key, digits]) => digits === digitsAt(old, key));
}

function seal(copy: JsonArray | JsonObject, source: object, old: Json | undefined): Json {
  for (const [key, digits] of givenDigits(copy, source)) noteDigits(copy, key, digits);
  return inheritIdentity(Object.freeze(copy), old);
}

function hasToJson(value: unknown): value is { toJSON(): unknown } {
  return typeof value === 'object' && typeof (value as { toJSON?: unknown } | null)?.toJSON === 'function';
}
