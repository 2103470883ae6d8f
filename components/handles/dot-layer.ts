import type { Particle, ParticleContainer } from 'pixi.js';
import type { Vec2 } from '../foundation/model/vector.js';
import type { SceneContext } from '../stage/stage.js';
import type { CanvasFrame } from './graphics-pen.js';
import { DOT_RADIUS } from './model/pick.js';

/** The side of a dot's picture, in CSS pixels. */
const SIDE = 16;

const SMALL_RADIUS = 1.6;

export interface Dot extends Vec2 {
  /** It cannot be moved. */
  readonly hollow: boolean;
}

/** The plain dots. They are particles, since there may be tens of thousands. */
export class DotLayer {
  readonly container: ParticleContainer;
  readonly #context: SceneContext;
  readonly #pool: Particle[] = [];
  /** By size. They are painted over, since the renderer holds on to the last texture that particles drew. */
  readonly #pictures = new Map<number, HTMLCanvasElement>();
  #painted?: { picture: HTMLCanvasElement; frame: CanvasFrame; dotRadius: number };

  constructor(context: SceneContext) {
    this.#context = context;
    this.container = new context.pixi.ParticleContainer();
  }

  /** @param small For a crowd, in which dots of full size would hide each other. */
  draw(dots: readonly Dot[], frame: CanvasFrame, small: boolean): void {
    const { pixi, textures } = this.#context;
    const { resolution } = frame;
    const picture = this.#pictureFor(frame, small ? SMALL_RADIUS : DOT_RADIUS);
    const side = picture.height;
    const [solid, hollow] = [0, side].map((x) => textures.region(picture, { x, y: 0, width: side, height: side }));
    // In device pixels, so that each dot is a sharp copy of the picture.
    this.container.scale.set(1 / resolution);
    this.container.texture = solid!;
    this.container.particleChildren = dots.map((dot, index) => {
      const particle = (this.#pool[index] ??= new pixi.Particle(solid!));
      particle.texture = dot.hollow ? hollow! : solid!;
      particle.x = Math.round(dot.x * resolution - side / 2);
      particle.y = Math.round(dot.y * resolution - side / 2);
      return particle;
    });
    this.container.update();
  }

  #pictureFor(frame: CanvasFrame, dotRadius: number): HTMLCanvasElement {
    const { theme, resolution } = frame;
    const old = this.#painted;
    if (old?.frame.theme === theme && old.frame.resolution === resolution && old.dotRadius === dotRadius)
      return old.picture;
    const side = 2 * Math.ceil((SIDE * resolution) / 2);
    const picture =
      this.#pictures.get(side) ?? Object.assign(document.createElement('canvas'), { width: 2 * side, height: side });
    this.#pictures.set(side, picture);
    const brush = picture.getContext('2d')!;
    brush.clearRect(0, 0, 2 * side, side);
    const disc = (slot: number, radius: number, color: number): void => {
      brush.fillStyle = `#${color.toString(16).padStart(6, '0')}`;
      brush.beginPath();
      brush.arc((slot + 0.5) * side, side / 2, radius * resolution, 0, 2 * Math.PI);
      brush.fill();
    };
    for (const slot of [0, 1]) {
      disc(slot, dotRadius * 1.3, theme.colors.stage);
      disc(slot, dotRadius, slot ? theme.colors.muted : theme.colors.handle);
    }
    disc(1, dotRadius * 0.7, theme.colors.stage);
    this.#context.textures.of(picture, { smooth: true }).source.update();
    this.#painted = { picture, frame, dotRadius };
    return picture;
  }
}
