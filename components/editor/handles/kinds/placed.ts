// A thing with a position, and perhaps a size, an angle and a scale. The kinds that use it say how those are stored.
import { boxAround, boxAt, plus, ZERO } from '../../../core/model/geometry.js';
import { decimalsOf, roundTo } from '../../../core/model/numbers.js';
import type { Size, Vec2, Vec3 } from '../../../core/model/vector.js';
import { boxToWorld, flatFrame, shiftIn, toWorld } from '../model/basis.js';
import { withoutTail } from '../model/edits/movement.js';
import { coordinatesIn, DEGREE, offsetOf, scaledBy, turnedBy, within, worldAxesOf } from '../model/frame.js';
import { Knobs } from '../model/gizmos/knobs.js';
import type { Handle, Move, Site, World, Write } from '../model/handle.js';
import { axesOfPlane, clockwiseIn, type StoredVector } from '../model/stored-vector.js';
import { BoxFigure } from './box-figure.js';
import type { Side } from '../../viewport/model/rect-grips.js';

/** The new values in one step of a gesture. Each step of a gesture has the same keys. */
export interface PlacementChange {
  readonly position?: StoredVector;
  readonly size?: Size;
  readonly angle?: number;
  readonly scale?: number | Vec3;
}

export interface Placement {
  /** The handle's path, where that is not the site's. */
  readonly path?: string;
  /** Counted from the site's origin. */
  readonly position: StoredVector;
  /** With none, the thing is a point. */
  readonly size?: Size;
  /** Where the position lies in the box, as fractions of its size from the top left. */
  readonly pivot?: Vec2;
  /** Degrees, clockwise on the screen. With none, the thing has no rotation grip. */
  readonly angle?: number;
  /** A vector runs along the axes of the origin. With none, the thing has no scale grip. */
  readonly scale?: number | Vec3;
  /** The axes of the shape in the world before it is turned, where those are not the origin's. */
  readonly shapeAxes?: { readonly x: Vec2; readonly y: Vec2 };
  readonly outline?: 'rect' | 'ellipse';
  readonly resizable?: boolean;
  /** The grips to leave out, since their values are read-only. */
  readonly fixed?: readonly ('angle' | 'scale')[];
  /** The nearest size that can be stored. */
  allowSize?(size: Size): Size;
  /** It must also write a value that is as it was at the press, or a drag could not return there. */
  write(change: PlacementChange): Write[];
}

export function placedHandle(site: Site, world: World, placement: Placement): Handle {
  const { position: vector, size, angle, scale, shapeAxes, fixed = [], pivot = ZERO, write } = placement;
  const { basis, readOnly } = site;
  const plane = axesOfPlane(vector.flat);
  const [across, down] = plane;
  // The second axis of the plane runs down the screen just where a turn toward it is clockwise.
  const clockwise = clockwiseIn(vector.flat, world);
  const position = toWorld(basis, vector.local);
  const turnsIn = shapeAxes ? flatFrame({ x: 1, y: 0 }, { x: 0, y: 1 }) : basis.frame;
  const turned = within(turnsIn, turnedBy(((angle ?? 0) % 360) * DEGREE * clockwise, plane));
  const unscaled = shapeAxes ? within(turned, flatFrame(shapeAxes.x, shapeAxes.y)) : turned;
  const factors = typeof scale === 'number' ? { x: scale, y: scale, z: scale } : scale;
  const frame = factors ? within(unscaled, scaledBy(factors)) : unscaled;

  /** The offset of some lengths to the right and down in the box. */
  const offsetBy = (right: number, below: number): Vec3 =>
    offsetOf(frame, { ...ZERO, [across]: right, [down]: below * clockwise });
  const pointAt = ({ x, y }: Side, { width, height }: Size): Vec3 =>
    plus(position, offsetBy(((x + 1) / 2 - pivot.x) * width, ((y + 1) / 2 - pivot.y) * height));

  const resize = (old: Size, side: Side, move: Move, snapsLength: boolean): Write[] => {
    const change = coordinatesIn(frame, move.by);
    const pulled = (length: number, by: number, unit: Vec3): number => {
      const to = move.step(length, by, unit);
      const snapped = by && snapsLength && move.grid ? withoutTail(Math.round(to / move.grid) * move.grid) : to;
      return length < 0 ? Math.min(0, snapped) : Math.max(0, snapped);
    };
    const wanted = {
      width: pulled(old.width, side.x * change[across], frame[across]),
      height: pulled(old.height, side.y * change[down] * clockwise, frame[down]),
    };
    const next = placement.allowSize?.(wanted) ?? wanted;
    // The opposite side stays, so the pivot moves by its share of the growth.
    const right = (pivot.x - (1 - side.x) / 2) * (next.width - old.width);
    const below = (pivot.y - (1 - side.y) / 2) * (next.height - old.height);
    const follow = coordinatesIn(basis.frame, offsetBy(right, below));
    const decimals = Math.max(...[old, next].flatMap(({ width, height }) => [width, height]).map(decimalsOf)) + 2;
    const moved = vector.shifted((axis, from) =>
      follow[axis] ? withoutTail(roundTo(from + follow[axis], Math.max(decimals, decimalsOf(from)))) : from,
    );
    return write({ position: moved, size: next });
  };

  const figure: BoxFigure | undefined =
    size &&
    new BoxFigure({
      handle: () => handle,
      isEllipse: placement.outline === 'ellipse',
      pointAt: (side) => pointAt(side, size),
      axesOf: ({ x, y }) => worldAxesOf(frame, [...(x ? [across] : []), ...(y ? [down] : [])]),
      resize:
        readOnly || placement.resizable === false
          ? undefined
          : (side, move, snapsLength) => resize(size, side, move, snapsLength),
    });
  const turn = angle === undefined || readOnly || fixed.includes('angle') ? undefined : angle;
  const stretch = readOnly || fixed.includes('scale') ? undefined : scale;
  const handle: Handle = {
    site,
    path: placement.path ?? site.path,
    label: site.label,
    position,
    bounds: figure ? boxAround([position, ...figure.corners]) : boxAt(position),
    axes: readOnly ? [] : worldAxesOf(basis.frame, vector.freeAxes),
    yAlong: vector.axes[1] === 'z' ? 'z' : undefined,
    coordinates: vector.coordinates,
    frame,
    figure,
    area: figure?.corners,
    get limits() {
      return boxToWorld(basis, vector.limits);
    },
    move: (move) => write({ position: vector.shifted(shiftIn(basis, move)) }),
    gizmos({ view, arrows, isAlone }) {
      // Arrows would lie on the edges of a box, and hide them from the pointer.
      const moving = figure ? [] : [arrows()];
      if (!isAlone || (turn === undefined && stretch === undefined)) return moving;
      const top = size && pointAt({ x: 0, y: -1 }, size);
      const subject = { handle, plane, clockwise, turnsIn, unscaled, top, angle: turn, scale: stretch, write };
      return [new Knobs(subject, view), ...moving];
    },
    keyEdits: {
      turn: turn === undefined ? undefined : (degrees) => write({ angle: withoutTail(turn + degrees) }),
      resize: figure?.resizeFarCorner,
    },
  };
  return handle;
}
