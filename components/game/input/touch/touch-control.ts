import { css, type PropertyDeclarations, type PropertyValues } from 'lit';
import { consume } from '../../../core/dom.js';
import { cancelDragsWithin, startDrag } from '../../../core/pointer/drag.js';
import { ActionElement } from '../action-element.js';
import type { ControlValue, InputMap } from '../model/input-map.js';

/** Each control sets `--_size`, its size on the screen. */
export const touchStyles = css`
  :host {
    --_scale: var(--gz-hud-scale, 1);
    position: relative;
    display: inline-block;
    flex: none;
    width: calc(var(--_size) / var(--_scale));
    height: calc(var(--_size) / var(--_scale));
    -webkit-tap-highlight-color: transparent;
    -webkit-touch-callout: none;
  }
  /* This undoes a HUD's scale, so inside it a pixel is a pixel of the screen. */
  .base {
    position: absolute;
    top: 0;
    left: 0;
    display: grid;
    place-items: center;
    width: calc(100% * var(--_scale));
    height: calc(100% * var(--_scale));
    min-height: 0;
    scale: calc(1 / var(--_scale));
    transform-origin: 0 0;
    container-type: size;
    outline: none;
    cursor: pointer;
    pointer-events: auto;
    touch-action: none;
  }
  .base:focus-visible > :first-child {
    outline: 3px solid var(--gz-color-accent, #8aa4ff);
    outline-offset: 4px;
  }
  :host([disabled]) .base {
    opacity: 0.5;
    filter: grayscale(0.8);
    cursor: default;
  }
  :host(:state(error)) {
    width: auto;
    height: auto;
    padding-top: calc(var(--_size) / var(--_scale) + 8px);
  }
  :host(:state(error)) .base {
    width: var(--_size);
    height: var(--_size);
  }
  @media (prefers-reduced-motion: reduce) {
    .base * {
      transition: none !important;
      animation: none !important;
    }
  }
`;

/** A control under a thumb. However a press ends, the action is released. */
export abstract class TouchControl extends ActionElement {
  /** @internal */
  static readonly keepsInput = true;

  static override properties: PropertyDeclarations = { label: {}, disabled: { type: Boolean, reflect: true } };

  /** The name that a screen reader says. */
  label = '';
  /** Greys the control out. It then feeds nothing. */
  disabled = false;

  /** What the current press feeds. The element's own map or action may change before the press ends. */
  #press?: { readonly map: InputMap; readonly action: string; readonly listening: AbortController };
  #pointerId?: number;

  /** @internal */
  protected override get isOperated(): boolean {
    return this.#press !== undefined;
  }

  override disconnectedCallback(): void {
    this.letGo();
    super.disconnectedCallback();
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    // Engines listen for these on the window. Cancelling them also keeps the focus where it is, and a long press
    // from opening a menu.
    for (const type of ['pointerdown', 'mousedown', 'touchstart', 'contextmenu']) {
      root.addEventListener(type, consume, { passive: false });
    }
    for (const type of ['click', 'touchmove', 'touchend', 'touchcancel']) {
      root.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
    }
    // A drag that began on the game and ends here is still the game's.
    const keepOwnPointer = (event: Event): void => {
      if ((event as PointerEvent).pointerId !== this.#pointerId) return;
      event.stopPropagation();
      if (event.type !== 'pointermove' || !this.#press) this.#pointerId = undefined;
    };
    for (const type of ['pointermove', 'pointerup', 'pointercancel']) root.addEventListener(type, keepOwnPointer);
    root.addEventListener('focusout', () => this.letGo());
    return root;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const press = this.#press;
    if (press && (this.disabled || press.map !== this.inputMap || press.action !== this.action)) this.letGo();
  }

  /** @internal The press has ended, in whatever way. */
  protected abstract rest(): void;

  /** @internal Starts a press, unless there is one. Returns whether it did. */
  protected takeHold(): boolean {
    if (this.#press || this.disabled) return false;
    const listening = new AbortController();
    this.#press = { map: this.inputMap, action: this.action, listening };
    const letGo = (): void => this.letGo();
    const { signal } = listening;
    // When the screen turns, the control moves away from the finger.
    screen.orientation?.addEventListener('change', letGo, { signal });
    matchMedia('(orientation: portrait)').addEventListener('change', letGo, { signal });
    addEventListener('orientationchange', letGo, { signal });
    addEventListener('blur', letGo, { signal });
    document.addEventListener('visibilitychange', letGo, { signal });
    this.showPressed();
    return true;
  }

  /** @internal Starts a press that lasts as long as a pointer's. `moved` is called at once, and for each move. */
  protected followPointer(press: PointerEvent, moved: (event: PointerEvent) => void): void {
    if (press.button !== 0 || !this.takeHold()) return;
    this.#pointerId = press.pointerId;
    if (press.pointerType !== 'mouse') this.inputMap.device = 'touch';
    const letGo = (): void => this.letGo();
    startDrag(press, { threshold: 0, move: ({ event }) => moved(event), end: letGo, cancel: letGo });
  }

  /** @internal */
  protected feed(value: ControlValue): void {
    this.#press?.map.feed(this.#press.action, this, value);
  }

  /** @internal */
  protected letGo(): void {
    const press = this.#press;
    if (!press) return;
    this.#press = undefined;
    press.listening.abort();
    cancelDragsWithin(this);
    press.map.feed(press.action, this, 0);
    this.showPressed();
    this.rest();
  }
}
