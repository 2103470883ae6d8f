// What `persist` keeps of a workspace. It holds no work, so text that cannot be read gives the usual layout.
import { isArray, isObject } from '../../../core/model/json.js';
import { EMPTY_LAYOUT, type Area, type Floating, type Layout } from './layout.js';

const FORMAT = { format: 'gizmokit/workspace', version: 1 };

export interface StoredWorkspace {
  readonly layout: Layout;
  /** Whether the user left it open. */
  readonly open?: boolean;
}

export function storedText({ layout, open }: StoredWorkspace): string {
  return JSON.stringify({ ...FORMAT, open, layout });
}

export function readStored(text: string | null): StoredWorkspace {
  try {
    const { format, version, open, layout } = JSON.parse(text ?? '');
    if (format !== FORMAT.format || version !== FORMAT.version) return { layout: EMPTY_LAYOUT };
    return { layout: isLayout(layout) ? layout : EMPTY_LAYOUT, open: typeof open === 'boolean' ? open : undefined };
  } catch {
    return { layout: EMPTY_LAYOUT };
  }
}

/** No screen is this large, and a dock of such a size would squeeze the others out of sight. */
const MOST_PIXELS = 20_000;

const isPixels = (value: unknown): value is number => typeof value === 'number' && Math.abs(value) < MOST_PIXELS;
const isSize = (value: unknown): boolean => isPixels(value) && value > 0;
const isIds = (value: unknown): boolean => isArray(value) && value.every((id) => typeof id === 'string');

function isLayout(layout: unknown): layout is Layout {
  if (!isObject(layout)) return false;
  const { root, floating, closed } = layout as Record<string, unknown>;
  return isArea(root) && countGames(root) === 1 && isArray(floating) && floating.every(isFloating) && isIds(closed);
}

function isArea(area: unknown): area is Area {
  if (!isObject(area) || ['areas', 'tabs', 'game'].filter((key) => key in area).length !== 1) return false;
  if ('game' in area) return true;
  if ('tabs' in area) return isIds(area.tabs);
  const { direction, areas } = area;
  const isPart = (each: unknown): boolean => isArea(each) && (countGames(each) > 0 || isSize(each.size));
  return (direction === 'row' || direction === 'column') && isArray(areas) && areas.every(isPart);
}

function isFloating(group: unknown): group is Floating {
  if (!isObject(group)) return false;
  return isIds(group.tabs) && [group.left, group.top].every(isPixels) && [group.width, group.height].every(isSize);
}

function countGames(area: Area): number {
  return 'areas' in area ? area.areas.reduce((sum, each) => sum + countGames(each), 0) : Number('game' in area);
}
