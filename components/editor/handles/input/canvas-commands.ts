import { ZERO } from '../../../core/model/geometry.js';
import type { Vec2 } from '../../../core/model/vector.js';
import type { CanvasHost } from '../canvas-host.js';
import { roundStep } from '../../viewport/model/grid.js';
import { arrange, type Arrangement } from '../model/edits/arrange.js';
import { copyItems, itemsOf, refusalOf, removeItems, type Items } from '../model/edits/list-edits.js';
import { moveAll, moveBy, pixelsAt, wayToward } from '../model/edits/movement.js';
import type { Handle } from '../model/handle.js';
import { moversOf } from '../model/selection.js';
import { applyWrites } from '../model/edits/writes.js';

/** A copy lies at least this many pixels from its original, or one cell of the grid. */
const COPY_DISTANCE = 16;

export function removeSelected(host: CanvasHost, action: 'remove' | 'cut' = 'remove'): void {
  const items = changeableItems(host, -1);
  if (!items) return;
  const session = host.beginEdit(host.text()[action]);
  host.change(session, (store) => removeItems(store, items));
  session.commit();
  host.announce(host.text().removed(items.reduce((sum, { indexes }) => sum + indexes.length, 0)));
}

export function duplicateSelected(host: CanvasHost): void {
  const items = changeableItems(host, 1);
  if (!items) return;
  const session = host.beginEdit(host.text().duplicate);
  host.change(session, (store) => {
    copyItems(store, items);
    moveAside(host);
  });
  session.commit();
  host.announce();
}

/** The handles that move the selected items, which have just been added. */
export function selectedCopies(host: CanvasHost): Handle[] {
  const { tree } = host.board;
  return moversOf(host.store().selection.flatMap((item) => tree.below(item).filter(({ adjusts }) => !adjusts)));
}

/** Moves the selected copies off their originals. Call it inside an edit. False if none of them can move. */
export function moveAside(host: CanvasHost): boolean {
  const { board } = host;
  const copies = selectedCopies(host);
  const last = copies.at(-1);
  if (!last) return false;
  const axes = board.axesOf(last);
  const pixels = pixelsAt(board.viewport.view, last.position);
  const grid = host.isActive('snapping') ? host.grid() : 0;
  const step = grid || roundStep(COPY_DISTANCE / Math.max(...axes.map((axis) => pixels[axis]))) || 0;
  const by = { ...ZERO, ...Object.fromEntries(axes.map((axis) => [axis, step])) };
  const before = host.store().value;
  applyWrites(host.store(), moveAll(copies, moveBy(by, pixels, axes)));
  return host.store().value !== before;
}

/** Lines the selection up or spreads it, along the axis that runs most nearly `toward` a side of the screen. */
export function arrangeSelected(host: CanvasHost, how: Arrangement, toward: Vec2, label: string): void {
  const { board } = host;
  const { view } = board.viewport;
  const movers = moversOf([...board.selected]);
  const last = movers.at(-1);
  const way = last && wayToward(last.position, board.axesOf(last), view, toward);
  if (!way) return;
  const session = host.beginEdit(label);
  host.change(session, (store) => applyWrites(store, arrange(movers, how, way, pixelsAt(view, last.position))));
  session.commit();
}

/** Pans just far enough to show the last selected handle. */
export function revealLeader({ board }: CanvasHost): void {
  const { leader, viewport } = board;
  if (leader && !board.overGame && viewport.size.width > 0)
    board.viewport = viewport.revealing(viewport.view.toScreen(leader.position));
}

/** The selected list items, if their lists may grow or shrink by them. Otherwise it says why not. */
function changeableItems(host: CanvasHost, sign: 1 | -1): Items[] | undefined {
  const { tree, selected } = host.board;
  const items = itemsOf(host.store(), tree, [...selected]);
  const refusal = refusalOf(host.store(), tree, items, sign);
  if (items.length > 0 && !refusal) return items;
  host.announce(refusal ? host.text()[refusal.limit](refusal.count) : host.text().noItem);
  return undefined;
}
