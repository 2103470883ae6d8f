// While a game is watched, a document has two values of one shape: the one that it saves, and the one that it shows.
import { isArray, isObject, type Json } from '../../foundation/model/json.js';
import { childOf } from '../../foundation/model/pointer.js';

/** What to save of an object or list that was made from the shown one: the fields that it left alone stay as saved. */
export function withoutWatched(next: Json, shown: Json | undefined, saved: Json | undefined): Json {
  if (shown === saved || saved === undefined) return next;
  if (next === shown) return saved;
  const child = (value: Json, key: string): Json => withoutWatched(value, childOf(shown, key), childOf(saved, key));
  if (isArray(next)) return Object.freeze(next.map((item, index) => child(item, String(index))));
  if (!isObject(next)) return next;
  return Object.freeze(Object.fromEntries(Object.entries(next).map(([key, value]) => [key, child(value, key)])));
}
