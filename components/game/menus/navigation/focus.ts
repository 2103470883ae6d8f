// Finding and focusing the controls that a player can move to.
import { isFocusable, tabbable } from 'tabbable';
import { layoutAncestry } from '../../../core/dom.js';

const THROUGH_SHADOWS = { getShadowRoot: true, displayCheck: 'full-native' } as const;

export const canFocus = (element: Element): boolean => element.isConnected && isFocusable(element, THROUGH_SHADOWS);

/** Whether `element` is `ancestor` or is drawn inside it, through slots and shadow roots. */
export const liesIn = (ancestor: Element, element: Element | null | undefined): boolean =>
  !!element && layoutAncestry(element).includes(ancestor);

/** The controls in an element, itself included, in the order of the Tab key. */
export const controlsIn = (element: Element): HTMLElement[] =>
  tabbable(element, { ...THROUGH_SHADOWS, includeContainer: true }) as HTMLElement[];

/** Focuses a control and shows its highlight. */
export function focusControl(control: HTMLElement, scrolls = true): void {
  control.focus({ preventScroll: true, focusVisible: true } as FocusOptions);
  if (!scrolls) return;
  const { host } = control.getRootNode() as Partial<ShadowRoot>;
  // A player who moves to a card's button wants to see what it sells.
  for (const shown of host?.localName === 'gz-shop-item' ? [host, control] : [control]) {
    shown.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  }
}

/** The control that a pointer is on, which may be disabled. A whole shop card stands for its button. */
export function controlUnder(event: Event, host: Element): HTMLElement | undefined {
  for (const at of event.composedPath() as HTMLElement[]) {
    if (at === host) break;
    if (at.tabIndex >= 0) return at;
    if (at.localName === 'gz-shop-item') return at.shadowRoot?.querySelector('button') ?? undefined;
  }
  return undefined;
}

/** Whether a control will refuse a press. */
export function refuses(control: Element): boolean {
  const { host } = control.getRootNode() as Partial<ShadowRoot>;
  return control.matches(':disabled, [aria-disabled=true]') || !!host?.matches(':state(unaffordable)');
}
