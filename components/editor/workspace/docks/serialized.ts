// Translates between our layout and the JSON of dockview.
import { Orientation, type SerializedDockview } from 'dockview';
import type { Size } from '../../../core/model/vector.js';
import { fit, openTabsOf, type Area, type Direction, type Floating, type Layout, type Tabs } from '../model/layout.js';
import type { Panel } from '../panels.js';

type GridNode = SerializedDockview['grid']['root'];
type Group = Exclude<GridNode['data'], unknown[]>;

/** The id of the empty panel through which the game shows. No attribute can hold this character. */
export const GAME = '\0game';

export function toDockview(layout: Layout, panels: readonly Panel[], box: Size, gameTitle: string): SerializedDockview {
  let count = 0;
  const groupOf = ({ tabs, active }: Tabs): Group => ({ id: `dock-${++count}`, views: [...tabs], activeView: active });
  const nodeOf = (area: Area): GridNode => {
    const { size } = area;
    if ('areas' in area) return { type: 'branch', size, data: area.areas.map(nodeOf) };
    const game = { id: GAME, views: [GAME], hideHeader: true, locked: true };
    return { type: 'leaf', size, data: 'tabs' in area ? groupOf(area) : game };
  };
  const root = fit(layout.root, box);
  const split = 'areas' in root ? root : { direction: 'row' as const, size: 0, areas: [{ ...root, size: box.width }] };
  const isRow = split.direction === 'row';
  const open = openTabsOf(layout);
  const shown = [{ id: GAME, title: gameTitle }, ...panels.filter(({ id }) => open.includes(id))];
  return {
    grid: {
      ...box,
      orientation: isRow ? Orientation.HORIZONTAL : Orientation.VERTICAL,
      root: nodeOf({ ...split, size: isRow ? box.height : box.width }),
    },
    panels: Object.fromEntries(shown.map(({ id, title }) => [id, { id, title, contentComponent: 'slot' }])),
    floatingGroups: layout.floating.map((group) => ({ data: groupOf(group), position: inside(group, box) })),
  };
}

export function fromDockview({ grid, floatingGroups = [] }: SerializedDockview, panels: readonly Panel[]): Layout {
  const areaOf = ({ data, size = 0 }: GridNode, direction: Direction): Area => {
    if (Array.isArray(data))
      return { direction, size, areas: data.map((node) => areaOf(node, direction === 'row' ? 'column' : 'row')) };
    return data.views.includes(GAME) ? { game: true, size } : { tabs: data.views, active: data.activeView, size };
  };
  const floating = floatingGroups.map(({ data, grid: inner, position }): Floating => {
    const groups = data ? [data] : groupsIn(inner!.root);
    const { width, height } = position;
    const left = 'left' in position ? position.left : grid.width - position.right - width;
    const top = 'top' in position ? position.top : grid.height - position.bottom - height;
    return { tabs: groups.flatMap(({ views }) => views), active: groups[0]?.activeView, left, top, width, height };
  });
  const root = areaOf(grid.root, grid.orientation === Orientation.HORIZONTAL ? 'row' : 'column');
  const open = openTabsOf({ root, floating, closed: [] });
  return { root, floating, closed: panels.map(({ id }) => id).filter((id) => !open.includes(id)) };
}

function groupsIn({ data }: GridNode): Group[] {
  return Array.isArray(data) ? data.flatMap(groupsIn) : [data];
}

/** A floating panel may have been stored in a larger window. */
function inside(group: Floating, box: Size): Omit<Floating, keyof Tabs> {
  const width = Math.min(Math.max(group.width, 160), box.width);
  const height = Math.min(Math.max(group.height, 100), box.height);
  const left = Math.max(0, Math.min(group.left, box.width - width));
  return { left, top: Math.max(0, Math.min(group.top, box.height - height)), width, height };
}
