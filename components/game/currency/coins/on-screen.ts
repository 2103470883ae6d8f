import { clientBox, composedParent } from '../../../core/dom.js';
import type { Vec2 } from '../../../core/model/vector.js';
import type { CoinSource } from '../model/purchase.js';

/** The client point of a source. An element that is not laid out has none. */
export function pointOf(source: CoinSource): Vec2 | undefined {
  if (typeof source !== 'object') return undefined;
  if (!('getBoundingClientRect' in source))
    return Number.isFinite(source.x + source.y) ? { x: source.x, y: source.y } : undefined;
  const { x, y, width, height } = source instanceof Element ? clientBox(source) : source.getBoundingClientRect();
  return x || y || width || height ? { x: x + width / 2, y: y + height / 2 } : undefined;
}

export const overlap = (a: DOMRect, b: DOMRect): boolean =>
  a.right > b.left && a.left < b.right && a.bottom > b.top && a.top < b.bottom;

const isInViewport = (element: Element): boolean =>
  element.checkVisibility({ visibilityProperty: true }) &&
  overlap(clientBox(element), new DOMRect(0, 0, innerWidth, innerHeight));

function isInModal(element: Element | null): boolean {
  return element !== null && (element.matches(':modal') || isInModal(element.assignedSlot ?? composedParent(element)));
}

/** The counters that are rendered in the viewport. If some are in a modal dialog, it covers the others. */
export function onScreen<Counter extends { readonly icon: Element | null }>(counters: Counter[]): Counter[] {
  const seen = counters.filter(({ icon }) => icon && isInViewport(icon));
  const inModal = seen.filter(({ icon }) => isInModal(icon));
  return inModal.length > 0 ? inModal : seen;
}
