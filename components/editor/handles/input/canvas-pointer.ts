import type { DocumentChange } from '../../document/model/editor-document.js';
import { consume, toLocal } from '../../../core/dom.js';
import { encloses, rectAround } from '../../../core/model/geometry.js';
import { GESTURES, type CanvasHost } from '../canvas-host.js';
import { HandlePress } from './handle-press.js';
import { compareRanks, type Grip } from '../model/handle.js';
import { reachOf, unlockedIn } from '../model/view/pick.js';
import type { ProjectedViewport } from '../model/view/projected-viewport.js';
import { startBoxSelection } from '../../viewport/box-selection.js';
import type { ViewportHost } from '../../viewport/viewport-host.js';
import { ViewportInput } from '../../viewport/viewport-input.js';
import { ZOOM_STEP } from '../../viewport/viewport-keys.js';

/** Turns a mouse, a pen or fingers on the view into selections, moves, pans and zooms. */
export class CanvasPointer {
  readonly #host: CanvasHost;
  readonly #viewportHost: ViewportHost<ProjectedViewport>;
  readonly #viewportInput: ViewportInput;
  #press?: HandlePress;

  constructor(host: CanvasHost, view: () => HTMLElement) {
    const { board } = (this.#host = host);
    this.#viewportHost = {
      element: view,
      viewport: () => board.viewport,
      show: (viewport) => void (board.viewport = viewport),
      setPanning: (panning) => host.setActivity('panning', panning),
      edgePanSize: () => (board.overGame ? undefined : board.viewport.size),
    };
    this.#viewportInput = new ViewportInput(this.#viewportHost);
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
    return hot.handle.axes.length === 0 && !hot.track ? 'pointer' : (hot.cursor ?? 'move');
  }

  gripUnder(view: HTMLElement, event: PointerEvent): Grip | undefined {
    return this.#host.board.gripAt(toLocal(view, event), reachOf(event));
  }

  press(view: HTMLElement, event: PointerEvent): void {
    const host = this.#host;
    if (!host.board.overGame) this.#viewportInput.watchForPinch(event);
    if (this.busy || !event.isPrimary || event.button > 1) return;
    this.#press = undefined;
    view.focus({ preventScroll: true, focusVisible: false });
    if (host.isActive('ready-to-pan') || event.button === 1) {
      // The middle button would start the browser's own scrolling.
      event.preventDefault();
      return host.board.overGame ? undefined : this.#viewportInput.startPan(event);
    }
    const grip = this.gripUnder(view, event);
    const adds = event.shiftKey || host.isActive('adding');
    if (grip && !(adds && grip.backdrop)) this.#press = new HandlePress(host, this.#viewportHost, event, grip);
    else if (event.pointerType === 'mouse' || adds) this.#selectByBox(event, adds, grip);
    else this.#viewportInput.startPan(event, () => host.select([]));
  }

  /** Highlights the grip under a pointer that moves with no button down. */
  hover(view: HTMLElement, event: PointerEvent): void {
    if (this.busy || event.buttons !== 0) return;
    this.#host.board.hot = event.type === 'pointermove' ? this.gripUnder(view, event) : undefined;
  }

  wheel(view: HTMLElement, event: WheelEvent): void {
    if (!view.parentElement?.matches(':focus-within')) return;
    consume(event);
    this.#viewportInput.zoomByWheel(event, ZOOM_STEP);
  }

  documentChanged(change: DocumentChange): void {
    this.#press?.documentChanged(change);
  }

  interrupt(): void {
    this.#viewportInput.endPinch();
  }

  /** @param inside The figure that the box begins in. A mere click adds that. */
  #selectByBox(press: PointerEvent, adds: boolean, inside: Grip | undefined): void {
    const host = this.#host;
    const { board } = host;
    const before = [...board.selected];
    const stop = (): void => {
      board.feedback = {};
      host.setActivity('selecting', false);
    };
    startBoxSelection(this.#viewportHost, press, {
      click: () => host.select(adds ? [...before, ...(inside ? (inside.handle.members ?? [inside.handle]) : [])] : []),
      start: () => host.setActivity('selecting', true),
      change: (box) => void (board.feedback = { box }),
      end: (box) => {
        const { view } = board.viewport;
        const caught = unlockedIn(board.tree, view, box).filter(
          ({ members, adjusts, position }) =>
            !members && !adjusts && encloses(box, rectAround([view.toScreen(position)])),
        );
        stop();
        host.select([...(adds ? before : []), ...caught.sort(compareRanks)]);
      },
      cancel: stop,
    });
  }
}
