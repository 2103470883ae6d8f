import { toLocal } from '../../core/dom.js';
import { clamp } from '../../core/model/numbers.js';
import type { Vec2 } from '../../core/model/vector.js';
import { cancelDragsWithin, startDrag } from '../../core/pointer/drag.js';
import { supersedes } from '../../core/pointer/lost-pointer.js';
import { pinchOf, scaleBetween, type Pinch } from '../../core/pointer/pinch.js';
import { readWheel } from '../../core/pointer/wheel.js';
import type { PanZoom } from './model/viewport.js';
import type { ViewportHost } from './viewport-host.js';

/** The pixels that a wheel turns for one zoom step. Ctrl or Cmd halves them. */
const WHEEL_STEP = 200;

/** Pans and zooms an editor's viewport by drags, fingers and the wheel. The editor decides which events to pass on. */
export class ViewportInput {
  readonly #host: ViewportHost;
  /** Where each finger on the element is, by pointer id. */
  readonly #fingers = new Map<number, Vec2>();
  #listening?: AbortController;
  /** The state when a finger last landed or lifted. It is set from the second finger's press until the last release. */
  #pinchStart?: { readonly viewport: PanZoom; readonly pinch: Pinch };

  constructor(host: ViewportHost) {
    this.#host = host;
  }

  /** Pans with a press until its release. `click` is called if the press never moves. */
  startPan(press: PointerEvent, click?: () => void): void {
    const host = this.#host;
    const before = host.viewport();
    let last: Vec2;
    startDrag(press, {
      element: host.element(),
      click,
      start: ({ from }) => {
        last = from;
        host.setPanning?.(true);
      },
      move: ({ to }) => {
        host.show(host.viewport().panned(to.x - last.x, to.y - last.y));
        last = to;
      },
      end: () => host.setPanning?.(false),
      cancel: () => {
        const becomesPinch = this.#fingers.size > 1;
        if (!becomesPinch) host.show(host.viewport().restoredTo(before));
        host.setPanning?.(false);
      },
    });
  }

  /**
   * Call it first for every press on the element. A second finger cancels the first finger's drag and starts a pinch.
   * When one finger of a pinch lifts, the other goes on panning.
   */
  watchForPinch(press: PointerEvent): void {
    if (press.pointerType !== 'touch') return;
    const element = this.#host.element();
    if (this.#fingers.size === 0) this.#followFingers(element, press);
    this.#fingers.set(press.pointerId, toLocal(element, press));
    if (this.#fingers.size < 2) return;
    cancelDragsWithin(element);
    this.#restartPinch();
    this.#host.setPanning?.(true);
  }

  /** Ends a pinch, and forgets its fingers. */
  endPinch(): void {
    this.#listening?.abort();
    this.#fingers.clear();
    if (this.#pinchStart) this.#host.setPanning?.(false);
    this.#pinchStart = undefined;
  }

  /** Zooms about the pointer. A trackpad's pinch follows the fingers, and a wheel zooms by at most the factor `step`. */
  zoomByWheel(event: WheelEvent, step: number): void {
    const host = this.#host;
    const { y, pinchScale } = readWheel(event);
    const steps = clamp((y / WHEEL_STEP) * (event.ctrlKey || event.metaKey ? 2 : 1), -1, 1);
    host.show(host.viewport().zoomedBy(pinchScale ?? step ** -steps, toLocal(host.element(), event)));
  }

  /** Listens on the window, because the element that a finger landed on may be removed before the finger lifts. */
  #followFingers(element: HTMLElement, first: PointerEvent): void {
    const { signal } = (this.#listening = new AbortController());
    const options = { capture: true, signal };
    addEventListener('pointerdown', (press) => supersedes(press, first) && this.endPinch(), options);
    addEventListener('pointermove', (event) => this.#moveFinger(element, event), options);
    addEventListener('pointerup', (event) => this.#liftFinger(event), options);
    addEventListener('pointercancel', (event) => this.#liftFinger(event), options);
    addEventListener('blur', () => this.endPinch(), { signal });
  }

  #moveFinger(element: HTMLElement, event: PointerEvent): void {
    if (!this.#fingers.has(event.pointerId)) return;
    this.#fingers.set(event.pointerId, toLocal(element, event));
    if (!this.#pinchStart) return;
    const { viewport, pinch: from } = this.#pinchStart;
    const to = pinchOf(this.#fingers);
    const zoomed = this.#host.viewport().restoredTo(viewport).zoomedBy(scaleBetween(from, to), from.center);
    this.#host.show(zoomed.panned(to.center.x - from.center.x, to.center.y - from.center.y));
  }

  #liftFinger({ pointerId }: PointerEvent): void {
    if (!this.#fingers.delete(pointerId)) return;
    if (this.#fingers.size === 0) this.endPinch();
    else this.#restartPinch();
  }

  #restartPinch(): void {
    this.#pinchStart = { viewport: this.#host.viewport(), pinch: pinchOf(this.#fingers) };
  }
}
