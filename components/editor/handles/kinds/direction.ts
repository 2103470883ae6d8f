import { boxAround, lengthOf, plus, unit, ZERO } from '../../../core/model/geometry.js';
import { say } from '../../../core/model/message.js';
import { roundTo } from '../../../core/model/numbers.js';
import type { Axis, Vec3 } from '../../../core/model/vector.js';
import { toWorld } from '../model/basis.js';
import { coordinatesIn, DEGREE, worldAxesOf } from '../model/frame.js';
import { STEP } from '../model/gizmos/tracks.js';
import type { Handle, HandleKind, Move, Pen, Site, World, Write } from '../model/handle.js';
import { arrowhead, drawLine, inkOf, toward } from '../model/view/outlines.js';
import { DOT_RADIUS } from '../model/view/pick.js';
import { allowed, angleWithin, axesOfPlane, flatOf, StoredVector } from '../model/stored-vector.js';

/** The length of the arrow in the game's pixels, and in the units of a 3D game. */
const LENGTH = { pixels: 60, units: 1 };

const SNAP_ANGLE = STEP.degrees * DEGREE;

/** One way to store a direction. */
interface Heading {
  /** Of length 1, before any turning or mirroring by the origin. */
  readonly way: Vec3;
  readonly axes: readonly Axis[];
  readonly coordinates: readonly number[];
  turnedTo(way: Vec3, move: Move): Write[];
}

function wayAt(angle: number, [first, second]: readonly Axis[]): Vec3 {
  return plus(plus(ZERO, unit(first!), Math.cos(angle)), unit(second!), Math.sin(angle));
}

function angleOf(way: Vec3, [first, second]: readonly Axis[], { grid }: Move): number {
  const angle = Math.atan2(way[second!], way[first!]);
  return grid === undefined ? angle : Math.round(angle / SNAP_ANGLE) * SNAP_ANGLE;
}

/** A vector keeps its length as it turns. One that has none gets a length of 1. */
function vectorHeading(site: Site, world: World): Heading | undefined {
  const vector = StoredVector.of(site.value, site.node, flatOf(site, world));
  if (!vector) return undefined;
  const { local, coordinates, axes } = vector;
  const size = lengthOf(local);
  return {
    way: size > 0 ? { x: local.x / size, y: local.y / size, z: local.z / size } : unit(axes[0]!),
    axes: vector.freeAxes,
    coordinates,
    turnedTo(wanted, move) {
      const way = axes.length === 2 ? wayAt(angleOf(wanted, axes, move), axes) : wanted;
      const decimals = 4 - Math.round(Math.log10(size || 1));
      return vector.shifted((axis) => roundTo(way[axis] * (size || 1), decimals)).writesAt(site.path);
    },
  };
}

/** Degrees, from the first axis of the ground toward its second. */
function angleHeading({ value, path, node, mark }: Site, world: World, length: number): Heading | undefined {
  if (typeof value !== 'number') return undefined;
  const axes = axesOfPlane(mark.plane ?? world.ground);
  return {
    way: wayAt(value * DEGREE, axes),
    axes,
    coordinates: [value],
    turnedTo(way, move) {
      const nearest = angleWithin(angleOf(way, axes, move) / DEGREE, node);
      return [{ path, value: allowed(move.round(nearest, length * DEGREE * 0.9), node) }];
    },
  };
}

/** A vector or an angle: an arrow from its origin, whose tip turns it. */
export const directionKind: HandleKind = {
  kind: 'handle',
  type: 'direction',
  fields: 'all',
  misfit: () => say('The handle kind "direction" needs a vector, or an angle in degrees.'),
  read(site, world) {
    const { path, label, basis } = site;
    const length = site.mark.length ?? (world.game === 3 ? LENGTH.units : LENGTH.pixels / world.pixelsPerUnit);
    const heading = vectorHeading(site, world) ?? angleHeading(site, world, length);
    if (!heading) return undefined;
    const tip = plus(ZERO, heading.way, length);
    const position = toWorld(basis, tip);
    const handle: Handle = {
      site,
      path,
      label,
      position,
      bounds: boxAround([basis.position, position]),
      axes: site.readOnly ? [] : worldAxesOf(basis.frame, heading.axes),
      coordinates: heading.coordinates,
      adjusts: true,
      dot: { offGrid: true },
      figure: { grips: () => [], draw: (pen) => drawArrow(pen, basis.position, position) },
      move(move) {
        const { by } = move;
        const arm = plus(tip, coordinatesIn(basis.frame, by));
        const turns = lengthOf(by) > 0 && lengthOf(arm) > 0;
        return turns ? heading.turnedTo(plus(ZERO, arm, 1 / lengthOf(arm)), move) : [{ path, value: site.value }];
      },
    };
    return [handle];
  },
};

function drawArrow(pen: Pen, from: Vec3, to: Vec3): void {
  drawLine(pen, [from, to]);
  const [tail, tip] = [pen.view.toScreen(from), pen.view.toScreen(to)];
  if (!(Math.hypot(tip.x - tail.x, tip.y - tail.y) > 20)) return;
  pen.polygon(arrowhead(toward(tip, tail, DOT_RADIUS + 12), toward(tip, tail, DOT_RADIUS), 5), { fill: inkOf(pen) });
}
