import { encloses, overlaps, type Rect } from '../../../../core/model/geometry.js';
import type { Size } from '../../../../core/model/vector.js';
import type { Label } from './labels.js';

/** Where a label may go, the best first: the sides of its dot, in x and y. */
const SPOTS = [
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/** The further pixels that keep a box's label clear of a dot on its edge. */
const GAP_OVER_BOX = 4;

/** Finds room for labels, one after the other. Whichever comes later gives way. */
export class LabelLayout {
  readonly #taken: Rect[];

  constructor(
    readonly area: Rect,
    obstacles: readonly Rect[],
  ) {
    this.#taken = [...obstacles];
  }

  /** A free rectangle beside a point. A label that insists gets one even if it covers something. */
  place({ at, around, keepsOutside, insists }: Label, { width, height }: Size): Rect | undefined {
    const middles = SPOTS.map(([x, y]) => {
      const gap = x && y ? 8 : 12;
      return { x: at.x + x * (gap + width / 2), y: at.y + y * (gap + height / 2) };
    });
    if (around) {
      const [above, below] = [around.top - 4 - height / 2, around.bottom + 4 + height / 2];
      const x = keepsOutside ? (around.left + around.right) / 2 : at.x;
      if (keepsOutside) middles.unshift({ x, y: above - GAP_OVER_BOX }, { x, y: below + GAP_OVER_BOX });
      else middles.push({ x, y: below }, { x, y: above });
    }
    const candidates = middles.map(({ x, y }) => {
      const [left, top] = [Math.round(x - width / 2), Math.round(y - height / 2)];
      return { left, top, right: left + width, bottom: top + height };
    });
    const inside = candidates.filter((rect) => encloses(this.area, rect));
    const free = inside.find((rect) => !this.#taken.some((other) => overlaps(rect, other)));
    const rect =
      free ?? (insists ? (inside[0] ?? candidates.find(({ left, top }) => Number.isFinite(left + top))) : undefined);
    if (rect) this.#taken.push(rect);
    return rect;
  }
}
