// Which of a game's instances each list item of a document stands for. The game may remove, add and sort them at any time.
import { modelState } from '../../../core/model/shared-state.js';
import type { JsonArray } from '../../../core/model/json.js';
import { identityOf, isSameItem } from '../../../core/model/snapshot/identity.js';
import { pairByValue, pairVersions, type Pairs } from '../../../core/model/snapshot/pair-items.js';
import { isLive } from './read-live.js';

/** A version of a document's list, and what the game held for each of its items. */
export interface BoundList {
  readonly items: JsonArray;
  readonly instances: readonly unknown[];
}

/** Kept on the document and not in a binding, so that an editor which binds an object again finds the same instances. */
const listsByObjectOf = /* @__PURE__ */ modelState(
  'live-lists@2',
  () => new WeakMap<object, WeakMap<object, BoundList>>(),
);

export class LiveLists {
  readonly #lists: WeakMap<object, BoundList>;

  constructor(store: object, object: object) {
    const listsByObject = listsByObjectOf(store);
    this.#lists = listsByObject.get(object) ?? new WeakMap();
    listsByObject.set(object, this.#lists);
  }

  /** The binding of any version of this list. */
  get(items: JsonArray): BoundList | undefined {
    return this.#lists.get(identityOf(items));
  }

  bind(items: JsonArray, instances: readonly unknown[]): void {
    this.#lists.set(identityOf(items), { items, instances });
  }
}

/** For each bound item, where its instance is in the game's list now. One that the game has dropped is nowhere. */
export function locate({ instances }: BoundList, live: readonly unknown[]): Pairs {
  if (ArrayBuffer.isView(live)) return instances.map((_, index) => (index < live.length ? index : undefined));
  // A text names a thing, as an instance does. A number belongs to its place.
  const isNames = instances.every((instance) => typeof instance === 'string');
  return (isNames ? pairByValue : pairVersions)(live, instances).map((position, index) => {
    const instance = instances[index];
    const isGone = instance === undefined || (isLive(instance) && !isSameItem(instance, live[position ?? -1]));
    return isGone ? undefined : position;
  });
}

/** Like `locate`, for another version of the bound list. */
export function locateItems(bound: BoundList, items: JsonArray, live: readonly unknown[]): Pairs {
  const positions = locate(bound, live);
  return items === bound.items ? positions : pairVersions(bound.items, items).map((pair) => positions[pair ?? -1]);
}

/** Where the document wins: an item keeps its instance if it has one, and the others take the game's remaining ones in order. */
export function adopt(bound: BoundList | undefined, items: JsonArray, live: readonly unknown[]): Pairs {
  if (!bound?.instances.some(isLive)) return items.map((_, index) => (index < live.length ? index : undefined));
  const positions = locateItems(bound, items, live);
  const claimed = new Set(positions);
  const remaining = [...live.keys()].filter((position) => !claimed.has(position)).values();
  return positions.map((position) => position ?? remaining.next().value);
}
