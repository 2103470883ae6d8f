import { boxAround, boxAt, type Box } from '../../../core/model/geometry.js';
import { say } from '../../../core/model/message.js';
import type { Axis, Vec3 } from '../../../core/model/vector.js';
import { boxToWorld, shiftIn, toWorld } from '../model/basis.js';
import type { Figure, Handle, HandleKind, Move, Site, Write } from '../model/handle.js';
import { worldAxesOf } from '../model/frame.js';
import { markedHandle } from './marked-fields.js';
import { Shadow } from '../model/view/shadow.js';
import { flatOf, StoredVector } from '../model/stored-vector.js';

/** The radius of the mark on the floor below a point, in pixels. */
const SHADOW_RADIUS = 7;

/** A vector, or under a mark that names a kind any object with an x and a y. */
export const pointKind: HandleKind = {
  kind: 'handle',
  type: 'point',
  fields: [],
  read(site, world) {
    const { value, node, takesTuple, mark } = site;
    const flat = flatOf(site, world);
    const isTurned = mark.rotation !== undefined || mark.scale !== undefined;
    const vector =
      StoredVector.of(value, node, flat, takesTuple) ??
      (mark.kind || isTurned ? StoredVector.among(value, node, flat) : undefined);
    if (!vector) return undefined;
    const point = new Point(site, vector, world.showsHeight);
    if (!isTurned) return [point];
    const handle = markedHandle(site, world, {
      position: vector,
      write: ({ position }) => position!.writesAt(site.path),
    });
    return [
      Object.assign(handle, { bounds: point.bounds, figure: point.figure && new Shadow(handle, () => SHADOW_RADIUS) }),
    ];
  },
  misfit({ value, node, mark }) {
    if (mark.kind) return say('The handle kind "point" needs a vector, or an object whose x and y are numbers.');
    if (!StoredVector.among(value, node, 'xy')) return undefined;
    return say('This object has more fields than a vector. To give it a handle, name the kind "point" or "box".');
  },
};

/** A class, since there may be a hundred thousand. Where height shows, one that is off the floor has a shadow. */
class Point implements Handle {
  readonly position: Vec3;
  readonly bounds: Box;
  readonly axes: readonly Axis[];
  readonly figure?: Figure;

  constructor(
    readonly site: Site,
    readonly vector: StoredVector,
    showsHeight: boolean,
  ) {
    const position = (this.position = toWorld(site.basis, vector.local));
    const floats = showsHeight && vector.axes.length === 3 && position.y !== 0;
    this.bounds = floats ? boxAround([position, { ...position, y: 0 }]) : boxAt(position);
    this.axes = site.readOnly ? [] : worldAxesOf(site.basis.frame, vector.freeAxes);
    this.figure = floats ? new Shadow(this, () => SHADOW_RADIUS) : undefined;
  }

  get path(): string {
    return this.site.path;
  }

  get label(): string {
    return this.site.label;
  }

  get yAlong(): Axis | undefined {
    return this.vector.axes[1] === 'z' ? 'z' : undefined;
  }

  get coordinates(): readonly number[] {
    return this.vector.coordinates;
  }

  /** A flat vector under a tilted origin drags in its own plane. */
  get dot(): Handle['dot'] {
    return this.axes.length > this.vector.axes.length && this.axes.length === 3
      ? { frame: this.site.basis.frame, axes: this.vector.freeAxes }
      : undefined;
  }

  get limits(): Box | undefined {
    return boxToWorld(this.site.basis, this.vector.limits);
  }

  move(move: Move): Write[] {
    return this.vector.shifted(shiftIn(this.site.basis, move)).writesAt(this.path);
  }
}
