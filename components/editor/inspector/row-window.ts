import type { ReactiveController, ReactiveElement } from 'lit';
import { clientBox, clientFrame, composedContains, deepActiveElement, layoutAncestry } from '../../core/dom.js';
import { FrameTask } from '../../core/frame-clock.js';
import { isWithin } from '../../core/model/pointer.js';
import { ROW_GAP } from './model/run.js';
import type { EntryElement, RunElement } from './row-context.js';

export function entriesOf(run: RunElement): EntryElement[] {
  return [...run.children].filter((child) => child.matches('.entry')) as EntryElement[];
}

/** Notes the height of each mounted row. True if one differs from what was assumed. */
export function measureRun(run: RunElement): boolean {
  const measure = (entry: EntryElement): boolean =>
    run.run.measure(entry.state, entry.hidden ? 0 : entry.offsetHeight + ROW_GAP);
  return entriesOf(run).map(measure).includes(true);
}

/** Tells each long run of rows where the view is, whatever it is that scrolls. A short document costs it nothing. */
export class RowWindow implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #refresh: () => void;
  readonly #task = new FrameTask(() => this.#look());
  /** For a gap that comes into view with no scrolling, as when a panel is shown or resized. */
  #observer?: IntersectionObserver;
  #gaps: readonly Element[] = [];
  #listening?: AbortController;
  #scrollTarget?: string;

  constructor(host: ReactiveElement, refresh: () => void) {
    this.#host = host;
    this.#refresh = refresh;
    host.addController(this);
  }

  /** Keeps the rows around an event's target mounted. */
  hold(event: Event): void {
    let changed = false;
    for (
      let entry = (event.target as Element).closest<EntryElement>('.entry');
      entry;
      entry = entry.parentElement?.closest('.entry') ?? null
    ) {
      const { run } = entry.parentElement as Partial<RunElement>;
      changed ||= !!run?.isLong && run.touched !== entry.state;
      if (run) run.touched = entry.state;
    }
    if (changed) this.#refresh();
  }

  /** Scrolls to the row of a path, once that has rendered. */
  scrollTo(path: string): void {
    this.#scrollTarget = path;
    this.#task.request();
  }

  /** Call it after a render that may have moved rows. */
  rowsMoved(): void {
    const root = this.#host.renderRoot;
    if (!this.#host.isConnected || !root.querySelector('.long')) return this.#stop();
    this.#task.request();
    if (!this.#listening) this.#listen();
    const gaps = [...root.querySelectorAll('.gap')];
    for (const gap of this.#gaps) if (!gap.isConnected) this.#observer?.unobserve(gap);
    for (const gap of (this.#gaps = gaps)) this.#observer?.observe(gap);
  }

  hostDisconnected(): void {
    this.#stop();
    this.#task.cancel();
  }

  #listen(): void {
    const { signal } = (this.#listening = new AbortController());
    const request = (): void => this.#task.request();
    // A scroll event leaves no shadow root.
    const roots = new Set([this.#host.renderRoot, ...layoutAncestry(this.#host).map((each) => each.getRootNode())]);
    for (const root of roots) root.addEventListener('scroll', request, { capture: true, passive: true, signal });
    this.#observer = new IntersectionObserver(request);
  }

  #stop(): void {
    this.#listening?.abort();
    this.#observer?.disconnect();
    this.#listening = this.#observer = undefined;
    this.#gaps = [];
  }

  #look(): void {
    const scroller = this.#host.renderRoot.querySelector('.scroller');
    if (this.#scrollTarget !== undefined) this.#scroll(this.#scrollTarget);
    this.#scrollTarget = undefined;
    const box = scroller && clientBox(scroller);
    if (!scroller || !box?.height) return;
    const [top, bottom] = [Math.max(box.top, 0), Math.min(box.bottom, innerHeight)];
    let changed = false;
    for (const element of scroller.querySelectorAll<RunElement>('.long')) {
      const frame = clientFrame(element);
      const resized = measureRun(element);
      const moved = element.run.look((top - frame.top) / frame.scaleY, (bottom - frame.top) / frame.scaleY);
      changed ||= resized || moved;
    }
    if (changed) this.#refresh();
  }

  #scroll(path: string): void {
    const entries = [...this.#host.renderRoot.querySelectorAll<EntryElement>('.entry')];
    const entry = entries.findLast(({ row, hidden }) => row && !hidden && isWithin(path, row.path));
    // Keep the page still while the user works in another element, such as a canvas. A pressed button asked for the scroll.
    const active = deepActiveElement();
    const isAtWork = active && !active.matches('body, button, a') && !composedContains(this.#host, active);
    const fixed = isAtWork
      ? layoutAncestry(active)
          .slice(1)
          .map((element) => ({ element, top: element.scrollTop }))
      : [];
    for (const target of [entry, entry?.querySelector('.row, .heading')]) {
      target?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    }
    for (const { element, top } of fixed) if (element.scrollTop !== top) element.scrollTo({ top, behavior: 'instant' });
  }
}
