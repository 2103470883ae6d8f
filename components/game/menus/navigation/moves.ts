// What a direction does when the focused control has no use for it.
import type { GzElement } from '../../../core/element.js';
import { layoutAncestry } from '../../../core/dom.js';
import { say } from '../../../core/model/message.js';
import type { Direction } from '../../input/model/bindings.js';
import { elementNamed } from './element-named.js';
import { findTarget } from './find-target.js';
import { controlsIn, focusControl, liesIn } from './focus.js';

/** Less than this many pixels out of sight is padding, and not worth a press. */
const PADDING = 32;

/** Scrolls the innermost of these elements that has more to show that way, and returns whether there was one. */
function scrollOn(elements: readonly Element[], direction: Direction): boolean {
  if (direction !== 'up' && direction !== 'down') return false;
  const unseen = (at: Element): number =>
    direction === 'up' ? at.scrollTop : at.scrollHeight - at.clientHeight - at.scrollTop;
  const scroller = elements.find((at) => unseen(at) > PADDING && /auto|scroll/.test(getComputedStyle(at).overflowY));
  scroller?.scrollBy({ top: scroller.clientHeight * (direction === 'up' ? -0.4 : 0.4), behavior: 'instant' });
  return scroller !== undefined;
}

/** The control that a `data-nav-…` attribute names. One that is disabled or hidden counts as not named. */
function namedTarget(host: GzElement, owner: Element, attribute: string): HTMLElement | undefined {
  const id = owner.getAttribute(attribute)!;
  const named = elementNamed(id, owner);
  if (named) host.clearError('data-nav');
  else {
    const message = say('No element has the id "{id}". Correct the id, or add that element.', { id });
    host.showError(message, attribute, 'data-nav');
  }
  return named ? controlsIn(named).find((control) => liesIn(host, control)) : undefined;
}

/** Moves the focus among the controls in `roots`, or scrolls. It returns whether anything happened. */
export function move(host: GzElement, roots: readonly HTMLElement[], from: HTMLElement, direction: Direction): boolean {
  const ancestry = layoutAncestry(from);
  const around = ancestry.slice(0, ancestry.indexOf(host));
  const found = findTarget(host, roots, from, direction);
  const leaves = (element: Element): boolean => !found || found.wraps || !liesIn(element, found.control);

  // On a container, the attribute applies to the moves that leave it.
  const attribute = `data-nav-${direction}`;
  const owner = around.find((at) => at.hasAttribute(attribute) && leaves(at));
  const named = owner && namedTarget(host, owner, attribute);
  // Text beyond the last control, such as credits, is shown before the move goes elsewhere.
  const inside = found ? [] : [...from.querySelectorAll('*')];
  if (!named && scrollOn([...inside, ...around.filter(leaves)], direction)) return true;
  const target = named ?? found?.control;
  if (target) focusControl(target);
  return target !== undefined;
}

/** Moves the focus as Tab does, but never out of the host. */
export function moveInOrder(host: HTMLElement, from: HTMLElement, sign: number): boolean {
  const controls = controlsIn(host);
  const index = controls.indexOf(from);
  const target = controls.at(index < 0 ? 0 : (index + sign) % controls.length);
  if (target) focusControl(target);
  return target !== undefined && target !== from;
}
