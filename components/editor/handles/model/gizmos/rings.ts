import { dot, lengthOf, plus, unit, ZERO } from '../../../../core/model/geometry.js';
import { AXES, type Axis, type Vec2, type Vec3 } from '../../../../core/model/vector.js';
import type { View } from '../../../../core/model/view.js';
import { coordinatesIn, cross, DEGREE, normalized, offsetOf, type Frame } from '../frame.js';
import type { Grip, Handle, HandleGizmo, Pen, Track, Write } from '../handle.js';
import { steppedAngle, Winding } from './tracks.js';

/** A thing that turns about three axes. */
export interface RingSubject {
  readonly handle: Handle;
  /** The axes to turn about, each of length 1, as its origin's frame counts them. */
  readonly axes: Frame;
  turn(axis: Vec3, radians: number): Write[];
}

/** In pixels, at any zoom. */
const RADIUS = 68;
const SIDES = 64;

/** The cosines between a ring's axis and the line of sight. Below the one it is too thin to circle, and above the other all of it shows. */
const [EDGE_ON, FACE_ON] = [0.25, 0.9];

interface Ring {
  readonly axis: Axis;
  /** The sides that face the viewer. */
  readonly front: readonly (readonly [Vec2, Vec2])[];
  readonly outline: readonly Vec2[];
}

/** A ring around each axis of a pose. Dragging one turns the pose about that axis. */
export class Rings implements HandleGizmo {
  readonly handle: Handle;
  readonly grips: Grip[] = [];
  readonly #subject: RingSubject;
  readonly #rings: Ring[] = [];

  constructor(subject: RingSubject, view: View) {
    this.#subject = subject;
    this.handle = subject.handle;
    for (const axis of AXES) this.#addRing(axis, view);
  }

  draw(pen: Pen): void {
    for (const { axis, outline } of this.#rings) pen.polygon(outline, { stroke: axis, strokeAlpha: 0.25 });
    for (const { axis, front } of this.#rings) {
      for (const arc of joined(front)) {
        pen.polyline(arc, { stroke: 'stage', strokeAlpha: 0.5, width: 4.5 });
        pen.polyline(arc, { stroke: pen.hot === `ring-${axis}` ? 'selection' : axis, width: 2.5 });
      }
    }
  }

  #addRing(axis: Axis, view: View): void {
    const { handle, axes } = this.#subject;
    const { position, site } = handle;
    const { frame } = site.basis;
    const about = axes[axis];
    if (!(lengthOf(about) > 0)) return;
    // Two ways at right angles to the axis, from the first of which a positive turn leads to the second.
    const first = normalized(cross(about, unit(Math.abs(about.x) < 0.7 ? 'x' : 'y')));
    const second = cross(about, first);
    const [u, v] = [offsetOf(frame, first), offsetOf(frame, second)];
    const normal = normalized(cross(u, v));
    if (!(lengthOf(normal) > 0)) return;

    const size = RADIUS / pixelsPerUnitAt(view, position) / Math.max(lengthOf(u), lengthOf(v));
    const armAt = (angle: number): Vec3 => plus(plus(ZERO, u, size * Math.cos(angle)), v, size * Math.sin(angle));
    const sight = normalized(view.rayAt(view.toScreen(position)).direction);
    const facing = Math.abs(dot(sight, normal));
    const angles = Array.from({ length: SIDES }, (_, index) => (2 * Math.PI * index) / SIDES);
    const outline = angles.map((angle) => view.toScreen(plus(position, armAt(angle))));
    if (outline.some(({ x }) => Number.isNaN(x))) return;

    const bearingAt = (now: View, point: Vec2): number | undefined => {
      const met = now.onPlane(point, position, normal);
      const arm = met && coordinatesIn(frame, plus(met, position, -1));
      return arm && Math.atan2(dot(arm, second), dot(arm, first));
    };
    // Seen from its edge, a ring rolls under the pointer, the way that its nearest point goes.
    const nearest = Math.atan2(-dot(v, sight), -dot(u, sight));
    const roll = view.stepAt(position, armAt(nearest + Math.PI / 2));
    const rolledAt = (_: View, { x, y }: Vec2): number => (x * roll.x + y * roll.y) / (roll.x ** 2 + roll.y ** 2);
    const track = this.#trackOf(about, facing < EDGE_ON ? rolledAt : bearingAt, facing >= EDGE_ON);

    const front = angles.flatMap((angle, index) => {
      const isFront = facing > FACE_ON || dot(armAt(angle + Math.PI / SIDES), sight) <= 0;
      return isFront ? [[outline[index]!, outline[(index + 1) % SIDES]!] as const] : [];
    });
    const grip = { name: `ring-${axis}`, action: 'rotate', handle, ofGizmo: true, cursor: 'grab', track } as const;
    this.#rings.push({ axis, front, outline });
    this.grips.push(...front.map((side) => ({ ...grip, outline: side })));
  }

  #trackOf(about: Vec3, angleAt: (view: View, point: Vec2) => number | undefined, wraps: boolean): Track {
    return (viewAtPress, from) => {
      const start = angleAt(viewAtPress, from);
      if (!Number.isFinite(start)) return undefined;
      const winding = new Winding(start!);
      return (view, point, { locks, snapping }) => {
        const radians = wraps ? winding.to(angleAt(view, point)) : angleAt(view, point)! - start!;
        return this.#subject.turn(about, steppedAngle(radians / DEGREE, Boolean(locks || snapping)) * DEGREE);
      };
    };
  }
}

/** The pixels that one unit covers at a point, across the line of sight. */
function pixelsPerUnitAt(view: View, point: Vec3): number {
  const steps = AXES.map((axis) => view.stepAt(point, unit(axis)));
  return Math.hypot(...steps.flatMap(({ x, y }) => [x, y])) / Math.SQRT2;
}

/** Joins the sides that follow each other into lines. */
function joined(sides: Ring['front']): Vec2[][] {
  const arcs: Vec2[][] = [];
  for (const [from, to] of sides) {
    if (arcs.at(-1)?.at(-1) === from) arcs.at(-1)!.push(to);
    else arcs.push([from, to]);
  }
  return arcs;
}
