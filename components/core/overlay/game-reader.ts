import type { GameFrame, GameView } from './game-view.js';
import { wordingOf, type Wording } from '../model/message.js';

/** Throws unless `game` is a view. */
export function requireGameView(game: GameView): void {
  if (typeof game.read !== 'function' || typeof game.focus !== 'function')
    throw new TypeError('It must come from pixiView, phaserView, threeView or canvasView in gizmokit/adapters.');
}

/**
 * Makes the function that reads a game on each frame. It gives nothing while the game is not on show or cannot be read.
 * `report` hears of each fault once, and gets `undefined` when the fault has gone.
 */
export function gameReader(game: GameView, report: (fault: Wording | undefined) => void): () => GameFrame | undefined {
  let reported: string | undefined;
  return () => {
    let frame: GameFrame | undefined;
    let fault: Wording | undefined;
    try {
      frame = game.read();
      if (frame && !(frame.matrix?.length === 16 && frame.area))
        throw new TypeError('read() must give a matrix of 16 numbers and an area.');
    } catch (cause) {
      fault = wordingOf(cause);
    }
    const text = fault?.toString();
    const isNew = text !== reported;
    reported = text;
    if (isNew) report(fault);
    if (!frame || fault !== undefined) return undefined;
    const { left, top, right, bottom } = frame.area;
    return right - left >= 1 && bottom - top >= 1 ? frame : undefined;
  };
}
