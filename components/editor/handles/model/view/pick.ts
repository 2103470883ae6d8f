import { distanceToPolygon, rectAround, type Rect } from '../../../../core/model/geometry.js';
import type { Vec2 } from '../../../../core/model/vector.js';
import type { View } from '../../../../core/model/view.js';
import { sortingOrder } from '../../../../game/transform/model/space-25d.js';
import type { HandleTree } from '../handle-tree.js';
import { compareRanks, type Grip, type Handle, type HandleGizmo } from '../handle.js';

/** How near to a dot a press must be, in pixels. */
const REACH = { mouse: 9, pen: 12, touch: 20 };

export function reachOf({ pointerType }: { readonly pointerType: string }): number {
  return REACH[pointerType as keyof typeof REACH] ?? REACH.mouse;
}

/** The radius of a dot as it is drawn. */
export const DOT_RADIUS = 5;

export function handlesIn(tree: HandleTree, view: View, area: Rect): Handle[] {
  const { touches, holds } = view.boxTests(area);
  return tree.search(touches, holds);
}

/** Those of the handles in an area that the pointer can take. */
export function unlockedIn(tree: HandleTree, view: View, area: Rect): Handle[] {
  return handlesIn(tree, view, area).filter(({ site }) => !site.locked);
}

/**
 * What lies flat, and then the rest, each with the furthest first. Ties keep the order of the document.
 * @param depthRange That of a 2.5D street, which sorts as `applyTransform25D` does.
 */
export function inDepthOrder(handles: readonly Handle[], view: View, depthRange?: readonly [number, number]): Handle[] {
  const space = depthRange && { minZ: depthRange[0], maxZ: depthRange[1] };
  const nearnessOf = ({ position }: Handle): number =>
    space ? sortingOrder(position.z, space) : -view.depthOf(position);
  return handles
    .map((handle) => ({ handle, stands: handle.isFlat ? 0 : 1, nearness: nearnessOf(handle) }))
    .sort((a, b) => a.stands - b.stands || a.nearness - b.nearness || compareRanks(a.handle, b.handle))
    .map(({ handle }) => handle);
}

export interface PickOptions {
  readonly view: View;
  readonly depthRange?: readonly [number, number];
  readonly gizmos?: readonly HandleGizmo[];
  /** Of dots or bodies in one spot, these win. */
  readonly selected?: ReadonlySet<Handle>;
  readonly reach?: number;
  /** Leaves the insides of figures to whatever lies behind. */
  readonly skipsBackdrops?: boolean;
}

/** Dots that are this near to a press count as lying in one spot. */
const spotOf = (reach: number): number => Math.max(DOT_RADIUS, reach / 2);

export function dotGrip(handle: Handle, view: View): Grip {
  return { name: 'dot', handle, outline: [view.toScreen(handle.position)], ...handle.dot };
}

/** The handles whose dot or body lies under a point, in the order of the document. */
export function stackAt(tree: HandleTree, point: Vec2, view: View, reach: number): Handle[] {
  const isUnder = (handle: Handle): boolean =>
    distanceToPolygon(point, dotGrip(handle, view).outline) <= spotOf(reach) ||
    (handle.figure?.grips(view) ?? []).some(({ outline }) => distanceToPolygon(point, outline) === 0);
  const near = unlockedIn(tree, view, rectAround([point], reach));
  return near.filter((handle) => !handle.members && !handle.minor && isUnder(handle)).sort(compareRanks);
}

function sizeOf({ outline }: Grip): number {
  const { left, top, right, bottom } = rectAround(outline);
  return Math.round((right - left) * (bottom - top));
}

/** What a press takes hold of: a dot under it, else a gizmo, else a dot near it, else the nearest figure. */
export function pick(tree: HandleTree, point: Vec2, options: PickOptions): Grip | undefined {
  const { view, gizmos = [], selected, reach = REACH.mouse, skipsBackdrops } = options;
  // The grips of the one selected handle may lie outside its bounds.
  const alone = selected?.size === 1 ? [...selected].filter(({ site }) => !site.locked) : [];
  const found = new Set([...unlockedIn(tree, view, rectAround([point], reach)), ...alone]);
  const near = inDepthOrder([...found], view, options.depthRange).reverse();
  // What can be dragged goes before what cannot.
  const urgency = (handle: Handle): number => (selected?.has(handle) ? 0 : handle.axes.length > 0 ? 1 : 2);
  const dots = near
    .filter((handle) => !handle.members)
    .sort((a, b) => urgency(a) - urgency(b))
    .map((handle) => dotGrip(handle, view));
  const gizmoGrips = gizmos.flatMap((gizmo) => gizmo.grips);
  const figureGrips = near
    .toSorted((a, b) => Number(urgency(a) > 0) - Number(urgency(b) > 0))
    .flatMap((handle) => handle.figure?.grips(view, point, selected?.has(handle)) ?? []);
  // Of areas that lie in each other, the smallest wins. Over a game, only that of a selected box is taken.
  const backdrops = figureGrips
    .filter(({ backdrop, handle }) => backdrop && (!skipsBackdrops || (handle.gizmos && selected?.has(handle))))
    .sort((a, b) => sizeOf(a) - sizeOf(b));

  const nearest = (grips: readonly Grip[], limit: number): Grip | undefined => {
    let best: Grip | undefined;
    for (const grip of grips) {
      const distance = distanceToPolygon(point, grip.outline);
      if (best ? distance < limit : distance <= limit) [best, limit] = [grip, distance];
    }
    return best;
  };
  return (
    nearest(
      dots.filter(({ handle }) => selected?.size === 1 && selected.has(handle)),
      spotOf(reach),
    ) ??
    nearest(
      gizmoGrips.filter(({ outline }) => outline.length === 1),
      DOT_RADIUS + 2,
    ) ??
    nearest(dots, DOT_RADIUS + 2) ??
    nearest(gizmoGrips, 2) ??
    nearest(dots, reach) ??
    nearest(gizmoGrips, reach * 0.7) ??
    nearest(
      figureGrips.filter(({ outline }) => outline.length === 1),
      reach,
    ) ??
    nearest(
      figureGrips.filter(({ backdrop }) => !backdrop),
      reach * 0.6,
    ) ??
    nearest(backdrops, 0)
  );
}
