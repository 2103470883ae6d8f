import { cornersOf, plus, rectAround, ZERO } from '../../../../core/model/geometry.js';
import { roundTo } from '../../../../core/model/numbers.js';
import type { Axis, Vec2, Vec3 } from '../../../../core/model/vector.js';
import type { View } from '../../../../core/model/view.js';
import { coordinatesIn, cross, DEGREE, type Frame } from '../frame.js';
import type { Grip, Handle, HandleGizmo, Pen, Track, Write } from '../handle.js';
import { toward } from '../view/outlines.js';
import { scaleTrack, steppedAngle, Winding } from './tracks.js';

/** A thing that turns and scales in one plane. */
export interface KnobSubject {
  readonly handle: Handle;
  readonly plane: readonly [Axis, Axis];
  /** 1 if a turn from the plane's first axis to its second is clockwise on the screen, else -1. */
  readonly clockwise: number;
  /** The frame in which its angle counts. */
  readonly turnsIn: Frame;
  /** Its own frame at a scale of 1. */
  readonly unscaled: Frame;
  /** The middle of its top edge, if it has a size. */
  readonly top: Vec3 | undefined;
  readonly angle: number | undefined;
  readonly scale: number | Vec3 | undefined;
  write(change: { angle?: number; scale?: number | Vec3 }): Write[];
}

/** How far the knobs are from the dot, or from the top of a box, in pixels. */
const DISTANCE = { scale: 40, turn: 64, turnOverBox: 26 };

/** The rotation grip and the scale grips of a point or a box. */
export class Knobs implements HandleGizmo {
  readonly handle: Handle;
  readonly grips: Grip[] = [];
  readonly #subject: KnobSubject;
  /** Where the line to each grip begins. */
  readonly #stems = new Map<Grip, Vec2>();

  constructor(subject: KnobSubject, view: View) {
    const { handle, plane, clockwise, unscaled, top, angle, scale } = (this.#subject = subject);
    this.handle = handle;
    const center = view.toScreen(handle.position);
    const wayOf = (axis: Axis, sign: number): Vec2 =>
      toward({ x: 0, y: 0 }, view.stepAt(handle.position, plus(ZERO, unscaled[axis], sign)), 1);
    const [left, up] = [wayOf(plane[0], -1), wayOf(plane[1], -clockwise)];
    const add = (from: Vec2, way: Vec2, pixels: number, rest: Pick<Grip, 'name' | 'action' | 'track'>): void => {
      if (!(Math.hypot(way.x, way.y) > 0)) return;
      const at = toward(from, { x: from.x + way.x, y: from.y + way.y }, pixels);
      const grip = { handle, outline: [at], ofGizmo: true, cursor: 'grab', ...rest };
      this.grips.push(grip);
      this.#stems.set(grip, from);
    };

    if (angle !== undefined) {
      const from = top ? view.toScreen(top) : center;
      const rest = { name: 'turn', action: 'rotate', track: this.#turnTrack(angle) } as const;
      add(from, up, top ? DISTANCE.turnOverBox : DISTANCE.turn, rest);
    }
    if (scale === undefined) return;
    const addScale = (name: string, way: Vec2, axes: readonly Axis[]): void => {
      const track = scaleTrack(handle.position, way, DISTANCE.scale, (scaled) => {
        if (typeof scale === 'number') return subject.write({ scale: scaled(scale) });
        return subject.write({ scale: { ...scale, ...Object.fromEntries(axes.map((a) => [a, scaled(scale[a])])) } });
      });
      add(center, way, DISTANCE.scale, { name, action: 'scale', track });
    };
    addScale('scale', { x: left.x + up.x, y: left.y + up.y }, ['x', 'y', 'z']);
    if (typeof scale === 'number') return;
    addScale('scale-x', left, [plane[0]]);
    addScale('scale-y', up, [plane[1]]);
  }

  draw(pen: Pen): void {
    for (const [{ outline }, from] of this.#stems)
      pen.line(from, outline[0]!, { stroke: 'selection', strokeAlpha: 0.6 });
    for (const { name, action, outline } of this.grips) {
      const at = outline[0]!;
      const own = name === 'scale-x' ? 'x' : name === 'scale-y' ? 'y' : 'selection';
      const paint = { fill: pen.hot === name ? own : 'stage', stroke: own, width: 1.5 } as const;
      if (action === 'rotate') pen.ellipse(at, 5, 5, paint);
      else pen.polygon(cornersOf(rectAround([at], 4)), paint);
      if (pen.hot === name) pen.note(action === 'rotate' ? this.#angleText : this.#scaleText, at);
    }
  }

  get #angleText(): string {
    return `${roundTo(this.#subject.angle ?? 0, 2)}°`;
  }

  get #scaleText(): string {
    const { scale = 1, plane } = this.#subject;
    const factors = typeof scale === 'number' ? [scale] : plane.map((axis) => scale[axis]);
    return factors.map((factor) => `×${roundTo(factor, 3)}`).join(' ');
  }

  /** The angle follows the pointer around the dot, as the origin's frame sees it. */
  #turnTrack(angle: number): Track {
    const { handle, plane, clockwise, turnsIn, write } = this.#subject;
    const [first, second] = plane;
    const bearingAt = (view: View, point: Vec2): number | undefined => {
      const met = view.onPlane(point, handle.position, cross(turnsIn[first], turnsIn[second]));
      const arm = met && coordinatesIn(turnsIn, plus(met, handle.position, -1));
      return arm && Math.atan2(arm[second], arm[first]) * clockwise;
    };
    return (viewAtPress, from) => {
      const start = bearingAt(viewAtPress, from);
      if (start === undefined) return undefined;
      const winding = new Winding(start);
      return (view, point, { locks, snapping }) => {
        const degrees = winding.to(bearingAt(view, point)) / DEGREE;
        const stepped = steppedAngle(angle + degrees, Boolean(locks || snapping));
        // Whole turns are left out, unless the angle had them.
        const kept = Math.abs(angle) < 360 ? (stepped % 360) + 0 : stepped;
        return write({ angle: Math.abs(degrees) < 1e-6 ? angle : kept });
      };
    };
  }
}
