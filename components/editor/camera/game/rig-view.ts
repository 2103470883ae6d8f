import { clientBox } from '../../../core/dom.js';
import type { GameView } from '../../../core/overlay/game-view.js';
import { overlaps } from '../../../core/model/geometry.js';
import { fromRows, multiply, rowTimes, type Mat4 } from '../../../core/model/matrix.js';

const FLIP_Y = fromRows([1, 0, 0, 0], [0, -1, 0, 0]);

/** A game's view in the coordinates of a rig, which are flat and have y down. In three.js, y is usually up. */
export function inRigCoordinates(view: GameView): GameView {
  if (view.dimensions !== 3) return view;
  const withYDown = (matrix: Mat4): Mat4 => (rowTimes(matrix, 1, 0, 1, 0, 0) < 0 ? multiply(matrix, FLIP_Y) : matrix);
  return {
    dimensions: 2,
    focus: () => view.focus(),
    read() {
      const frame = view.read();
      return frame && { ...frame, matrix: withYDown(frame.matrix) };
    },
  };
}

/** A game's view, cut to an element that it overlaps. A canvas that fills the window goes on under the docks around that element. */
export function cutTo(view: GameView, opening: () => Element | null | undefined): GameView {
  return {
    dimensions: view.dimensions,
    focus: () => view.focus(),
    read() {
      const [frame, element] = [view.read(), opening()];
      const box = element && clientBox(element);
      if (!frame?.area || !box || !overlaps(frame.area, box)) return frame;
      const { left, top, right, bottom } = frame.area;
      const area = {
        left: Math.max(left, box.left),
        top: Math.max(top, box.top),
        right: Math.min(right, box.right),
        bottom: Math.min(bottom, box.bottom),
      };
      return { ...frame, area };
    },
  };
}
