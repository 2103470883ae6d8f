import type { GameView } from '../../core/overlay/game-view.js';
import { rowTimes } from '../../core/model/matrix.js';
import { clamp } from '../../core/model/numbers.js';
import type { Vec2 } from '../../core/model/vector.js';

/**
 * Where coins start for a place in a game's world, as the `source` of a grant or of `collect`. A place beside what the
 * camera sees gives the nearest point of its edge. One behind the camera, or in a game that is not on show, gives
 * nothing, and the number then just changes.
 */
export function coinSource(view: GameView, { x, y, z = 0 }: Vec2 & { readonly z?: number }): Vec2 | undefined {
  const frame = view.read();
  if (!frame) return undefined;
  const { matrix, area } = frame;
  const row = (index: number): number => rowTimes(matrix, index, x, y, z, 1);
  const w = row(3);
  const inFront = w > 0 && (view.dimensions === 2 || row(2) >= 0);
  if (!inFront) return undefined;
  return { x: clamp(row(0) / w, area.left, area.right), y: clamp(row(1) / w, area.top, area.bottom) };
}
