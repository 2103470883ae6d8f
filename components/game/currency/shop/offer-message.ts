import { clientBox, clientFrame } from '../../../core/dom.js';
import { clamp } from '../../../core/model/numbers.js';
import { moveTo, raise } from '../../../core/overlay/top-layer.js';

/** The least distance from the bubble to the edge of the viewport, and its distance from the button. */
const [MARGIN, GAP] = [4, 9];

/** Puts a bubble over its button, or under it if there is no room. It is in the top layer, so nothing clips it. */
export function placeBubble(bubble: HTMLElement, button: HTMLElement): void {
  if (!bubble.matches(':popover-open')) raise(bubble);
  bubble.style.setProperty('--_scale', `${clientFrame(button).scaleX}`);
  const { left, top, bottom, width } = clientBox(button);
  const [middle, half] = [left + width / 2, bubble.offsetWidth / 2];
  const x = clamp(middle, MARGIN + half, document.documentElement.clientWidth - MARGIN - half);
  const above = top - GAP - bubble.offsetHeight;
  bubble.classList.toggle('below', above < MARGIN);
  bubble.style.setProperty('--_shift', `${x - middle}px`);
  moveTo(bubble, { x: x - half, y: above < MARGIN ? bottom + GAP : above });
}
