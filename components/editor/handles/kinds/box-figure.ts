import { cornersOf, distanceToPolygon, rectAround } from '../../../core/model/geometry.js';
import { jsonEqual } from '../../../core/model/json.js';
import type { Axis, Vec2, Vec3 } from '../../../core/model/vector.js';
import type { View } from '../../../core/model/view.js';
import { CORNERS, EDGES, type Side } from '../../viewport/model/rect-grips.js';
import type { Figure, Grip, Handle, Move, Pen, Write } from '../model/handle.js';
import { drawArea, inkOf, outwardAt, resizeCursor, toward } from '../model/view/outlines.js';
import { DOT_RADIUS } from '../model/view/pick.js';

/** A box that may be turned, scaled or skewed. */
export interface BoxShape {
  handle(): Handle;
  readonly isEllipse: boolean;
  pointAt(side: Side): Vec3;
  /** The axes of the world that a side moves along. */
  axesOf(side: Side): readonly Axis[];
  /** With `snapsLength`, the length keeps to the grid, since the side cannot. */
  readonly resize: ((side: Side, move: Move, snapsLength: boolean) => Write[]) | undefined;
}

const ELLIPSE_SIDES = 48;

/** The sides of a box that is not selected take only a press this near, in pixels. Its neighbours keep their insides. */
const UNSELECTED_REACH = 4;

/** The grip of a corner that the dot lies on moves this many pixels outward. */
const CLEAR_OF_DOT = DOT_RADIUS + 9;

/** Its inside moves its handle, and its edges and corners resize it. */
export class BoxFigure implements Figure {
  readonly corners: readonly Vec3[];
  readonly hasModestDot: boolean;
  readonly #shape: BoxShape;

  constructor(shape: BoxShape) {
    this.#shape = shape;
    this.corners = CORNERS.map(shape.pointAt);
    this.hasModestDot = !jsonEqual(this.corners[0], this.corners[2]);
  }

  /** For the keyboard. Nothing if the size is fixed. */
  get resizeFarCorner(): ((move: Move) => Write[]) | undefined {
    const { resize } = this.#shape;
    return resize && ((move) => resize({ x: 1, y: 1 }, move, false));
  }

  get sketch(): readonly Vec3[] {
    const { isEllipse, pointAt } = this.#shape;
    if (!isEllipse) return this.corners;
    const angles = Array.from({ length: ELLIPSE_SIDES }, (_, index) => (2 * Math.PI * index) / ELLIPSE_SIDES);
    return angles.map((angle) => pointAt({ x: Math.cos(angle), y: Math.sin(angle) }));
  }

  grips(view: View, near?: Vec2, selected = false): Grip[] {
    const { pointAt, resize } = this.#shape;
    const handle = this.#shape.handle();
    const outline = view.outlineOf(selected ? this.corners : this.sketch);
    const inside: Grip = { name: 'inside', handle, outline, backdrop: true };
    if (!near) return [inside];
    // However small the box is, its middle moves it.
    const middle = view.outlineOf(CORNERS.map(({ x, y }) => pointAt({ x: x / 2, y: y / 2 })));
    if (distanceToPolygon(near, middle) === 0) return [inside];

    const grip = (side: Side, outline: Vec2[]): Grip => {
      if (!resize) return { name: 'edge', handle, outline };
      const [anchor, axes] = [pointAt(side), this.#shape.axesOf(side)];
      const offGrid = axes.length > 1 && !(side.x && side.y);
      const cursor = resizeCursor(outwardAt(view, pointAt, side));
      const move = (by: Move): Write[] => resize(side, by, offGrid);
      return { name: 'side', action: 'resize', handle, outline, anchor, axes, offGrid, cursor, move };
    };
    const sides = [
      ...CORNERS.map((side) => grip(side, [this.#cornerAt(side, view, selected)])),
      ...EDGES.map((side, at) => grip(side, view.outlineOf([this.corners[at]!, this.corners[(at + 1) % 4]!]))),
    ];
    return [...sides.filter(({ outline }) => selected || distanceToPolygon(near, outline) <= UNSELECTED_REACH), inside];
  }

  drawGround(pen: Pen): void {
    drawArea(pen, this.sketch);
  }

  draw(pen: Pen): void {
    if (!this.#shape.resize || !(pen.selected || pen.hot)) return;
    const ink = inkOf(pen);
    if (this.#shape.isEllipse) pen.polygon(pen.view.outlineOf(this.corners), { stroke: ink, strokeAlpha: 0.5 });
    for (const corner of CORNERS.map((side) => this.#cornerAt(side, pen.view, pen.selected)))
      if (!Number.isNaN(corner.x))
        pen.polygon(cornersOf(rectAround([corner], 3.5)), { fill: 'stage', stroke: ink, width: 1.5 });
  }

  #cornerAt(side: Side, view: View, selected: boolean): Vec2 {
    const { pointAt } = this.#shape;
    const [corner, dot] = [view.toScreen(pointAt(side)), view.toScreen(this.#shape.handle().position)];
    const isCovered = selected && Math.hypot(corner.x - dot.x, corner.y - dot.y) < 1;
    if (!isCovered) return corner;
    const { x, y } = outwardAt(view, pointAt, side);
    return toward(corner, { x: corner.x + x, y: corner.y + y }, CLEAR_OF_DOT);
  }
}
