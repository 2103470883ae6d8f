// Loaded lazily, when more coins fly than Canvas 2D draws.
import type { Container, IParticle, ParticleContainer, Texture } from 'pixi.js';
import type { Size, Vec2 } from '../../../core/model/vector.js';
import { loadPixi, type Pixi } from '../../../stage/load-pixi.js';
import type { RendererLease } from '../../../stage/pixi-renderers.js';
import type { Textures } from '../../../stage/pixi-textures.js';
import type { Pose } from '../model/burst.js';
import { ART_SIZE } from './art.js';
import type { CoinRenderer, DrawPose } from './coin-renderer.js';
import { CELL, type CoinSheet } from './coin-sheet.js';

/** A particle's colour is its alpha, in the top byte, over this tint. */
const UNTINTED = 0xffffff;

/** pixi takes any object of this shape. Its own `Particle` is slower to make, and to fade. */
function newParticle(texture: Texture): IParticle {
  return { texture, x: 0, y: 0, scaleX: 1, scaleY: 1, anchorX: 0.5, anchorY: 0.5, rotation: 0, color: 0 };
}

/** Draws every coin and sparkle of one sheet in one call, with particles that are reused from frame to frame. */
class CoinBatch {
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

export class PixiCoinRenderer implements CoinRenderer {
  readonly #pixi: Pixi;
  readonly #lease: RendererLease;
  readonly #root: Container;
  #batches: CoinBatch[] = [];

  static async open(): Promise<PixiCoinRenderer> {
    const pixi = await loadPixi();
    return new PixiCoinRenderer(pixi, await pixi.leaseRenderer('coins'));
  }

  private constructor(pixi: Pixi, lease: RendererLease) {
    this.#pixi = pixi;
    this.#lease = lease;
    this.#root = new pixi.Container();
    this.#compileShader();
  }

  get canvas(): HTMLCanvasElement {
    return this.#lease.canvas;
  }

  get lost(): boolean {
    return this.#lease.lost;
  }

  resize(size: Size): void {
    this.#lease.resize(size);
  }

  addSheet(sheet: CoinSheet): DrawPose {
    const batch = new CoinBatch(this.#pixi, sheet);
    this.#root.addChild(batch.container);
    this.#batches.push(batch);
    return batch.add;
  }

  removeSheets(): void {
    this.#lease.unbindParticles();
    for (const batch of this.#batches) batch.destroy(this.#lease);
    this.#batches = [];
  }

  begin(origin: Vec2): void {
    this.#root.position.set(-origin.x, -origin.y);
  }

  end(): void {
    for (const batch of this.#batches) batch.flush();
    this.#lease.render(this.#root);
  }

  release(): void {
    this.removeSheets();
    this.#root.destroy();
    this.#lease.release();
  }

  /** Draws one unseen coin now, so that the first real frame does not stall. */
  #compileShader(): void {
    const canvas = Object.assign(document.createElement('canvas'), { width: CELL * 2, height: CELL });
    canvas.getContext('2d');
    this.addSheet({ canvas, frames: 1, columns: 2, density: 1 })({
      x: 0,
      y: 0,
      turn: 0,
      size: 1,
      rotation: 0,
      alpha: 0,
    });
    this.end();
    this.removeSheets();
  }
}
