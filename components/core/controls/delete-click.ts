import { consume } from '../dom.js';
import { cancelDragsWithin } from '../pointer/drag.js';

/**
 * The click listener of a button or a menu entry that deletes something. Deleting brings another control under the pointer,
 * often the next delete button. So the rest of a double click is dropped, wherever it lands.
 */
export function deleteClick(remove: (click: MouseEvent) => void): (click: MouseEvent) => void {
  return (click) => {
    // `detail` counts the clicks in a row, by the user's own double-click speed. It is 0 for a key.
    if (click.detail > 1) return;
    if (click.detail === 1) for (const type of CLICK_EVENTS) addEventListener(type, dropRepeat, true);
    remove(click);
  };
}

const CLICK_EVENTS = ['mousedown', 'click', 'dblclick'] as const;

function dropRepeat(event: MouseEvent): void {
  if (event.detail > 1) {
    consume(event);
    // A `pointerdown` has no count, so it may already have taken hold of a handle.
    cancelDragsWithin(document.documentElement);
  } else if (event.detail === 1) for (const type of CLICK_EVENTS) removeEventListener(type, dropRepeat, true);
}
