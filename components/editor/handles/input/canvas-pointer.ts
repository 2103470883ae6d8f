import type { DocumentChange } from '../../document/model/editor-document.js';
import { consume, toLocal } from '../../../core/dom.js';
import { cancelDragsWithin, startDrag, type Drag } from '../../../core/pointer/drag.js';
import { encloses, rectAround } from '../../../core/model/geometry.js';
import { clamp } from '../../../core/model/numbers.js';
import type { Vec2 } from '../../../core/model/vector.js';
import { GESTURES, type CanvasHost } from '../canvas-host.js';
import { EdgePan } from './edge-pan.js';
import { HandlePress } from './handle-press.js';
import { compareRanks, type Grip } from '../model/handle.js';
import { handlesIn, reachOf } from '../model/view/pick.js';
import type { ProjectedViewport } from '../model/view/projected-viewport.js';

/** The pixels in each `deltaMode` of a wheel, and those that double the zoom. */
const WHEEL_UNITS = [1, 33, 400];
const WHEEL_DOUBLING = 400;

/** Turns a mouse, a pen or fingers on the view into selections, moves, pans and zooms. */
export class CanvasPointer {
  readonly #host: CanvasHost;
  /** Where each finger on the view is. */
  readonly #fingers = new Map<number, Vec2>();
  #pinch?: { viewport: ProjectedViewport; middle: Vec2; spread: number };
  #press?: HandlePress;

  constructor(host: CanvasHost) {
    this.#host = host;
  }

  /** Whether a gesture is under way. */
  get busy(): boolean {
    return GESTURES.some((gesture) => this.#host.isActive(gesture));
  }

  get cursor(): string {
    const { hot } = this.#host.board;
    if (this.#host.isActive('panning')) return 'grabbing';
    if (this.#host.isActive('ready-to-pan')) return 'grab';
    if (!hot) return '';
    return hot.handle.axes.length === 0 ? 'pointer' : (hot.cursor ?? 'move');
  }

  gripUnder(view: HTMLElement, event: PointerEvent): Grip | undefined {
    return this.#host.board.gripAt(toLocal(view, event), reachOf(event));
  }

  press(view: HTMLElement, event: PointerEvent): void {
    const host = this.#host;
    if (event.pointerType === 'touch' && !host.board.overGame) this.#addFinger(view, event);
    if (this.busy || !event.isPrimary || event.button > 1) return;
    this.#press = undefined;
    view.focus({ preventScroll: true, focusVisible: false });
    if (host.isActive('ready-to-pan') || event.button === 1) {
      // The middle button would start the browser's own scrolling.
      event.preventDefault();
      return host.board.overGame ? undefined : this.#pan(event);
    }
    const grip = this.gripUnder(view, event);
    const adds = event.shiftKey || host.isActive('adding');
    if (grip && !(adds && grip.backdrop)) this.#press = new HandlePress(host, view, event, grip);
    else if (event.pointerType === 'mouse' || adds) this.#selectByBox(event, adds, grip);
    else this.#pan(event, () => host.select([]));
  }

  /** For every event of a pointer but its press. */
  follow(view: HTMLElement, event: PointerEvent): void {
    if (this.#fingers.has(event.pointerId)) this.#followFinger(view, event);
    if (this.busy || event.buttons !== 0) return;
    this.#host.board.hot = event.type === 'pointermove' ? this.gripUnder(view, event) : undefined;
  }

  wheel(view: HTMLElement, event: WheelEvent): void {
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

  documentChanged(change: DocumentChange): void {
    this.#press?.documentChanged(change);
  }

  /** Ends a pinch, and forgets its fingers. */
  interrupt(): void {
    this.#fingers.clear();
    if (this.#pinch) this.#host.setActivity('panning', false);
    this.#pinch = undefined;
  }

  #pan(press: PointerEvent, click?: () => void): void {
    const { board } = this.#host;
    const before = board.viewport;
    let last: Vec2;
    startDrag(press, {
      click,
      start: ({ from }) => {
        last = from;
        this.#host.setActivity('panning', true);
      },
      move: ({ to }) => {
        board.viewport = board.viewport.panned(to.x - last.x, to.y - last.y);
        last = to;
      },
      end: () => this.#host.setActivity('panning', false),
      cancel: () => {
        const becomesPinch = this.#fingers.size > 1;
        if (!becomesPinch) board.viewport = board.viewport.with({ center: before.center, zoom: before.zoom });
        this.#host.setActivity('panning', false);
      },
    });
  }

  /** @param inside The figure that the box begins in. A mere click adds that. */
  #selectByBox(press: PointerEvent, adds: boolean, inside: Grip | undefined): void {
    const host = this.#host;
    const { board } = host;
    const before = [...board.selected];
    // The first corner stays on its spot of the world while the view pans.
    const corner = board.viewport.toContent(toLocal(press.currentTarget as HTMLElement, press));
    const stretch = ({ to }: Drag): void => {
      board.feedback = { box: rectAround([board.viewport.toScreen(corner), to]) };
    };
    const edgePan = new EdgePan(board, stretch);
    const stop = (): void => {
      edgePan.stop();
      board.feedback = {};
      host.setActivity('selecting', false);
    };
    startDrag(press, {
      click: () => host.select(adds ? [...before, ...(inside ? (inside.handle.members ?? [inside.handle]) : [])] : []),
      start: () => host.setActivity('selecting', true),
      move: (drag) => {
        stretch(drag);
        edgePan.follow(drag);
      },
      end: () => {
        const { view } = board.viewport;
        const box = board.feedback.box!;
        const caught = handlesIn(board.tree, view, box).filter(
          ({ members, adjusts, position }) =>
            !members && !adjusts && encloses(box, rectAround([view.toScreen(position)])),
        );
        stop();
        host.select([...(adds ? before : []), ...caught.sort(compareRanks)]);
      },
      cancel: stop,
    });
  }

  /** A second finger turns whatever the first was doing into a pinch. */
  #addFinger(view: HTMLElement, event: PointerEvent): void {
    if (event.isPrimary) this.interrupt();
    if (this.#fingers.size >= 2) return;
    this.#fingers.set(event.pointerId, toLocal(view, event));
    if (this.#fingers.size < 2) return;
    cancelDragsWithin(view);
    this.#pinch = { viewport: this.#host.board.viewport, ...this.#grasp };
    this.#host.setActivity('panning', true);
  }

  #followFinger(view: HTMLElement, event: PointerEvent): void {
    if (event.type !== 'pointermove') return this.interrupt();
    this.#fingers.set(event.pointerId, toLocal(view, event));
    if (!this.#pinch) return;
    const { viewport, middle: from, spread: first } = this.#pinch;
    const { middle, spread } = this.#grasp;
    const zoomed = viewport.zoomedTo((viewport.zoom * spread) / first, from);
    this.#host.board.viewport = zoomed.panned(middle.x - from.x, middle.y - from.y);
  }

  get #grasp(): { middle: Vec2; spread: number } {
    const [a, b] = [...this.#fingers.values()] as [Vec2, Vec2];
    return {
      middle: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 },
      spread: Math.max(1, Math.hypot(a.x - b.x, a.y - b.y)),
    };
  }
}
