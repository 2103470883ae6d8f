import { joinBoxes, type Box } from '../../foundation/model/geometry.js';
import { AXES } from '../../foundation/model/vector.js';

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
  /** The items under the root that are still wanted. */
  readonly #sorted = new Set<Item>();
  readonly #loose = new Set<Item>();
  #removed = 0;

  add(item: Item): void {
    this.#loose.add(item);
  }

  delete(item: Item): void {
    if (!this.#loose.delete(item) && this.#sorted.delete(item)) this.#removed++;
  }

  search(touches: (box: Box) => boolean): Item[] {
    if (Math.max(this.#loose.size, this.#removed) > MAX_LOOSE) this.#rebuild();
    const found = [...this.#loose].filter((item) => touches(item.bounds));
    const descend = (node: Node<Item>): void => {
      if (!touches(node)) return;
      if ('halves' in node) return node.halves.forEach(descend);
      for (const item of node.items) if (touches(item.bounds) && this.#sorted.has(item)) found.push(item);
    };
    if (this.#root) descend(this.#root);
    return found;
  }

  #rebuild(): void {
    for (const item of this.#loose) this.#sorted.add(item);
    this.#loose.clear();
    this.#removed = 0;
    this.#root = this.#sorted.size > 0 ? build([...this.#sorted]) : undefined;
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
