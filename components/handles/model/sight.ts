import { cornersOf, rectAround } from '../../foundation/model/geometry.js';
import type { HandleTree } from './handle-tree.js';
import type { Handle } from './handle.js';
import { DOT_RADIUS, handlesIn } from './pick.js';
import type { Viewport } from './viewport.js';

const MAX_MOVING = 512;

/** The handles in view. Those that have lately changed are kept apart, so that a drag costs nothing for the rest. */
export class Sight {
  /** The same list for as long as none of them changes and the view stays. */
  still: readonly Handle[] = [];
  moving: readonly Handle[] = [];
  #stillFigures: readonly Handle[] = [];
  readonly #movingPaths = new Set<string>();
  #viewport?: Viewport;

  get count(): number {
    return this.still.length + this.moving.length;
  }

  /** Those that have a figure, unless they are more than `limit`. */
  figures(limit: number): Handle[] | undefined {
    const moving = this.moving.filter(({ figure }) => figure);
    return this.#stillFigures.length + moving.length > limit ? undefined : [...this.#stillFigures, ...moving];
  }

  update(tree: HandleTree, viewport: Viewport): void {
    const area = rectAround(cornersOf(viewport.rect), 2 * DOT_RADIUS);
    const paths = this.#movingPaths;
    const known = paths.size;
    const changes = tree.takeChanges();
    for (const path of changes ?? []) paths.add(path);
    const startsOver = !changes || viewport !== this.#viewport || paths.size > MAX_MOVING;
    if (startsOver) {
      paths.clear();
      this.still = handlesIn(tree, viewport.view, area);
    } else if (paths.size > known) this.still = this.still.filter(({ path }) => !changes.has(path));
    if (startsOver || paths.size > known) this.#stillFigures = this.still.filter(({ figure }) => figure);

    const { touches } = viewport.view.boxTests(area);
    this.moving = [...paths].flatMap((path) => tree.at(path) ?? []).filter(({ bounds }) => touches(bounds));
    this.#viewport = viewport;
  }
}
