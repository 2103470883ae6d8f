import type { Spot } from '../model/spatial.js';
import { canFocus } from './focus.js';

interface Measuring {
  /** Counts as a control even if it is none, so that a move can start from it. */
  readonly from?: Element;
  /**
   * Takes any button, or element with a `tabindex`, that has a box for a control. It may be invisible or in a disabled
   * fieldset: asking that about each of a thousand controls would take longer than all the rest of a move.
   */
  readonly isQuick?: boolean;
}

function spotOf(element: Element, members?: Spot<HTMLElement>[]): Spot<HTMLElement> {
  const { x, y, width, height } = element.getBoundingClientRect();
  const control = members ? undefined : (element as HTMLElement);
  return { left: x, top: y, right: x + width, bottom: y + height, members, control };
}

function controlSpot(element: HTMLElement, isQuick = false): Spot<HTMLElement> | undefined {
  if (!(element.tabIndex >= 0) || element.shadowRoot?.delegatesFocus) return undefined;
  if (!isQuick || !(element instanceof HTMLButtonElement || element.hasAttribute('tabindex')))
    return canFocus(element) ? spotOf(element) : undefined;
  if ((element as HTMLButtonElement).disabled) return undefined;
  const spot = spotOf(element);
  return spot.right > spot.left || spot.bottom > spot.top ? spot : undefined;
}

function collect(element: HTMLElement, spots: Spot<HTMLElement>[], measuring: Measuring): void {
  if (element.inert) return;
  const first = spots.length;
  const assigned = element instanceof HTMLSlotElement ? element.assignedElements() : undefined;
  if (assigned?.length) for (const child of assigned) collect(child as HTMLElement, spots, measuring);
  else if (!(element instanceof HTMLButtonElement || element instanceof HTMLSelectElement)) {
    for (let child = (element.shadowRoot ?? element).firstElementChild; child; child = child.nextElementSibling)
      collect(child as HTMLElement, spots, measuring);
  }
  const held = spots.length - first;
  const own = element === measuring.from && held === 0 ? spotOf(element) : controlSpot(element, measuring.isQuick);
  if (own) spots.push(held > 0 ? spotOf(element, [own, ...spots.splice(first)]) : own);
  // What is scrolled out of sight lies behind other controls, and must not mix with them.
  else if (held > 1 && /auto|scroll|hidden/.test(getComputedStyle(element).overflow))
    spots.push(spotOf(element, spots.splice(first)));
}

/** The controls in some elements, through slots and shadow roots. */
export function measureControls(roots: readonly HTMLElement[], measuring: Measuring = {}): Spot<HTMLElement>[] {
  return roots.flatMap((root) => {
    const spots: Spot<HTMLElement>[] = [];
    collect(root, spots, measuring);
    return roots.length > 1 && spots.length > 1 ? [spotOf(root, spots)] : spots;
  });
}
