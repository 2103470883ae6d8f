import type { CameraRig } from '../model/camera-rig.js';
import type { CameraButton, CameraPhase } from '../model/types.js';
import type { Vec2 } from '../../../core/model/vector.js';
import { clientToView } from '../../../core/overlay/view-point.js';
import { pinchOf, scaleBetween } from '../../../core/pointer/pinch.js';

/** The client pixels that a press travels before it is a drag. */
const MOUSE_THRESHOLD = 5;
const FINGER_THRESHOLD = 7;

/** Two clicks this close, in milliseconds and client pixels, are a double click. A finger gives no `dblclick`. */
const DOUBLE_TIME = 400;
const DOUBLE_DISTANCE = 24;
/** A release has the speed of this many milliseconds before it, so a drag that has come to rest has none. */
const SPEED_WINDOW = 100;

interface Sample extends Vec2 {
  readonly time: number;
}

type Tap = Sample & { readonly button: CameraButton };

export const clientPoint = (event: MouseEvent): Vec2 => ({ x: event.clientX, y: event.clientY });

const distance = (a: Vec2, b: Vec2): number => Math.hypot(a.x - b.x, a.y - b.y);

/** One press, from the first pointer down to the last one up, told to a rig as clicks, drags, pinches and a release. */
export class CameraGesture {
  readonly button: CameraButton;
  readonly isTouch: boolean;
  dragged = false;
  /** Set if it ended as a click that a second one can double. */
  tap?: Tap;
  readonly #earlierTap?: Tap;
  /** The recent path of the pointers' centre, in view pixels, since their number last changed. */
  #samples: Sample[] = [];
  readonly #element: HTMLElement;
  readonly #rig: CameraRig;
  /** The client point of each pointer, as the rig last heard of it. The first two steer. */
  readonly #pointers = new Map<number, Vec2>();

  constructor(element: HTMLElement, rig: CameraRig, button: CameraButton, isTouch: boolean, earlierTap?: Tap) {
    this.#earlierTap = earlierTap;
    this.#element = element;
    this.#rig = rig;
    this.button = button;
    this.isTouch = isTouch;
  }

  get pointerIds(): number[] {
    return [...this.#pointers.keys()];
  }

  press(event: PointerEvent): void {
    this.#samples = [];
    this.#pointers.set(event.pointerId, clientPoint(event));
    if (this.#pointers.size === 1) this.#click('start', event);
    else this.dragged = true;
  }

  move(event: PointerEvent): void {
    const last = this.#pointers.get(event.pointerId);
    const point = clientPoint(event);
    // Below the threshold the press point stays, so the first drag includes the distance so far.
    if (!last || (!this.dragged && distance(last, point) < (this.isTouch ? FINGER_THRESHOLD : MOUSE_THRESHOLD))) return;
    this.dragged = true;

    // Both are measured over the same fingers, so one that lands or lifts makes no jump.
    const before = pinchOf(this.#pointers);
    this.#pointers.set(event.pointerId, point);
    const after = pinchOf(this.#pointers);
    const toView = clientToView(this.#element, this.#rig.viewport);
    const to = toView(after.center);
    this.#samples = [...this.#recentSamples(event), { ...to, time: event.timeStamp }];
    if (distance(before.center, after.center) > 0) {
      this.#rig.input({ type: 'drag', from: toView(before.center), to, button: this.button });
    }
    const scale = scaleBetween(before, after);
    if (scale !== 1) this.#rig.input({ type: 'pinch', scale, at: to });
  }

  release(event: PointerEvent): void {
    this.#pointers.delete(event.pointerId);
    const [first, ...later] = this.#recentSamples(event);
    this.#samples = [];
    if (this.#pointers.size > 0) return;

    const { button } = this;
    const at = this.#click('end', event);
    const tap = { ...clientPoint(event), time: event.timeStamp, button };
    const earlier = this.#earlierTap;
    if (this.dragged) {
      const last = later.at(-1);
      const speed = (axis: 'x' | 'y'): number =>
        first && last && tap.time > first.time ? ((last[axis] - first[axis]) * 1000) / (tap.time - first.time) : 0;
      this.#rig.input({ type: 'release', button, at, velocity: { x: speed('x'), y: speed('y') } });
    } else if (
      earlier?.button === button &&
      tap.time - earlier.time < DOUBLE_TIME &&
      distance(earlier, tap) < DOUBLE_DISTANCE
    ) {
      this.#rig.input({ type: 'doubleClick', button, at });
    } else this.tap = tap;
  }

  /** Forgets a pointer that the browser has taken away. */
  cancel(event: PointerEvent): void {
    this.#pointers.delete(event.pointerId);
    this.#samples = [];
  }

  #recentSamples({ timeStamp }: Event): Sample[] {
    return this.#samples.filter(({ time }) => timeStamp - time < SPEED_WINDOW);
  }

  #click(phase: CameraPhase, event: PointerEvent): Vec2 {
    const { button, dragged } = this;
    const at = clientToView(this.#element, this.#rig.viewport)(clientPoint(event));
    if (this.isTouch) this.#rig.input({ type: 'touch', phase, at, dragged });
    this.#rig.input({ type: 'click', button, phase, at, dragged });
    return at;
  }
}
