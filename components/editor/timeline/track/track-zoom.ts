import { html, type TemplateResult } from 'lit';
import { clientBox, consume, toLocal } from '../../../core/dom.js';
import { startDrag } from '../../../core/pointer/drag.js';
import { button } from '../../../core/controls/widgets.js';
import { zoomInIcon, zoomOutIcon } from '../icons.js';
import { TimeWindow } from '../model/time-window.js';
import { rulerOf, type TimelineContext } from '../timeline-context.js';
import { readWheel } from '../../../core/pointer/wheel.js';
import type { ViewportHost } from '../../viewport/viewport-host.js';
import { ViewportInput } from '../../viewport/viewport-input.js';
import { TrackViewport } from './track-viewport.js';

/** The factor of one press of a zoom key or button. */
export const ZOOM_STEP = 2;

/** The part of the motion that a timeline's track shows, and the wheel, pinch, buttons and scrollbar that change it. */
export class TrackZoom implements ViewportHost<TrackViewport> {
  readonly input = new ViewportInput(this);
  readonly #context: () => TimelineContext;
  #window = new TimeWindow();

  constructor(context: () => TimelineContext) {
    this.#context = context;
  }

  get window(): TimeWindow {
    return this.#window;
  }

  element(): HTMLElement {
    return rulerOf(this.#context().host).closest('.track')!;
  }

  viewport(): TrackViewport {
    const ruler = rulerOf(this.#context().host);
    const left = toLocal(this.element(), { clientX: clientBox(ruler).left, clientY: 0 }).x;
    // The ruler has no width if it was hidden in the middle of a drag.
    return new TrackViewport(this.#window, { left, width: Math.max(1, ruler.clientWidth) });
  }

  show({ window }: TrackViewport): void {
    this.#show(window);
  }

  /** Zooms about the playhead, or about the middle if the playhead is out of view. */
  by(factor: number): void {
    const window = this.#window;
    const { progress } = this.#context().player.animator;
    this.#show(window.zoomed(factor, window.shows(progress) ? progress : window.progressAt(0.5)));
  }

  reset(): void {
    this.#show(new TimeWindow());
  }

  /** Keeps the playhead in view. */
  follow(): void {
    if (!this.#window.isZoomed) return;
    const { animator, playing } = this.#context().player;
    this.#show(this.#window.revealing(animator.progress, playing));
  }

  /** Ctrl zooms, as a trackpad's pinch does, and Shift or a sideways swipe scrolls. The plain wheel is the page's. */
  readonly wheel = {
    passive: false,
    handleEvent: (event: WheelEvent): void => {
      const { x, y } = readWheel(event);
      if (event.ctrlKey || event.metaKey) {
        this.input.zoomByWheel(event, ZOOM_STEP);
      } else if (this.#window.isZoomed && (event.shiftKey || Math.abs(x) > Math.abs(y))) {
        this.show(this.viewport().panned(-(x || y)));
      } else {
        return;
      }
      consume(event);
    },
  };

  renderButtons(): TemplateResult[] {
    const { texts } = this.#context();
    const disabled = !this.#window.isZoomed;
    return [
      button({
        part: 'zoom-out',
        label: texts.zoomOut,
        icon: zoomOutIcon,
        iconOnly: true,
        disabled,
        press: () => this.by(1 / ZOOM_STEP),
      }),
      button({
        part: 'zoom-in',
        label: texts.zoomIn,
        icon: zoomInIcon,
        iconOnly: true,
        press: () => this.by(ZOOM_STEP),
      }),
    ];
  }

  /** The keyboard needs no bar, since the view follows the playhead and the selected marker. */
  renderBar(): TemplateResult {
    const { start, length, isZoomed } = this.#window;
    return html`<div part="scrollbar" class="scrollbar" dir="ltr" ?hidden=${!isZoomed} @pointerdown=${this.#dragBar}>
      <i part="scrollbar-thumb" .style=${`--_at: ${start}; --_length: ${length}`}></i>
    </div>`;
  }

  readonly #dragBar = (press: PointerEvent): void => {
    if (press.button !== 0) return;
    const bar = press.currentTarget as HTMLElement;
    const before = this.#window;
    const width = bar.clientWidth;
    const start = press.target === bar ? toLocal(bar, press).x / width - before.length / 2 : before.start;
    startDrag(press, {
      threshold: 0,
      move: ({ from, to }) => this.#show(before.from(start + (to.x - from.x) / width)),
      cancel: () => this.#show(before),
    });
  };

  #show(window: TimeWindow): void {
    if (window.start === this.#window.start && window.length === this.#window.length) return;
    this.#window = window;
    this.#context().host.requestUpdate();
  }
}
