import { joinBoxes, type Box } from '../../../../core/model/geometry.js';
import { AXES } from '../../../../core/model/vector.js';

interface Bounded {
  readonly bounds: Box;
}

type Node<Item> = Box & ({ readonly items: readonly Item[] } | { readonly halves: readonly Node<Item>[] });

const LEAF_SIZE = 16;

/** The changes that a search checks one by one before it sorts everything again. */
const MAX_LOOSE = 512;

/** Finds things by where they are in the world, so that it serves any view. A change costs no search and no sorting. */
export class BoxIndex<Item extends Bounded> {
  #root?: Node<Item>;
  #sorted: Item[] = [];
  readonly #loose = new Set<Item>();
  /** The items under the root that are no longer wanted. */
  readonly #removed = new Set<Item>();

  add(item: Item): void {
    this.#loose.add(item);
  }

  /** The item must have been added. */
  delete(item: Item): void {
    if (!this.#loose.delete(item)) this.#removed.add(item);
    if (this.#removed.size > Math.max(MAX_LOOSE, this.#sorted.length / 2)) this.#unsort();
  }

  /** @param holds Passes a box in which everything is wanted, which spares the tests inside it. */
  search(touches: (box: Box) => boolean, holds?: (box: Box) => boolean): Item[] {
    if (Math.max(this.#loose.size, this.#removed.size) > MAX_LOOSE) this.#rebuild();
    const found = [...this.#loose].filter((item) => touches(item.bounds));
    const removed = this.#removed.size > 0 ? this.#removed : undefined;
    const descend = (node: Node<Item>, isHeld: boolean): void => {
      if (!isHeld && !touches(node)) return;
      const all = isHeld || (holds?.(node) ?? false);
      if ('halves' in node) for (const half of node.halves) descend(half, all);
      else for (const item of node.items) if ((all || touches(item.bounds)) && !removed?.has(item)) found.push(item);
    };
    if (this.#root) descend(this.#root, false);
    return found;
  }

  #unsort(): void {
    for (const item of this.#sorted) if (!this.#removed.has(item)) this.#loose.add(item);
    this.#removed.clear();
    this.#sorted = [];
    this.#root = undefined;
  }

  #rebuild(): void {
    this.#sorted = [...this.#sorted.filter((item) => !this.#removed.has(item)), ...this.#loose];
    this.#loose.clear();
    this.#removed.clear();
    this.#root = this.#sorted.length > 0 ? build([...this.#sorted]) : undefined;
  }
}

/** Splits the longest side in the middle, or the list where that would leave one half almost empty. */
function build<Item extends Bounded>(items: Item[]): Node<Item> {
  const { min, max } = joinBoxes(items.map((item) => item.bounds));
  if (items.length <= LEAF_SIZE) return { min, max, items };
  const axis = AXES.reduce((a, b) => (max[b] - min[b] > max[a] - min[a] ? b : a));
  const middleOf = ({ bounds }: Item): number => bounds.min[axis] + bounds.max[axis];
  let halves: [Item[], Item[]] = [[], []];
  for (const item of items) halves[middleOf(item) < min[axis] + max[axis] ? 0 : 1].push(item);
  if (halves.some((half) => half.length < items.length / 8)) {
    items.sort((a, b) => middleOf(a) - middleOf(b));
    halves = [items.slice(0, items.length >> 1), items.slice(items.length >> 1)];
  }
  return { min, max, halves: halves.map(build) };
}
