import type { IParticle, ParticleContainer, Texture } from 'pixi.js';
import type { Pixi } from '../../../stage/load-pixi.js';
import type { RendererLease } from '../../../stage/pixi-renderers.js';
import type { Textures } from '../../../stage/pixi-textures.js';
import { ART_SIZE } from './art.js';
import { CELL, type CoinSheet } from './coin-sheet.js';
import type { Pose } from '../model/burst.js';

/** A particle's colour is its alpha, in the top byte, over this tint. */
const UNTINTED = 0xffffff;

/** pixi takes any object of this shape. Its own `Particle` is slower to make, and to fade. */
function newParticle(texture: Texture): IParticle {
  return { texture, x: 0, y: 0, scaleX: 1, scaleY: 1, anchorX: 0.5, anchorY: 0.5, rotation: 0, color: 0 };
}

/** Draws every coin and sparkle of one sheet in one call, with particles that are reused from frame to frame. */
export class CoinBatch {
  readonly container: ParticleContainer;
  readonly #textures: Textures;
  readonly #frames: Texture[];
  readonly #pool: IParticle[] = [];
  #used = 0;

  constructor(pixi: Pixi, { canvas, frames, columns, density }: CoinSheet) {
    this.#textures = new pixi.Textures();
    const options = { smooth: true, resolution: density };
    this.#frames = Array.from({ length: frames + 1 }, (_, frame) => {
      const corner = { x: (frame % columns) * CELL, y: Math.floor(frame / columns) * CELL };
      return this.#textures.region(canvas, { ...corner, width: CELL, height: CELL }, options);
    });
    this.container = new pixi.ParticleContainer({
      texture: this.#frames[0],
      dynamicProperties: { position: true, vertex: true, rotation: true, uvs: true, color: true },
    });
  }

  /** Adds a picture to the frame that is being drawn. */
  readonly add = (pose: Pose): void => {
    const texture = this.#frames[Math.floor(pose.turn * (this.#frames.length - 1))]!;
    const particle = (this.#pool[this.#used] ??= newParticle(texture));
    particle.texture = texture;
    particle.x = pose.x;
    particle.y = pose.y;
    particle.scaleX = particle.scaleY = pose.size / ART_SIZE;
    particle.rotation = pose.rotation;
    particle.color = ((pose.alpha * 255) << 24) | UNTINTED;
    this.container.particleChildren[this.#used++] = particle;
  };

  /** Ends a frame: what was added since the last one is what the container shows. */
  flush(): void {
    this.container.particleChildren.length = this.#used;
    this.#used = 0;
  }

  destroy(lease: RendererLease): void {
    lease.destroy(this.container);
    this.#textures.releaseAll();
  }
}
