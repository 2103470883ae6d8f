// What a level looks like, whichever editor made it. A painter asks each layer only for the part that is in view.
import { overlaps, type Rect } from '../../../core/model/geometry.js';
import { jsonEqual } from '../../../core/model/json.js';
import type { Wording } from '../../../core/model/message.js';
import type { Size, Vec2 } from '../../../core/model/vector.js';
import { boundsOf, type Affine } from './affine.js';
import { areSame, SnapshotCache } from './values.js';

/** A rectangle of a picture, or of one colour, at its place in the world. */
export interface Stamp {
  /** A loaded picture, or a CSS colour. */
  readonly paint: Size | string;
  /** The part of the picture. */
  readonly source: Vec2 & Size;
  /** From that part's own pixels, whose top left is (0, 0), to the world. */
  readonly transform: Affine;
  readonly opacity?: number;
  /** The colour of the picture that counts as transparent, as `0xRRGGBB`. */
  readonly colorKey?: number;
}

export interface LayerLook {
  readonly opacity: number;
  /** Red, green and blue factors, from 0 to 1. */
  readonly tint?: readonly number[];
  /** One of Tiled's blend modes. */
  readonly blend?: string;
}

export interface SceneryLayer {
  readonly look: LayerLook;
  /** Holds all that it draws. It is infinite along an axis on which a picture repeats. */
  readonly bounds: Rect;
  /** All of its stamps, if they are few enough to compare. */
  readonly stamps?: readonly Stamp[];
  /** Without `stamps`: what it is drawn from. While each of these is the same, so is the drawing. */
  readonly inputs?: readonly unknown[];
  /**
   * Gives the stamps that may touch an area, the lowest first.
   * @param scale The painter's pixels for one of the world's. A grid leaves out cells that are too small to see.
   */
  stampsIn(area: Rect, scale: number, visit: (stamp: Stamp) => void): void;
}

export interface Scenery {
  /** The lowest first. */
  readonly layers: readonly SceneryLayer[];
  /** What to frame. */
  readonly extent: Rect | undefined;
  /** What cannot be drawn. */
  readonly problems: readonly Wording[];
}

export const OPAQUE: LayerLook = { opacity: 1 };

/** A cell smaller than this many of the painter's pixels stands in for its neighbours. */
const MIN_CELL_PIXELS = 3;

/** How many cells along each axis one cell stands for, so that a whole huge map takes no longer than a small one. */
export function strideFor(cellPixels: number): number {
  return 2 ** Math.max(0, Math.ceil(Math.log2(MIN_CELL_PIXELS / cellPixels)));
}

export const rectOf = ({ x, y }: Vec2, { width, height }: Size): Rect => ({
  left: x,
  top: y,
  right: x + width,
  bottom: y + height,
});

export function joinRects(rects: readonly Rect[]): Rect {
  const joined = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { left, top, right, bottom } of rects) {
    joined.left = Math.min(joined.left, left);
    joined.top = Math.min(joined.top, top);
    joined.right = Math.max(joined.right, right);
    joined.bottom = Math.max(joined.bottom, bottom);
  }
  return joined;
}

export const stampBounds = ({ source, transform }: Stamp): Rect => boundsOf(transform, rectOf({ x: 0, y: 0 }, source));

export function fillOf(color: string, { left, top, right, bottom }: Rect): Stamp {
  const source = { x: 0, y: 0, width: right - left, height: bottom - top };
  return { paint: color, source, transform: [1, 0, 0, 1, left, top] };
}

const knownBounds = new SnapshotCache<Rect>();
const NO_INPUTS: readonly never[] = [];

export function layerOfStamps(stamps: readonly Stamp[], look = OPAQUE): SceneryLayer {
  const rects = stamps.map((stamp) => knownBounds.get(stamp, NO_INPUTS, () => stampBounds(stamp)));
  return {
    look,
    stamps,
    bounds: joinRects(rects),
    stampsIn: (area, _, visit) => stamps.forEach((stamp, index) => overlaps(area, rects[index]!) && visit(stamp)),
  };
}

/** The parts of the world that look different from one scenery to the next. Nothing if that may be anywhere. */
export function changedAreas(before: Scenery, after: Scenery): Rect[] | undefined {
  if (before.layers.length !== after.layers.length) return undefined;
  return after.layers.flatMap((layer, index) => {
    const old = before.layers[index]!;
    if (old === layer) return [];
    if (jsonEqual(old.look, layer.look)) {
      if (old.inputs && layer.inputs && areSame(old.inputs, layer.inputs)) return [];
      if (old.stamps && layer.stamps) return changedStamps(old.stamps, layer.stamps).map(stampBounds);
    }
    return [old.bounds, layer.bounds];
  });
}

/** Those between the stamps that both lists start and end with. */
function changedStamps(before: readonly Stamp[], after: readonly Stamp[]): Stamp[] {
  const isSame = (a: Stamp | undefined, b: Stamp | undefined): boolean => a?.paint === b?.paint && jsonEqual(a, b);
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && isSame(before[start], after[start])) start++;
  while (start + end < shorter && isSame(before.at(-1 - end), after.at(-1 - end))) end++;
  return [before, after].flatMap((stamps) => stamps.slice(start, stamps.length - end));
}

/** Each problem once, in the order in which they were met. */
export class Problems {
  readonly #byText = new Map<string, Wording>();

  get all(): Wording[] {
    return [...this.#byText.values()];
  }

  add(...problems: readonly (Wording | undefined)[]): void {
    for (const problem of problems) if (problem !== undefined) this.#byText.set(String(problem), problem);
  }
}
