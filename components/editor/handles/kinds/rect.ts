import { labelOf } from '../../document/schema/labels.js';
import { boxAround, boxAt, cornersOf, rectAround } from '../../../core/model/geometry.js';
import { jsonEqual } from '../../../core/model/json.js';
import { say } from '../../../core/model/message.js';
import { childOf, childPointer } from '../../../core/model/pointer.js';
import type { Axis, Vec2, Vec3 } from '../../../core/model/vector.js';
import type { View } from '../../../core/model/view.js';
import { shiftIn, toWorld } from '../model/basis.js';
import { worldAxesOf } from '../model/frame.js';
import { looksLikeBox } from './box.js';
import type { Figure, Grip, Handle, HandleKind, Pen, Shift, Site, Write } from '../model/handle.js';
import { drawArea, inkOf, outwardAt, resizeCursor } from '../model/view/outlines.js';
import { flatOf, StoredVector } from '../model/stored-vector.js';
import { centerAfterResize, CORNERS, EDGES, resizedLength, WHOLE, type Side } from '../../viewport/model/rect-grips.js';

/** The corner that the handle of the size sits on. */
const FAR_CORNER: Side = { x: 1, y: 1 };

/** `{ center, size }`. Its middle moves it, and a corner or an edge resizes it while the opposite one stays. */
export const rectKind: HandleKind = {
  kind: 'handle',
  type: 'rect',
  fields: ['center', 'size'],
  read(site, world) {
    const flat = flatOf(site, world);
    const center = StoredVector.inField(site.value, site.node, 'center', flat);
    const size = StoredVector.inField(site.value, site.node, 'size', flat);
    return center && size?.axes.length === 2 ? new Rectangle(site, center, size).handles : undefined;
  },
  misfit: ({ value }) =>
    looksLikeBox(value)
      ? say('The handle kind "rect" needs center and size. For x, y, width and height, use "box".')
      : say(
          'The handle kind "rect" needs an object whose center is a vector, and whose size is a vector of two numbers.',
        ),
};

class Rectangle {
  readonly handles: readonly [middle: Handle, corner: Handle];

  constructor(
    readonly site: Site,
    readonly center: StoredVector,
    readonly size: StoredVector,
  ) {
    const yAlong = size.axes[1] === 'z' ? 'z' : undefined;
    const axesOf = ({ freeAxes }: StoredVector): readonly Axis[] =>
      site.readOnly ? [] : worldAxesOf(site.basis.frame, freeAxes);
    const corner = this.#pointAt(FAR_CORNER);
    const area = CORNERS.map((side) => this.#pointAt(side));
    const figure: Figure = { sketch: area, grips: (view) => this.#grips(view), drawGround: (pen) => this.#draw(pen) };
    this.handles = [
      {
        site,
        yAlong,
        figure,
        path: childPointer(site.path, 'center'),
        label: site.label,
        position: this.#pointAt(WHOLE),
        bounds: boxAround(area),
        area,
        axes: axesOf(center),
        coordinates: center.coordinates,
        move: (move) => this.#write(center.shifted(shiftIn(site.basis, move)), size),
      },
      {
        site,
        yAlong,
        minor: true,
        adjusts: true,
        path: childPointer(site.path, 'size'),
        label: [site.label, labelOf('size', site.node.child('size'), site.translation)].filter(Boolean).join(' - '),
        position: corner,
        bounds: boxAt(corner),
        axes: axesOf(size),
        coordinates: size.coordinates,
        move: (move) => this.#resize(FAR_CORNER, shiftIn(site.basis, move)),
      },
    ];
  }

  #pointAt(side: Side): Vec3 {
    const point = this.center.local;
    this.size.axes.forEach(
      (axis, index) => (point[axis] += (this.#signOf(side, axis) * Math.abs(this.size.coordinates[index]!)) / 2),
    );
    return toWorld(this.site.basis, point);
  }

  /** Where a side lies along an axis of the origin: -1, 0 or 1. */
  #signOf(side: Side, axis: Axis): number {
    const [first, second] = this.size.axes;
    return axis === first ? side.x : axis === second ? side.y : 0;
  }

  #resize(side: Side, shift: Shift): Write[] {
    // A negative length covers what the positive one does, and a resize stores that.
    const size = this.size.shifted((axis, length) => {
      const resized = resizedLength(Math.abs(length), this.#signOf(side, axis), (from) => shift(axis, from));
      return resized === Math.abs(length) ? length : resized;
    });
    const follow: Shift = (axis, from) =>
      centerAfterResize(from, this.#signOf(side, axis), Math.abs(this.size.local[axis]), Math.abs(size.local[axis]));
    return this.#write(this.center.shifted(follow), size);
  }

  /** A field that is missing stays so for as long as it has its default. */
  #write(center: StoredVector, size: StoredVector): Write[] {
    return Object.entries({ center, size }).map(([key, { value }]) => ({
      path: childPointer(this.site.path, key),
      value: jsonEqual(value, this[key as 'center' | 'size'].value) ? childOf(this.site.value, key) : value,
    }));
  }

  #grips(view: View): Grip[] {
    const [middle, handle] = this.handles;
    const at = (side: Side): Vec2 => view.toScreen(this.#pointAt(side));
    const outlineOf = (sides: readonly Side[]): Vec2[] => view.outlineOf(sides.map((side) => this.#pointAt(side)));
    const grip = (side: Side, outline: Vec2[]): Grip => ({
      name: 'side',
      handle,
      outline,
      anchor: this.#pointAt(side),
      action: 'resize',
      axes: worldAxesOf(
        this.site.basis.frame,
        this.size.axes.filter((axis) => this.#signOf(side, axis) !== 0),
      ),
      cursor: resizeCursor(outwardAt(view, (each) => this.#pointAt(each), side)),
      move: (move) => this.#resize(side, shiftIn(this.site.basis, move)),
    });
    const edges = EDGES.map((side, index) => grip(side, outlineOf([CORNERS[index]!, CORNERS[(index + 1) % 4]!])));
    const inside = { name: 'inside', handle: middle, outline: outlineOf(CORNERS), backdrop: true };
    return [...CORNERS.map((side) => grip(side, [at(side)])), ...edges, inside];
  }

  #draw(pen: Pen): void {
    const corners = CORNERS.map((side) => this.#pointAt(side));
    drawArea(pen, corners);
    if (this.handles[1].axes.length === 0) return;
    for (const corner of corners.map((each) => pen.view.toScreen(each)).filter(({ x }) => !Number.isNaN(x)))
      pen.polygon(cornersOf(rectAround([corner], 3.5)), { fill: 'stage', stroke: inkOf(pen), width: 1.5 });
  }
}
