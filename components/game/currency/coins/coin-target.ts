import { clientBox, composedParent } from '../../../core/dom.js';
import type { Vec2 } from '../../../core/model/vector.js';
import { overlap, pointOf } from './on-screen.js';
import type { CounterView } from '../counter/counter-view.js';

/** Whether all of an element lies outside an ancestor that clips it. */
function isScrolledOut(element: Element): boolean {
  const box = clientBox(element);
  let position = 'static';
  // The body's overflow is the viewport's.
  for (let at: Element | null = element; at && at !== document.body && position !== 'fixed'; at = composedParent(at)) {
    const style = getComputedStyle(at);
    if (style.display === 'contents' || (position === 'absolute' && style.position === 'static')) continue;
    if (style.overflow !== 'visible' && !overlap(box, clientBox(at))) return true;
    position = style.position;
  }
  return false;
}

/** Of the counters on screen, the nearest that can be seen. */
export function targetAmong(counters: readonly CounterView[], from: Vec2): CounterView | undefined {
  const distance = ({ icon }: CounterView): number => {
    const { x, y } = pointOf(icon!) ?? from;
    return Math.hypot(x - from.x, y - from.y);
  };
  return counters.filter(({ icon }) => !isScrolledOut(icon!)).sort((a, b) => distance(a) - distance(b))[0];
}
