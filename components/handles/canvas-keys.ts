import type { EditSession } from '../document/edit-session.js';
import { consume } from '../foundation/dom.js';
import { letterOf } from '../foundation/keys.js';
import type { Vec2 } from '../foundation/model/vector.js';
import { applyWrites, type CanvasHost } from './canvas-host.js';
import type { Handle } from './model/handle.js';
import { nudge } from './model/movement.js';

const ARROWS: Readonly<Record<string, Vec2>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The pixels that an arrow key pans by while nothing is selected. */
const PAN_STEP = 40;

export const ZOOM_STEP = Math.SQRT2;

/** The keyboard of the view. */
export class CanvasKeys {
  readonly #host: CanvasHost;
  /** An arrow key that is held is one undo step. */
  #nudging?: EditSession;

  constructor(host: CanvasHost) {
    this.#host = host;
  }

  /** @param dragging A pointer is moving a handle, so the keys must not. */
  down(event: KeyboardEvent, dragging: boolean): void {
    const action = this.#actionOf(event);
    if (!(event.key in ARROWS) && event.key !== 'Escape') this.finish();
    if (!action) return;
    consume(event);
    if (!dragging) action();
  }

  up(event: KeyboardEvent): void {
    if (event.key === ' ') this.#host.setActivity('ready-to-pan', false);
    this.finish();
  }

  /** Ends a nudge. */
  finish(how: 'commit' | 'cancel' = 'commit'): void {
    const session = this.#nudging;
    this.#nudging = undefined;
    session?.[how]();
    if (session) this.#host.announce();
  }

  #actionOf(event: KeyboardEvent): (() => void) | undefined {
    const { board } = this.#host;
    const [selected] = board.selected;
    const arrow = ARROWS[event.key];
    if (arrow) return () => (selected ? this.#nudge(selected, arrow, event) : this.#pan(arrow));
    // AltGr, which some layouts need for a bracket, comes as Ctrl with Alt.
    if (event.metaKey || (event.ctrlKey && !event.altKey)) return undefined;
    switch (event.key) {
      case ' ':
        return () => this.#host.setActivity('ready-to-pan', true);
      case 'PageDown':
      case ']':
        return () => this.#step((index) => index + 1);
      case 'PageUp':
      case '[':
        return () => this.#step((index) => Math.max(index, 0) - 1);
      case 'Home':
        return () => this.#step(() => 0);
      case 'End':
        return () => this.#step(() => -1);
      case '+':
      case '=':
        return () => this.#zoom(board.viewport.zoom * ZOOM_STEP);
      case '-':
        return () => this.#zoom(board.viewport.zoom / ZOOM_STEP);
      case '0':
        return () => this.#zoom(1);
      case 'Escape':
        return this.#nudging ? () => this.finish('cancel') : selected && (() => this.#host.select(undefined));
      default:
        return letterOf(event) === 'f' && !event.altKey ? () => board.frame() : undefined;
    }
  }

  #step(next: (index: number) => number): void {
    const { board } = this.#host;
    const { handles } = board.tree;
    const [selected] = board.selected;
    const handle = handles.at(next(selected ? handles.indexOf(selected) : -1) % handles.length);
    this.#host.select(handle);
    this.#reveal();
  }

  #nudge(handle: Handle, toward: Vec2, { shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
    const { board } = this.#host;
    const plane = board.axesOf(handle);
    const axes = ctrlKey || metaKey ? handle.axes.filter((axis) => !plane.includes(axis)) : plane;
    const writes = nudge(handle, axes, board.viewport.view, toward, shiftKey ? 10 : altKey ? 0.1 : 1);
    applyWrites((this.#nudging ??= this.#host.beginMove()), writes);
    this.#reveal();
  }

  #reveal(): void {
    const { board } = this.#host;
    const [handle] = board.selected;
    if (handle) board.viewport = board.viewport.revealing(board.viewport.view.toScreen(handle.position));
  }

  #pan({ x, y }: Vec2): void {
    const { board } = this.#host;
    board.viewport = board.viewport.panned(-x * PAN_STEP, -y * PAN_STEP);
  }

  #zoom(zoom: number): void {
    const { board } = this.#host;
    board.viewport = board.viewport.zoomedTo(zoom);
  }
}
