// Drags on a board, as a canvas makes them, without a browser.
import { EditorDocument } from '../../../components/editor/document/model/editor-document.js';
import { HeldValues } from '../../../components/editor/document/model/held-values.js';
import { kindsWith } from '../../../components/editor/handles/kinds/index.js';
import { Board } from '../../../components/editor/handles/model/board.js';
import { GripDrag } from '../../../components/editor/handles/model/edits/movement.js';
import { applyWrite } from '../../../components/editor/handles/model/edits/writes.js';
import { HandleTree } from '../../../components/editor/handles/model/handle-tree.js';
import { ProjectedViewport } from '../../../components/editor/handles/model/view/projected-viewport.js';
import { cameraProjection, projectionOf } from '../../../components/game/transform/model/projections.js';

/** With `view`, the board lies over a 3D game. Otherwise a pixel is a unit. */
export function boardOf(value, schema, { projection: name = 'screen', view, select = [] } = {}) {
  const store = new EditorDocument(value, { schema });
  store.select(select);
  const projection = view ? cameraProjection('xy') : projectionOf(name);
  const world = { ...projection, game: view && 3 };
  const tree = new HandleTree({ schema: store.schemas.root, path: '', world, kinds: kindsWith([]) });
  const nothing = () => undefined;
  const board = new Board({
    tree: () => tree.update(store.value),
    selection: () => store.selection,
    drivers: () => [],
    plane: () => 'xz',
    extent: nothing,
    background: nothing,
    changed: nothing,
  });
  const viewport = new ProjectedViewport(projection, { width: 4000, height: 4000 }, undefined, undefined, view);
  board.viewport = viewport;
  const screenOf = (point) => viewport.view.toScreen({ z: 0, ...point });

  /** Drags a grip from a point of the screen through some others. */
  function dragGrip(grip, from, stops, { locks, grid } = {}) {
    const snapping = grid === undefined ? undefined : { grid, tree: board.tree, viewport, ignores: () => true };
    const drag = new GripDrag(grip, board.axesOf(grip.handle), viewport.view, from);
    const held = new HeldValues(store, [grip.handle.heldPath ?? grip.handle.site.path]);
    for (const to of stops) held.write(drag.to(viewport.view, to, { locks, snapping }), applyWrite);
    return store.value;
  }

  return {
    store,
    board,
    screenOf,
    dragGrip,
    /** Drags whatever is at one point of the world to another. */
    drag: (from, to, options?) => dragGrip(board.gripAt(screenOf(from), 9), screenOf(from), [screenOf(to)], options),
    gizmoGrips: (name) => board.gizmos.flatMap(({ grips }) => grips).filter((grip) => grip.name === name),
    positionOf: (path) => board.tree.at(path).position,
  };
}
