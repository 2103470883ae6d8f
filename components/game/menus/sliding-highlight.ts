import { clientBox, clientFrame, prefersReducedMotion } from '../../core/dom.js';

/** The milliseconds of a slide. */
const DURATION = 110;

/** Slides a ring from the control that had the focus to the one that has it. Each control draws its own at rest. */
export function slideHighlight(ring: HTMLElement, from: Element, to: Element): void {
  if (prefersReducedMotion() || !from.checkVisibility()) return;
  const { left, top, scaleX, scaleY } = clientFrame(ring.parentElement!);
  const [start, end] = [clientBox(from), clientBox(to)];
  // Only the transform and the opacity change, so the slide takes nothing from the game's thread.
  const frameOf = ({ x, y, width, height }: DOMRect): Keyframe => ({
    transform: `translate(${(x - left) / scaleX}px, ${(y - top) / scaleY}px) scale(${width / end.width}, ${height / end.height})`,
    opacity: 1,
  });
  if (!end.width || !end.height) return;
  ring.style.width = `${end.width / scaleX}px`;
  ring.style.height = `${end.height / scaleY}px`;
  for (const running of ring.getAnimations()) running.cancel();
  ring.animate([frameOf(start), frameOf(end)], { duration: DURATION, easing: 'ease-out' });
}
