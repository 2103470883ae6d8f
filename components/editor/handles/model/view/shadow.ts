import { roundTo } from '../../../../core/model/numbers.js';
import type { Vec3 } from '../../../../core/model/vector.js';
import type { View } from '../../../../core/model/view.js';
import type { Figure, Grip, Handle, Pen } from '../handle.js';
import { ellipseOutline } from './outlines.js';

/** How much less deep than wide a round thing on the floor looks. */
export const FLATTENING = 0.36;

/** The spot on the floor below a handle, and the line down to it. Dragging it moves the handle over the floor. */
export class Shadow implements Figure {
  readonly #foot: Vec3;

  /** @param radiusIn Gives its radius in pixels. */
  constructor(
    readonly handle: Handle,
    readonly radiusIn: (view: View) => number,
  ) {
    this.#foot = { ...handle.position, y: 0 };
  }

  grips(view: View): Grip[] {
    const radius = this.radiusIn(view);
    const outline = ellipseOutline(view.toScreen(this.#foot), radius, radius * FLATTENING);
    return [{ name: 'shadow', handle: this.handle, outline, anchor: this.#foot, axes: ['x', 'z'] }];
  }

  drawGround(pen: Pen): void {
    const radius = this.radiusIn(pen.view);
    pen.ellipse(pen.view.toScreen(this.#foot), radius, radius * FLATTENING, {
      fill: 'shadow',
      fillAlpha: 0.38,
      stroke: pen.selected ? 'selection' : 'handle',
      strokeAlpha: pen.hot === 'shadow' ? 1 : pen.selected ? 0.6 : 0.3,
    });
  }

  draw(pen: Pen): void {
    const { position } = this.handle;
    if (position.y === 0) return;
    const [top, foot] = [pen.view.toScreen(position), pen.view.toScreen(this.#foot)];
    pen.line(foot, top, { stroke: pen.selected ? 'selection' : 'handle', strokeAlpha: 0.7, width: 1.5, dashed: true });
    const middle = { x: (top.x + foot.x) / 2, y: (top.y + foot.y) / 2 };
    if (pen.selected && Math.abs(top.y - foot.y) > 48) pen.note(`y ${roundTo(position.y, 3)}`, middle);
  }
}
