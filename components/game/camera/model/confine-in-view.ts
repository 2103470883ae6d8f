import type { Motion } from './motion.js';
import { abs, Pose } from './points.js';

/** Halving the way this often finds the place to within a thousandth of a pixel in any view. */
const HALVINGS = 24;

const wanted = new Pose();
const tried = new Pose();

/**
 * Moves a goal into an action's area and into the profile's. A slanted or curved wall can push it sideways until
 * `subject` is out of view. The goal then goes toward the subject as far as it must, if that brings it back into view.
 */
export function confineInView(motion: Motion, area: Motion['area'], goal: Pose, subject: Pose | undefined): void {
  wanted.copy(goal);
  if (confinedShows(motion, area, goal, subject) || !subject) return;
  tried.zoom = goal.zoom;
  let hidden = 0;
  let shown = 1;
  for (let halving = 0; halving <= HALVINGS; halving++) {
    const share = halving === 0 ? 1 : (hidden + shown) / 2;
    tried.x = wanted.x + (subject.x - wanted.x) * share;
    tried.y = wanted.y + (subject.y - wanted.y) * share;
    if (confinedShows(motion, area, tried, subject)) {
      goal.copy(tried);
      shown = share;
    } else if (halving === 0) return;
    else hidden = share;
  }
}

/** Confines a pose, and returns whether it then shows the subject. A view of no size shows nothing. */
function confinedShows(motion: Motion, area: Motion['area'], pose: Pose, subject: Pose | undefined): boolean {
  motion.confine(area, pose);
  motion.confine(motion.area, pose);
  const { width, height } = motion.viewport;
  return (
    subject !== undefined &&
    abs(pose.x - subject.x) * pose.zoom < width / 2 &&
    abs(pose.y - subject.y) * pose.zoom < height / 2
  );
}
