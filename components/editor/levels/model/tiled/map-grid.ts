// Where the cells and the objects of a map lie, in each of Tiled's orientations.
import type { Rect } from '../../../../core/model/geometry.js';
import type { JsonObject } from '../../../../core/model/json.js';
import type { Size, Vec2 } from '../../../../core/model/vector.js';
import { apply, boundsOf, chain, IDENTITY, inverse, moved, scaled, type Affine } from '../affine.js';
import { numberOf, textOf } from '../values.js';

export const ORIENTATIONS = ['orthogonal', 'isometric', 'oblique', 'staggered', 'hexagonal'];

/** The properties of a map that shape its grid. */
export const GRID_KEYS = [
  'orientation',
  'renderorder',
  'width',
  'height',
  'tilewidth',
  'tileheight',
  'skewx',
  'skewy',
  'staggeraxis',
  'staggerindex',
  'hexsidelength',
];

export class MapGrid {
  readonly orientation: string;
  readonly cell: Size;
  /** From an object's x and y to the world. */
  readonly objectFrame: Affine = IDENTITY;
  /** From a column and a row to the bottom left corner of that cell's box, before any stagger. */
  readonly #lattice: Affine;
  readonly #stagger?: { readonly alongX: boolean; readonly parity: number; readonly shift: Vec2 };
  readonly #order: string;

  constructor(map: JsonObject) {
    const [width, height] = [Math.max(1, numberOf(map.tilewidth)), Math.max(1, numberOf(map.tileheight))];
    const orientation = (this.orientation = textOf(map.orientation));
    this.cell = { width, height };
    this.#order = orientation === 'orthogonal' ? textOf(map.renderorder) : '';
    if (orientation === 'isometric') {
      // Both of an object's coordinates count in tile heights, from the top corner of the map.
      const top = Math.trunc((numberOf(map.height) * width) / 2);
      const slope = width / height / 2;
      this.objectFrame = [slope, 0.5, -slope, 0.5, top, 0];
      this.#lattice = chain(moved({ x: -width / 2, y: height }), this.objectFrame, scaled(height));
    } else if (orientation === 'staggered' || orientation === 'hexagonal') {
      const alongX = map.staggeraxis === 'x';
      const side = orientation === 'hexagonal' ? numberOf(map.hexsidelength) : 0;
      const [sideX, sideY] = alongX ? [side, 0] : [0, side];
      const [slantX, slantY] = [Math.trunc((width - sideX) / 2), Math.trunc((height - sideY) / 2)];
      const [column, row] = [Math.max(1, slantX + sideX), Math.max(1, slantY + sideY)];
      const shift = alongX ? { x: 0, y: row } : { x: column, y: 0 };
      this.#stagger = { alongX, parity: map.staggerindex === 'even' ? 0 : 1, shift };
      this.#lattice = [column + shift.x, 0, 0, row + shift.y, 0, row + slantY];
    } else {
      const [skewX, skewY] = [numberOf(map.skewx) / height, numberOf(map.skewy) / width];
      if (orientation === 'oblique' && skewX * skewY !== 1) this.objectFrame = [1, skewY, skewX, 1, 0, 0];
      this.#lattice = chain(this.objectFrame, moved({ x: 0, y: height }), scaled(width, height));
    }
  }

  /** The bottom left corner of a cell's box, where its tile stands. */
  footOf(column: number, row: number): Vec2 {
    const foot = apply(this.#lattice, { x: column, y: row });
    const shift = this.#isShifted(column, row) ? this.#stagger?.shift : undefined;
    return shift ? { x: foot.x + shift.x, y: foot.y + shift.y } : foot;
  }

  /**
   * The part of the world that some cells cover. Their `right` and `bottom` are the last column and row.
   * @param reach What a tile covers, counted from its foot.
   */
  boundsOf(cells: Rect, reach: Rect): Rect {
    const feet = boundsOf(this.#lattice, cells);
    const { x = 0, y = 0 } = this.#stagger?.shift ?? {};
    return {
      left: feet.left + reach.left,
      top: feet.top + reach.top,
      right: feet.right + reach.right + x,
      bottom: feet.bottom + reach.bottom + y,
    };
  }

  /** The columns and rows whose tiles may touch an area. */
  cellsIn(area: Rect, reach: Rect): Rect {
    const { x = 0, y = 0 } = this.#stagger?.shift ?? {};
    const { left, top, right, bottom } = boundsOf(inverse(this.#lattice), {
      left: area.left - reach.right - x,
      top: area.top - reach.bottom - y,
      right: area.right - reach.left,
      bottom: area.bottom - reach.top,
    });
    return { left: Math.floor(left), top: Math.floor(top), right: Math.ceil(right), bottom: Math.ceil(bottom) };
  }

  /** Sorts cells into the order in which Tiled draws them. */
  readonly compare = (a: Vec2, b: Vec2): number => {
    if (this.orientation === 'isometric') return a.x + a.y - b.x - b.y || a.x - b.x;
    const lower = Number(this.#isShifted(a.x, a.y)) - Number(this.#isShifted(b.x, b.y));
    const [across, down] = [this.#order.startsWith('left') ? -1 : 1, this.#order.endsWith('up') ? -1 : 1];
    return (a.y - b.y) * down || lower || (a.x - b.x) * across;
  };

  #isShifted(column: number, row: number): boolean {
    const stagger = this.#stagger;
    return stagger !== undefined && ((stagger.alongX ? column : row) & 1) === stagger.parity;
  }
}
