import type { Size, Vec2 } from '../../../core/model/vector.js';
import { ART_SIZE } from './art.js';
import type { CoinRenderer, DrawPose } from './coin-renderer.js';
import { CELL, type CoinSheet } from './coin-sheet.js';

/** The longest side of the canvas, in device pixels. Beyond it the resolution drops, since drawing would fail. */
const MAX_SIDE = 8192;

/** Draws each coin with one `drawImage`. It needs no download, and is quick enough for a few hundred. */
export class CanvasCoinRenderer implements CoinRenderer {
  readonly canvas = document.createElement('canvas');
  readonly lost = false;
  readonly #context = this.canvas.getContext('2d')!;
  #resolution = 1;
  #origin: Vec2 = { x: 0, y: 0 };

  resize({ width, height }: Size): void {
    const { canvas } = this;
    this.#resolution = Math.min(devicePixelRatio, MAX_SIDE / Math.max(width, height));
    canvas.width = Math.round(width * this.#resolution);
    canvas.height = Math.round(height * this.#resolution);
    canvas.style.width = `${canvas.width / this.#resolution}px`;
    canvas.style.height = `${canvas.height / this.#resolution}px`;
  }

  addSheet({ canvas, frames, columns, density }: CoinSheet): DrawPose {
    const context = this.#context;
    const side = CELL * density;
    return ({ x, y, turn, size, rotation, alpha }) => {
      const frame = Math.floor(turn * frames);
      const resolution = this.#resolution;
      const scale = (size / ART_SIZE) * resolution;
      const cos = Math.cos(rotation) * scale;
      const sin = Math.sin(rotation) * scale;
      context.setTransform(cos, sin, -sin, cos, (x - this.#origin.x) * resolution, (y - this.#origin.y) * resolution);
      context.globalAlpha = alpha;
      const left = (frame % columns) * side;
      const top = Math.floor(frame / columns) * side;
      context.drawImage(canvas, left, top, side, side, -CELL / 2, -CELL / 2, CELL, CELL);
    };
  }

  removeSheets(): void {}

  begin(origin: Vec2): void {
    this.#origin = origin;
    this.#context.reset();
  }

  end(): void {}

  release(): void {
    this.canvas.width = 0;
  }
}
