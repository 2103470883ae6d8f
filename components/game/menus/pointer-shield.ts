// A menu is modal to the game and never to the editors. A backdrop that caught the pointer, or a modal <dialog>, could
// not tell them apart. So the backdrop lets the pointer through, and the presses that land under it are stopped here.
import { clientBox } from '../../core/dom.js';
import { claimOfFocus } from '../input/devices/claims.js';

const PRESSES = ['pointerdown', 'mousedown', 'touchstart'];
const RELEASES = ['pointerup', 'mouseup', 'touchend'];
const OTHERS = ['click', 'auxclick', 'dblclick', 'contextmenu', 'wheel'];

type Point = Partial<Pick<PointerEvent, 'pointerId'> & Pick<Touch, 'identifier'>> & Pick<Touch, 'clientX' | 'clientY'>;

const pointsOf = (event: Event): Point[] => [...((event as TouchEvent).changedTouches ?? [event as MouseEvent])];
const nameOf = ({ pointerId, identifier }: Point): string => `${pointerId} ${identifier}`;

/**
 * Keeps presses from what a menu covers, until the signal aborts.
 * @param pressable The layers that still take presses. With none, another menu is in charge.
 */
export function shieldPointer(menu: HTMLElement, pressable: () => readonly Element[], signal: AbortSignal): void {
  /** Whether each press that is down was stopped. One from before the menu opened is not here, and must get its release. */
  const presses = new Map<string, boolean>();
  let isLeftOver = false;

  const isCovered = (event: Event): boolean => {
    const path = event.composedPath();
    const layers = pressable();
    if (layers.length === 0 || layers.some((layer) => path.includes(layer))) return false;
    if (claimOfFocus(path[0]) === 'editor') return false;
    // The top layer is drawn over the menu.
    if (path.some((at) => at instanceof Element && at.matches('dialog:modal, :popover-open') && !at.contains(menu)))
      return false;
    const { left, top, right, bottom } = clientBox(menu);
    return pointsOf(event).some(({ clientX: x, clientY: y }) => x >= left && x < right && y >= top && y < bottom);
  };

  const stops = (event: Event): boolean => {
    const { type } = event;
    const names = pointsOf(event).map(nameOf);
    if (PRESSES.includes(type)) {
      const isStopped = isCovered(event);
      for (const name of names) presses.set(name, isStopped);
      if (type === 'pointerdown') isLeftOver = false;
      return isStopped;
    }
    if (RELEASES.includes(type)) {
      if (type === 'pointerup') isLeftOver = (event as PointerEvent).pointerType === 'touch' && !presses.has(names[0]!);
      const isStopped = names.every((name) => presses.get(name));
      for (const name of names) presses.delete(name);
      return isStopped;
    }
    if (type !== 'click') return isCovered(event);
    // A click by a key or by code has no count. The finger that opened the menu must not press what appeared under it.
    const isGhost = isLeftOver;
    isLeftOver = false;
    return (event as MouseEvent).detail > 0 && (isGhost || isCovered(event));
  };

  const guard = (event: Event): void => {
    if (!stops(event)) return;
    event.stopPropagation();
    // These would move the focus, or follow a link.
    if (event.type === 'mousedown' || event.type === 'click') event.preventDefault();
  };
  for (const type of [...PRESSES, ...RELEASES, ...OTHERS]) addEventListener(type, guard, { capture: true, signal });
}
