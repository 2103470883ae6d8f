import { boxAt, type Box } from '../../../../core/model/geometry.js';
import type { Axis, Vec3 } from '../../../../core/model/vector.js';
import type { HandleTree } from '../handle-tree.js';
import type { Handle } from '../handle.js';
import type { ProjectedViewport } from '../view/projected-viewport.js';

/** From how many pixels away another handle draws a point to it. */
const PULL = 6;

export interface Snapping {
  /** 0 for none. */
  readonly grid: number;
  readonly tree: HandleTree;
  readonly viewport: ProjectedViewport;
  /** The handles that move with the point. */
  ignores(handle: Handle): boolean;
}

export interface Snapped {
  /** The coordinates that snapped. */
  readonly to: Partial<Vec3>;
  /** The handles that they were taken from. */
  readonly targets: readonly Handle[];
}

/**
 * A point goes onto a handle that it is near. Failing that it goes to the grid, or with no grid into line with others.
 * @param pixels The pixels in one unit of each axis.
 */
export function snap(point: Vec3, axes: readonly Axis[], pixels: Vec3, snapping: Snapping): Snapped {
  const { grid, tree, viewport, ignores } = snapping;
  const { touches: isInView } = viewport.view.boxTests(viewport.rect);

  const nearestAlong = (along: readonly Axis[]): Handle | undefined => {
    const gapTo = ({ min, max }: Box): number =>
      Math.hypot(...along.map((axis) => Math.max(min[axis] - point[axis], point[axis] - max[axis], 0) * pixels[axis]));
    let [best, least]: [Handle | undefined, number] = [undefined, PULL];
    for (const handle of tree.search((box) => gapTo(box) <= PULL && isInView(box))) {
      const gap = gapTo(boxAt(handle.position));
      if (gap < least && !handle.members && !handle.adjusts && !ignores(handle)) [best, least] = [handle, gap];
    }
    return best;
  };

  const onto = axes.length > 1 ? nearestAlong(axes) : undefined;
  const to: Partial<Vec3> = {};
  const targets = new Set<Handle>();
  for (const axis of axes) {
    const target = onto ?? (grid > 0 ? undefined : nearestAlong([axis]));
    if (target) targets.add(target);
    if (target || grid > 0) to[axis] = target?.position[axis] ?? Math.round(point[axis] / grid) * grid;
  }
  return { to, targets: [...targets] };
}
