import type { Particle, ParticleContainer, Texture } from 'pixi.js';
import type { Vec2 } from '../foundation/model/vector.js';
import type { SceneContext } from '../stage/stage.js';
import { colorNumber, hexOf } from './css-color.js';
import type { CanvasFrame } from './frame-pen.js';
import { DOT_RADIUS } from './model/pick.js';
import type { Gathering } from './model/sight.js';

/** The side of a dot's picture, in CSS pixels. */
const SIDE = 16;

const SMALL_RADIUS = 1.6;

/** Of the small dots in a cell of this many pixels, one is enough: the rest would lie under it. */
const CELL = 3;

/** Up to this many dots are not worth the table of cells. */
const FEW = 100;

/** `white` is for a dot that is tinted with a colour of its own. */
const LOOKS = ['plain', 'fixed', 'selected', 'selectedFixed', 'white', 'whiteFixed'] as const;

/** How dots look at one moment. It stays the same object until that changes. */
export interface DotLooks {
  readonly textures: Readonly<Record<(typeof LOOKS)[number], Texture>>;
  readonly frame: CanvasFrame;
  /** For a crowd, in which dots of full size would hide each other. */
  readonly small: boolean;
}

/** Paints the pictures of the dots. */
export class DotPainter {
  readonly #context: SceneContext;
  /** By size. They are painted over, since the renderer holds on to the last texture that particles drew. */
  readonly #pictures = new Map<number, HTMLCanvasElement>();
  #looks?: DotLooks;

  constructor(context: SceneContext) {
    this.#context = context;
  }

  looksFor(frame: CanvasFrame, small: boolean): DotLooks {
    const old = this.#looks;
    const fits = old?.frame.theme === frame.theme && old.frame.resolution === frame.resolution && old.small === small;
    return fits
      ? old
      : (this.#looks = { frame, small, textures: this.#paint(frame, small ? SMALL_RADIUS : DOT_RADIUS) });
  }

  #paint({ theme: { colors }, resolution }: CanvasFrame, radius: number): DotLooks['textures'] {
    const side = 2 * Math.ceil((SIDE * resolution) / 2);
    const size = { width: LOOKS.length * side, height: side };
    const picture = this.#pictures.get(side) ?? Object.assign(document.createElement('canvas'), size);
    this.#pictures.set(side, picture);
    const brush = picture.getContext('2d')!;
    brush.clearRect(0, 0, size.width, size.height);
    const fills = [colors.handle, colors.muted, colors.selection, colors.selection, 0xffffff, 0xffffff];
    LOOKS.forEach((look, slot) => {
      const disc = (share: number, color: number): void => {
        brush.fillStyle = hexOf(color);
        brush.beginPath();
        brush.arc((slot + 0.5) * side, side / 2, share * radius * resolution, 0, 2 * Math.PI);
        brush.fill();
      };
      const rim = look.startsWith('white') ? 0x202020 : colors.stage;
      disc(1.3, rim);
      disc(1, fills[slot]!);
      if (slot % 2 === 1) disc(0.7, rim);
    });
    const { textures } = this.#context;
    textures.of(picture, { smooth: true }).source.update();
    const regions = LOOKS.map((look, slot) => [
      look,
      textures.region(picture, { x: slot * side, y: 0, width: side, height: side }),
    ]);
    return Object.fromEntries(regions);
  }
}

/** Some plain dots. They are particles, since there may be tens of thousands. */
export class DotLayer {
  readonly container: ParticleContainer;
  readonly #context: SceneContext;
  readonly #pool: Particle[] = [];
  readonly #selected: boolean;
  #drawn: readonly unknown[] = [];

  constructor(context: SceneContext, { selected = false } = {}) {
    this.#context = context;
    this.#selected = selected;
    this.container = context.root.addChild(
      new context.pixi.ParticleContainer({ dynamicProperties: { position: false } }),
    );
  }

  /** It only shifts the dots by `offset` if all else is as it was the last time. Tells whether there are other dots now. */
  draw({ handles, view, area }: Gathering, looks: DotLooks, offset: Vec2 = { x: 0, y: 0 }): boolean {
    this.container.position.copyFrom(offset);
    const wanted = [handles, view, looks];
    if (wanted.every((each, index) => each === this.#drawn[index])) return false;
    this.#drawn = wanted;
    const { textures, small } = looks;
    const { resolution } = looks.frame;
    const half = textures.plain.height / 2;
    const { left, top, right, bottom } = area;
    const selected = this.#selected;
    const columns = Math.ceil((right - left) / CELL);
    let cells: Uint8Array | undefined;
    const particles: Particle[] = [];

    for (const handle of handles) {
      const { x, y } = view.toScreen(handle.position);
      if (handle.minor || handle.members || !(x > left && y > top && x < right && y < bottom)) continue;
      if (small && particles.length > FEW) {
        cells ??= new Uint8Array(columns * Math.ceil((bottom - top) / CELL));
        const cell = Math.floor((y - top) / CELL) * columns + Math.floor((x - left) / CELL);
        if (cells[cell]) continue;
        cells[cell] = 1;
      }
      const color = selected ? undefined : colorNumber(handle.site.mark.color);
      const look = (selected ? 2 : color === undefined ? 0 : 4) + (handle.axes.length === 0 ? 1 : 0);
      const particle = (this.#pool[particles.length] ??= new this.#context.pixi.Particle(textures.plain));
      particle.texture = textures[LOOKS[look]!];
      if (particle.tint !== (color ?? 0xffffff)) particle.tint = color ?? 0xffffff;
      // In device pixels, so that each dot is a sharp copy of the picture.
      particle.x = Math.round(x * resolution - half);
      particle.y = Math.round(y * resolution - half);
      particles.push(particle);
    }
    this.container.scale.set(1 / resolution);
    this.container.texture = textures.plain;
    this.container.particleChildren = particles;
    this.container.visible = particles.length > 0;
    this.container.update();
    return true;
  }
}
