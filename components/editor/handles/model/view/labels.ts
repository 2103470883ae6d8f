import { encloses, rectAround, type Rect } from '../../../../core/model/geometry.js';
import type { Vec2 } from '../../../../core/model/vector.js';
import { compareRanks, type Handle, type HandleGizmo } from '../handle.js';
import { DOT_RADIUS } from './pick.js';
import type { ProjectedViewport } from './projected-viewport.js';

export interface Note {
  readonly text: string;
  readonly at: Vec2;
}

export interface Label extends Note {
  /** The figure or gizmo that it may sit above or below, when there is no room beside the dot. */
  readonly around?: Rect;
  /** It goes above or below `around` first, so that it does not cover what is in a box. */
  readonly keepsOutside?: boolean;
  /** It is shown even if that covers something. */
  readonly insists?: boolean;
  readonly selected?: boolean;
  readonly dimmed?: boolean;
}

/** The handles of one frame. */
export interface Shown {
  readonly viewport: ProjectedViewport;
  /** The handles in view, unless they are more than `MAX_LABELS`. */
  readonly few: readonly Handle[] | undefined;
  readonly selected: ReadonlySet<Handle>;
  readonly hovered: Handle | undefined;
  readonly gizmos: readonly HandleGizmo[];
}

/** With more handles than this in view, only the selected ones and the one under the pointer have a label. */
export const MAX_LABELS = 150;

/** More selected handles than this are labelled like any others. */
const MAX_INSISTING = 8;

/** The labels to show, the most important first, and what they should not cover. */
export function labelsOf(shown: Shown, notes: readonly Note[]): { labels: Label[]; obstacles: Rect[] } {
  const { viewport, few, selected, hovered, gizmos } = shown;
  const { view } = viewport;
  const chosen = new Set([...(selected.size <= MAX_INSISTING ? selected : []), ...(hovered ? [hovered] : [])]);
  const others = (few ?? []).filter((handle) => !chosen.has(handle)).sort(compareRanks);

  const labelOf = (handle: Handle): Label[] => {
    const at = view.toScreen(handle.position);
    if (
      !handle.site.showsLabel ||
      handle.minor ||
      handle.members ||
      !handle.label ||
      !encloses(viewport.rect, rectAround([at]))
    )
      return [];
    const arrows = gizmos.find((gizmo) => gizmo.handle === handle)?.grips.flatMap(({ outline }) => outline);
    const around = handle.figure ? view.rectOf(handle.bounds) : arrows && rectAround([at, ...arrows], 2);
    const insists = chosen.has(handle);
    return [
      {
        text: handle.label,
        at,
        around,
        keepsOutside: handle.figure?.hasModestDot,
        selected: selected.has(handle),
        insists,
        dimmed: handle.site.dimmed && !insists,
      },
    ];
  };
  const labels = [
    ...[...chosen].flatMap(labelOf),
    ...notes.map((note) => ({ ...note, selected: true })),
    ...others.flatMap(labelOf),
  ];

  const handles = [...chosen, ...others].filter(({ members }) => !members);
  const grips = [
    ...gizmos.flatMap((gizmo) => gizmo.grips),
    ...handles.flatMap(({ figure }) => figure?.grips(view) ?? []),
  ];
  const obstacles = [
    ...handles.map(({ position }) => rectAround([view.toScreen(position)], DOT_RADIUS + 1)),
    // A label may cross the thin edge of a figure.
    ...grips.filter((grip) => !grip.backdrop && !grip.move).map((grip) => rectAround(grip.outline, 1)),
  ];
  return { labels, obstacles };
}
