import { ZERO } from '../../../core/model/geometry.js';
import type { CanvasHost } from '../canvas-host.js';
import { roundStep } from '../../viewport/model/grid.js';
import { copyItems, itemsOf, refusalOf, removeItems, type Items } from '../model/edits/list-edits.js';
import { moveAll, moveBy, pixelsAt } from '../model/edits/movement.js';
import { moversOf } from '../model/selection.js';
import { applyWrites } from '../model/edits/writes.js';

/** A copy lies at least this many pixels from its original, or one cell of the grid. */
const COPY_DISTANCE = 16;

export function removeSelected(host: CanvasHost): void {
  const items = changeableItems(host, -1);
  if (!items) return;
  const session = host.beginEdit(host.text().remove);
  host.change(session, (store) => removeItems(store, items));
  session.commit();
  host.announce(host.text().removed(items.reduce((sum, { indexes }) => sum + indexes.length, 0)));
}

export function duplicateSelected(host: CanvasHost): void {
  const { board } = host;
  const { leader } = board;
  const items = changeableItems(host, 1);
  if (!items || !leader) return;
  const axes = board.axesOf(leader);
  const pixels = pixelsAt(board.viewport.view, leader.position);
  const grid = host.isActive('snapping') ? host.grid() : 0;
  const step = grid || roundStep(COPY_DISTANCE / Math.max(...axes.map((axis) => pixels[axis]))) || 0;
  const by = { ...ZERO, ...Object.fromEntries(axes.map((axis) => [axis, step])) };

  const session = host.beginEdit(host.text().duplicate);
  host.change(session, (store) => {
    copyItems(store, items);
    const copies = store.selection.flatMap((item) => board.tree.below(item)).filter(({ adjusts }) => !adjusts);
    applyWrites(store, moveAll(moversOf(copies), moveBy(by, pixels, axes)));
  });
  session.commit();
  host.announce();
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
