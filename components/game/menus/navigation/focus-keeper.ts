import { deepActiveElement, layoutAncestry } from '../../../core/dom.js';
import { nearestTo, type Box } from '../model/spatial.js';
import { canFocus, controlsIn, focusControl, liesIn } from './focus.js';
import { measureControls } from './measure.js';

/** Keeps the focus on one of a host's controls, also when the focused one is removed, disabled or hidden. */
export class FocusKeeper {
  readonly #host: HTMLElement;
  // Browsers differ in whether such a loss fires `focusout`, so the control and its ancestors are watched.
  readonly #mutations = new MutationObserver(() => this.#check());
  readonly #sizes = new ResizeObserver(() => this.#check());
  #listening?: AbortController;
  #last?: HTMLElement;
  #lastBox?: Box;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  /** Focuses the control that had the focus when keeping stopped, or else the first. */
  start(): void {
    const { signal } = (this.#listening = new AbortController());
    // A move within one shadow root is not heard outside it, so `#follow` listens there too.
    this.#host.addEventListener('focusin', this.#focused, { signal });
    this.#host.addEventListener('focusout', ({ relatedTarget }) => relatedTarget || setTimeout(() => this.#check()), {
      signal,
    });
    if (this.#last) this.restore();
    else this.focusFirst();
  }

  stop(): void {
    this.#listening?.abort();
    this.#listening = undefined;
    this.#mutations.disconnect();
    this.#sizes.disconnect();
  }

  forget(): void {
    this.#last = this.#lastBox = undefined;
  }

  focusFirst(): void {
    const controls = controlsIn(this.#host);
    const isPreferred = (control: Element): boolean => {
      const ancestry = layoutAncestry(control);
      return ancestry.slice(0, ancestry.indexOf(this.#host)).some((at) => at.hasAttribute('autofocus'));
    };
    this.#focus(controls.find(isPreferred) ?? controls[0]);
  }

  /** Puts the focus back on the last control, or on the one that is nearest to where that was. */
  restore(): void {
    const last = this.#last;
    if (!last || last === this.#panel) return this.focusFirst();
    if (canFocus(last) && liesIn(this.#host, last)) return this.#focus(last, false);
    const box = last.getClientRects()[0] ?? this.#lastBox;
    if (box) this.#focus(nearestTo(measureControls([this.#host]), box));
    else this.focusFirst();
  }

  /** Whether the focus is on a control of the host, or on its panel for want of one. */
  get isHeld(): boolean {
    const focused = deepActiveElement();
    return liesIn(this.#host, focused) && canFocus(focused!);
  }

  /** What holds the focus while there is no control. */
  get #panel(): HTMLElement | undefined {
    return this.#host.shadowRoot?.querySelector<HTMLElement>('[tabindex="-1"]') ?? undefined;
  }

  #focus(control = this.#panel, scrolls = true): void {
    if (!control) return;
    this.#follow(control);
    focusControl(control, scrolls && control !== this.#panel);
  }

  readonly #focused = (): void => {
    const focused = deepActiveElement() as HTMLElement;
    if (!this.#listening || focused === this.#last || !liesIn(this.#host, focused)) return;
    // A click between the controls lands on the panel, and must not put out the highlight.
    if (focused === this.#panel) this.restore();
    else this.#follow(focused);
  };

  #follow(control: HTMLElement): void {
    this.#last = control;
    if (!this.#listening) return;
    this.#mutations.disconnect();
    this.#sizes.disconnect();
    // Not at once: observing from within the observer's own callback makes the browser report a loop.
    requestAnimationFrame(() => control === this.#last && this.#listening && this.#sizes.observe(control));
    const { signal } = this.#listening;
    for (const at of layoutAncestry(control)) {
      this.#mutations.observe(at, { attributes: true, childList: true });
      if (at.shadowRoot) this.#mutations.observe(at.shadowRoot, { childList: true });
      at.shadowRoot?.addEventListener('focusin', this.#focused, { signal });
      if (at === this.#host) break;
    }
    this.#lastBox = control.getBoundingClientRect();
  }

  #check(): void {
    if (!this.#listening) return;
    const focused = deepActiveElement();
    // The focus may be in an editor or elsewhere on the page. The player's next press fetches it back.
    if (focused && focused !== document.body && !liesIn(this.#host, focused)) return;
    if (focused === this.#panel ? controlsIn(this.#host).length > 0 : !this.isHeld) this.restore();
    else this.#lastBox = focused!.getBoundingClientRect();
  }
}
