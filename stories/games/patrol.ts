// What the sample games share: a guard who walks a loop of points, whatever the engine that draws him.
import type { GameView } from '../../components/game/engines/index.js';

export interface Point {
  x: number;
  y: number;
  z?: number;
}

export interface Level {
  guard: { speed: number; patrol: Point[] };
  chest: { position: Point; alarm: number };
}

export interface Game {
  view: GameView;
  stop(): void;
}

/** The size of every game's canvas. */
export const SCREEN = { width: 800, height: 400 };

export class Guard {
  readonly position = { x: 0, y: 0, z: 0 };
  facing = 1;
  #next = 1;

  constructor(readonly data: Level['guard']) {
    Object.assign(this.position, data.patrol[0]);
  }

  /** He reads the points at each step, so he follows an edit at once. */
  walk(seconds: number): void {
    const { position, data } = this;
    const { x, y, z = 0 } = data.patrol[this.#next % data.patrol.length]!;
    const distance = Math.hypot(x - position.x, y - position.y, z - position.z);
    const share = Math.min(1, (data.speed * Math.min(seconds, 0.1)) / distance || 0);
    this.facing = Math.sign(x - position.x) || this.facing;
    position.x += (x - position.x) * share;
    position.y += (y - position.y) * share;
    position.z += (z - position.z) * share;
    if (share === 1 || distance === 0) this.#next = (this.#next + 1) % data.patrol.length;
  }
}

/** A camera that never rests, to show that the handles keep up. */
export function driftAt(milliseconds: number): { x: number; y: number; zoom: number } {
  const time = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : milliseconds / 1000;
  return { x: 320 + 40 * Math.sin(time / 3), y: 130, zoom: 1.9 + 0.06 * Math.sin(time / 2) };
}

export async function loadArt(): Promise<Record<'street' | 'guard' | 'chest', HTMLImageElement>> {
  const [street, guard, chest] = await Promise.all(
    ['street', 'enemy-still', 'chest'].map(async (name) => {
      const image = Object.assign(new Image(), { src: `assets/${name}.png` });
      await image.decode();
      return image;
    }),
  );
  return { street: street!, guard: guard!, chest: chest! };
}
