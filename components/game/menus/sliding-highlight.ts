import { clientBox, prefersReducedMotion, toLocal } from '../../core/dom.js';

/** The milliseconds of a slide. */
const DURATION = 110;

/** Slides a ring from the control that had the focus to the one that has it. Each control draws its own at rest. */
export function slideHighlight(ring: HTMLElement, from: Element, to: Element): void {
  if (prefersReducedMotion() || !from.checkVisibility()) return;
  const frameOf = (control: Element): Keyframe => {
    const box = clientBox(control);
    const start = toLocal(ring.parentElement!, { clientX: box.left, clientY: box.top });
    const end = toLocal(ring.parentElement!, { clientX: box.right, clientY: box.bottom });
    const size = { width: `${end.x - start.x}px`, height: `${end.y - start.y}px` };
    return { ...size, translate: `${start.x}px ${start.y}px`, visibility: 'visible' };
  };
  const frames = [frameOf(from), frameOf(to)];
  for (const running of ring.getAnimations()) running.cancel();
  ring.animate(frames, { duration: DURATION, easing: 'ease-out' });
}
