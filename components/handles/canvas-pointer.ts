import type { EditSession } from '../document/edit-session.js';
import { consume, toLocal } from '../foundation/dom.js';
import { startDrag } from '../foundation/drag.js';
import { clamp } from '../foundation/model/numbers.js';
import type { Vec2 } from '../foundation/model/vector.js';
import { applyWrites, type CanvasHost } from './canvas-host.js';
import type { Grip } from './model/handle.js';
import { GripDrag } from './model/movement.js';
import { REACH } from './model/pick.js';

/** The pixels in each `deltaMode` of a wheel, and those that double the zoom. */
const WHEEL_UNITS = [1, 33, 400];
const WHEEL_DOUBLING = 400;

/** Turns a mouse, a pen or a finger on the view into selections, moves, pans and zooms. */
export class CanvasPointer {
  readonly #host: CanvasHost;
  #busy = false;

  constructor(host: CanvasHost) {
    this.#host = host;
  }

  /** @param pans Whether Space is held. */
  press(event: PointerEvent, pans: boolean): void {
    if (this.#busy || !event.isPrimary || event.button > 1) return;
    const view = event.currentTarget as HTMLElement;
    view.focus({ preventScroll: true, focusVisible: false });
    if (pans || event.button === 1) {
      // The middle button would start the browser's own scrolling.
      event.preventDefault();
      return this.#pan(event);
    }
    const grip = this.#gripUnder(event);
    if (grip) {
      this.#host.select(grip.handle);
      this.#drag(event, grip);
    } else if (event.pointerType === 'mouse') this.#host.select(undefined);
    else this.#pan(event, () => this.#host.select(undefined));
  }

  hover(event: PointerEvent): void {
    if (this.#busy || event.buttons !== 0) return;
    this.#host.board.hot = event.type === 'pointerleave' ? undefined : this.#gripUnder(event);
  }

  wheel(event: WheelEvent): void {
    const view = event.currentTarget as HTMLElement;
    if (!view.parentElement?.matches(':focus-within')) return;
    consume(event);
    const { board } = this.#host;
    // A pinch on a trackpad comes as small steps with Ctrl.
    const pixels = clamp(event.deltaY * (WHEEL_UNITS[event.deltaMode] ?? 1) * (event.ctrlKey ? 5 : 1), -200, 200);
    board.viewport = board.viewport.zoomedTo(
      board.viewport.zoom * 2 ** (-pixels / WHEEL_DOUBLING),
      toLocal(view, event),
    );
  }

  #gripUnder(event: PointerEvent): Grip | undefined {
    const reach = REACH[event.pointerType as keyof typeof REACH] ?? REACH.mouse;
    return this.#host.board.gripAt(toLocal(event.currentTarget as HTMLElement, event), reach);
  }

  #drag(press: PointerEvent, grip: Grip): void {
    const { board } = this.#host;
    const from = toLocal(press.currentTarget as HTMLElement, press);
    const drag = new GripDrag(grip, board.axesOf(grip.handle), board.viewport.view, from);
    if (!drag.movable) return;
    let session: EditSession;
    const finish = (how: 'commit' | 'cancel'): void => {
      this.#setBusy('dragging', false);
      board.hot = undefined;
      session[how]();
      this.#host.announce();
    };
    startDrag(press, {
      start: () => {
        session = this.#host.beginMove();
        board.hot = grip;
        this.#setBusy('dragging', true);
      },
      move: ({ to }) => {
        // Code may have taken the value away meanwhile.
        if (board.tree.at(grip.handle.path)) applyWrites(session, drag.to(board.viewport.view, to));
      },
      end: () => finish('commit'),
      cancel: () => finish('cancel'),
    });
  }

  #pan(press: PointerEvent, click?: () => void): void {
    const { board } = this.#host;
    const before = board.viewport;
    let last: Vec2;
    startDrag(press, {
      click,
      start: ({ from }) => {
        last = from;
        this.#setBusy('panning', true);
      },
      move: ({ to }) => {
        board.viewport = board.viewport.panned(to.x - last.x, to.y - last.y);
        last = to;
      },
      end: () => this.#setBusy('panning', false),
      cancel: () => {
        board.viewport = board.viewport.with({ center: before.center, zoom: before.zoom });
        this.#setBusy('panning', false);
      },
    });
  }

  #setBusy(activity: 'dragging' | 'panning', busy: boolean): void {
    this.#busy = busy;
    this.#host.setActivity(activity, busy);
  }
}
