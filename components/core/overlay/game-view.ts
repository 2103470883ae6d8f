import type { Rect } from '../model/geometry.js';
import type { Mat4 } from '../model/matrix.js';

/** How a game's world lies on the page at one moment, in client coordinates. */
export interface GameFrame {
  /** From the world to the page. In a 3D view, what has a depth below 0 is behind the camera. */
  readonly matrix: Mat4;
  /** What the game's camera draws on. */
  readonly area: Rect;
}

/** Moves a picture: what was at the point `p` is then at `p * zoom + (x, y)`. */
export interface PictureShift {
  readonly x: number;
  readonly y: number;
  readonly zoom: number;
}

/** Draws a game from where a developer wants to look, and leaves the game's own camera as it is. */
export interface FreeCamera {
  /** The element on which the developer pans and zooms. */
  readonly canvas: HTMLElement;
  /** Shifts what the game's camera showed at the first call, in client coordinates. */
  show(shift: PictureShift): void;
  /** Draws through the game's own camera again. */
  release(): void;
}

/** A game's canvas and camera, for the `view` of a `<gz-vector-canvas>`. `gizmokit/adapters` makes one for each engine. */
export interface GameView {
  /** 3 if the game's camera can look from any side. */
  readonly dimensions: 2 | 3;
  /** Lets a `<gz-workspace>` pan and zoom the game. */
  readonly freeCamera?: FreeCamera;
  /** Gives nothing while the game is not on show. */
  read(): GameFrame | undefined;
  /** Gives the game the keyboard. */
  focus(): void;
}
