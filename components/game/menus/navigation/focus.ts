// Finding, measuring and focusing the controls that a player can move to.
import { isFocusable, tabbable } from 'tabbable';
import { layoutAncestry } from '../../../core/dom.js';
import type { Spot } from '../model/spatial.js';

const THROUGH_SHADOWS = { getShadowRoot: true, displayCheck: 'full-native' } as const;
const VISIBLE = { visibilityProperty: true };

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

function isControl(element: HTMLElement): boolean {
  if (!(element.tabIndex >= 0) || element.shadowRoot?.delegatesFocus) return false;
  // Asking `tabbable` about each of a thousand buttons would take several times as long as the whole move.
  const isPlain = element.localName === 'button' || element.hasAttribute('tabindex');
  return isPlain ? !element.matches(':disabled') && element.checkVisibility(VISIBLE) : canFocus(element);
}

function spotOf(element: Element, members?: Spot<HTMLElement>[]): Spot<HTMLElement> {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return { left, top, right, bottom, members, control: members ? undefined : (element as HTMLElement) };
}

const clips = (element: Element): boolean => /auto|scroll|hidden/.test(getComputedStyle(element).overflow);

function collect(element: HTMLElement, spots: Spot<HTMLElement>[], focused: Element | null): void {
  if (element.inert) return;
  const first = spots.length;
  const { localName } = element;
  if (localName !== 'button' && localName !== 'select') {
    const assigned = localName === 'slot' ? (element as HTMLSlotElement).assignedElements() : undefined;
    if (assigned?.length) for (const child of assigned) collect(child as HTMLElement, spots, focused);
    else {
      for (let child = (element.shadowRoot ?? element).firstElementChild; child; child = child.nextElementSibling)
        collect(child as HTMLElement, spots, focused);
    }
  }
  const held = spots.length - first;
  if (isControl(element) || (element === focused && held === 0)) {
    const own = spotOf(element);
    spots.push(held > 0 ? spotOf(element, [own, ...spots.splice(first)]) : own);
  } else if (held > 1 && clips(element)) spots.push(spotOf(element, spots.splice(first)));
}

/**
 * Where the controls in some elements are drawn now. Nothing is kept between moves, since a style alone can change it.
 * @param focused Counts as a control even if it is none, so that a move can start from it.
 */
export function measureControls(roots: readonly HTMLElement[], focused: Element | null = null): Spot<HTMLElement>[] {
  return roots.flatMap((root) => {
    const spots: Spot<HTMLElement>[] = [];
    collect(root, spots, focused);
    return roots.length > 1 && spots.length > 1 ? [spotOf(root, spots)] : spots;
  });
}
