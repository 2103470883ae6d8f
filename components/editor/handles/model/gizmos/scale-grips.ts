import { cornersOf, dot, rectAround } from '../../../../core/model/geometry.js';
import { AXES, type Axis, type Vec2 } from '../../../../core/model/vector.js';
import type { View } from '../../../../core/model/view.js';
import { normalized, type Frame } from '../frame.js';
import type { Grip, Handle, HandleGizmo, Pen, Write } from '../handle.js';
import { ellipseOutline, toward } from '../view/outlines.js';
import { scaleTrack } from './tracks.js';

/** A thing that scales along three axes. */
export interface ScaleSubject {
  readonly handle: Handle;
  /** Its own axes in the world, at a scale of 1. */
  readonly axes: Frame;
  scale(axes: readonly Axis[], scaled: (scale: number) => number): Write[];
}

/** In pixels, at any zoom. */
const [START, LENGTH, TIP, CIRCLE] = [9, 64, 4.5, 84];

/** An axis that points more nearly at the viewer than this has no grip. */
const END_ON = 0.9925;

/** A grip along each axis of a pose, and around them a circle that scales all three. */
export class ScaleGrips implements HandleGizmo {
  readonly handle: Handle;
  readonly grips: Grip[] = [];
  readonly #center: Vec2;
  readonly #tips = new Map<Axis, Vec2>();

  constructor({ handle, axes, scale }: ScaleSubject, view: View) {
    this.handle = handle;
    const { position } = handle;
    const center = (this.#center = view.toScreen(position));
    const sight = normalized(view.rayAt(center).direction);
    const add = (name: string, outline: Vec2[], along: readonly Axis[], lever: number): void => {
      const { x, y } = outline.at(-1)!;
      const track = scaleTrack(position, { x: x - center.x, y: y - center.y }, lever, (scaled) => scale(along, scaled));
      this.grips.push({ name, action: 'scale', handle, outline, ofGizmo: true, cursor: 'grab', track });
    };

    for (const axis of AXES) {
      const alignment = Math.abs(dot(sight, normalized(axes[axis])));
      const { x, y } = view.stepAt(position, axes[axis]);
      if (!(alignment < END_ON && Math.hypot(x, y) > 0)) continue;
      const length = LENGTH * Math.max(0.55, Math.sqrt(1 - alignment ** 2));
      const tip = toward(center, { x: center.x + x, y: center.y + y }, length);
      this.#tips.set(axis, tip);
      add(`scale-${axis}`, [toward(center, tip, START), toward(center, tip, length + TIP)], [axis], length);
    }
    const circle = ellipseOutline(center, CIRCLE, CIRCLE, 48);
    circle.forEach((from, index) => add('scale', [from, circle[(index + 1) % circle.length]!], AXES, CIRCLE));
  }

  draw(pen: Pen): void {
    const center = this.#center;
    pen.ellipse(center, CIRCLE, CIRCLE, { stroke: 'stage', strokeAlpha: 0.4, width: 3.5 });
    pen.ellipse(center, CIRCLE, CIRCLE, { stroke: pen.hot === 'scale' ? 'selection' : 'text', width: 1.5 });
    for (const [axis, tip] of this.#tips) {
      const ink = pen.hot === `scale-${axis}` ? 'selection' : axis;
      pen.line(center, tip, { stroke: 'stage', strokeAlpha: 0.5, width: 4 });
      pen.line(center, tip, { stroke: ink, width: 2 });
      pen.polygon(cornersOf(rectAround([tip], TIP)), { fill: ink, stroke: 'stage', strokeAlpha: 0.5 });
    }
  }
}
