import { html, type TemplateResult } from 'lit';
import { consume, toLocal } from '../../../core/dom.js';
import { startDrag } from '../../../core/pointer/drag.js';
import { clamp } from '../../../core/model/numbers.js';
import { button } from '../../../core/controls/widgets.js';
import { zoomInIcon, zoomOutIcon } from '../icons.js';
import { TimeWindow } from '../model/time-window.js';
import { acrossRuler, rulerOf, type TimelineContext } from '../timeline-context.js';

/** The pixels in each `deltaMode` of a wheel, and those that double the zoom. */
const WHEEL_UNITS = [1, 33, 400];
const WHEEL_DOUBLING = 200;

/** Which stretch of the lap a timeline's track shows, with the wheel, the buttons and the bar that change it. */
export class TrackZoom {
  readonly #context: () => TimelineContext;
  #window = new TimeWindow();

  constructor(context: () => TimelineContext) {
    this.#context = context;
  }

  get window(): TimeWindow {
    return this.#window;
  }

  /** About the playhead if that is in view. */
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
      const window = this.#window;
      const { host } = this.#context();
      const unit = WHEEL_UNITS[event.deltaMode] ?? 1;
      if (event.ctrlKey || event.metaKey) {
        const about = window.progressAt(clamp(acrossRuler(host, toLocal(rulerOf(host), event).x), 0, 1));
        this.#show(window.zoomed(2 ** (-clamp(event.deltaY * unit * 2, -200, 200) / WHEEL_DOUBLING), about));
      } else if (window.isZoomed && (event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY))) {
        this.#show(window.from(window.progressAt(acrossRuler(host, (event.deltaX || event.deltaY) * unit))));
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
        press: () => this.by(0.5),
      }),
      button({ part: 'zoom-in', label: texts.zoomIn, icon: zoomInIcon, iconOnly: true, press: () => this.by(2) }),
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
