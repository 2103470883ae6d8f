import type { Size, Vec2 } from '../../../core/model/vector.js';
import type { Pose } from '../model/burst.js';
import type { CoinSheet } from './coin-sheet.js';

/** Adds one coin or sparkle to the frame that is being drawn. */
export type DrawPose = (pose: Pose) => void;

/** Draws coins on a canvas of its own: with Canvas 2D for a few, and with pixi for thousands. */
export interface CoinRenderer {
  readonly canvas: HTMLCanvasElement;
  /** Whether the browser has taken the WebGL context away. */
  readonly lost: boolean;
  /** In CSS pixels. */
  resize(size: Size): void;
  addSheet(sheet: CoinSheet): DrawPose;
  removeSheets(): void;
  /** Starts an empty frame. `origin` is the client point of the canvas's corner. */
  begin(origin: Vec2): void;
  end(): void;
  release(): void;
}
