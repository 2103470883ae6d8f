import type { ReactiveController } from 'lit';
import type { Rect } from '../../core/model/geometry.js';
import type { Vec2 } from '../../core/model/vector.js';
import type { EditorElement } from '../document/editor-element.js';
import { Viewport } from '../viewport/model/viewport.js';
import { ViewportInput } from '../viewport/viewport-input.js';

const MARGIN = 24;

/** Which part of the graph its stage shows. It shows all of it, until the user pans, zooms or moves a box. */
export class GraphView implements ReactiveController {
  readonly input = new ViewportInput({
    element: () => this.stage!,
    viewport: () => this.viewport,
    show: (viewport: Viewport) => this.show(viewport),
  });
  viewport = new Viewport();
  readonly #host: EditorElement;
  #showsAll = true;
  #resizes?: ResizeObserver;
  #observed: HTMLElement | null = null;

  constructor(host: EditorElement) {
    this.#host = host;
    host.addController(this);
  }

  get stage(): HTMLElement | null {
    return this.#host.renderRoot.querySelector('.stage');
  }

  /** The viewport to draw a graph with these bounds in. */
  frame({ left, top, right, bottom }: Rect): Viewport {
    const { width, height } = this.viewport.size;
    if (!this.#showsAll || width === 0 || height === 0) return this.viewport;
    const zoom = Math.min(1, width / (right - left + 2 * MARGIN), height / (bottom - top + 2 * MARGIN));
    return (this.viewport = this.viewport.with({ zoom, center: { x: (left + right) / 2, y: (top + bottom) / 2 } }));
  }

  show(viewport = this.viewport): void {
    this.viewport = viewport;
    this.#showsAll = false;
    this.#host.requestUpdate();
  }

  showAll(): void {
    this.#showsAll = true;
    this.#host.requestUpdate();
  }

  /** Pans to a point of the graph, if it is out of sight. */
  reveal(point: Vec2): void {
    if (!this.#showsAll) this.show(this.viewport.revealing(this.viewport.toScreen(point)));
  }

  hostUpdated(): void {
    const stage = this.#host.isConnected ? this.stage : null;
    if (stage === this.#observed) return;
    this.hostDisconnected();
    this.#observed = stage;
    if (!stage) return;
    // Measured at once too, so that the graph is in place when the element is ready.
    queueMicrotask(() => this.#measure(stage));
    (this.#resizes ??= new ResizeObserver(() => this.#observed && this.#measure(this.#observed))).observe(stage);
  }

  hostDisconnected(): void {
    this.#resizes?.disconnect();
    this.#observed = null;
    this.input.endPinch();
  }

  #measure({ clientWidth: width, clientHeight: height }: HTMLElement): void {
    const { size } = this.viewport;
    if (width === size.width && height === size.height) return;
    this.viewport = this.viewport.with({ size: { width, height } });
    this.#host.requestUpdate();
  }
}
