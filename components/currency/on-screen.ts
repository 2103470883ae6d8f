import { composedParent } from '../foundation/dom.js';
import type { Vec2 } from '../foundation/model/vector.js';
import type { CoinSource } from './model/purchase.js';

/** The client point of a source. An element that is not laid out has none. */
export function pointOf(source: CoinSource): Vec2 | undefined {
  if (typeof source !== 'object') return undefined;
  if (!('getBoundingClientRect' in source))
    return Number.isFinite(source.x + source.y) ? { x: source.x, y: source.y } : undefined;
  const { x, y, width, height } = source.getBoundingClientRect();
  return x || y || width || height ? { x: x + width / 2, y: y + height / 2 } : undefined;
}

const overlap = (a: DOMRect, b: DOMRect): boolean =>
  a.right > b.left && a.left < b.right && a.bottom > b.top && a.top < b.bottom;

/** Whether any of an element can be seen: it is rendered, in the viewport, and not scrolled out of an ancestor. */
function isOnScreen(element: Element): boolean {
  const box = element.getBoundingClientRect();
  if (!element.checkVisibility({ visibilityProperty: true })) return false;
  let position = 'static';
  // The body's overflow is the viewport's.
  for (let at: Element | null = element; at && at !== document.body && position !== 'fixed'; at = composedParent(at)) {
    const style = getComputedStyle(at);
    if (style.display === 'contents' || (position === 'absolute' && style.position === 'static')) continue;
    if (style.overflow !== 'visible' && !overlap(box, at.getBoundingClientRect())) return false;
    position = style.position;
  }
  return overlap(box, new DOMRect(0, 0, innerWidth, innerHeight));
}

function isInModal(element: Element | null): boolean {
  return element !== null && (element.matches(':modal') || isInModal(element.assignedSlot ?? composedParent(element)));
}

/** The nearest counter that can be seen. Those in a modal dialog come first, since it covers the others. */
export function nearestOnScreen<Counter extends { readonly icon: Element | null }>(
  counters: readonly Counter[],
  from: Vec2,
): Counter | undefined {
  const distance = ({ icon }: Counter): number => {
    const { x, y } = (icon && pointOf(icon)) ?? from;
    return Math.hypot(x - from.x, y - from.y);
  };
  const seen = counters.filter(({ icon }) => icon && isOnScreen(icon));
  const inModal = seen.filter(({ icon }) => isInModal(icon));
  return (inModal.length > 0 ? inModal : seen).sort((a, b) => distance(a) - distance(b))[0];
}
