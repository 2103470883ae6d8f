import type { Particle, ParticleContainer } from 'pixi.js';
import type { Vec2 } from '../../../core/model/vector.js';
import type { SceneContext } from '../../../stage/stage.js';
import { colorOfSite } from './frame-pen.js';
import type { DotLooks } from './dot-looks.js';
import type { HandleSnapshot } from '../model/view/visible-handles.js';

/** Of the small dots in a cell of this many pixels, one is enough: the rest would lie under it. */
const CELL = 3;

/** Up to this many dots are not worth the table of cells. */
const FEW = 100;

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
  draw({ handles, view, area }: HandleSnapshot, looks: DotLooks, offset: Vec2 = { x: 0, y: 0 }): boolean {
    this.container.position.copyFrom(offset);
    const wanted = [handles, view, looks];
    if (wanted.every((each, index) => each === this.#drawn[index])) return false;
    this.#drawn = wanted;
    const { small } = looks;
    const { resolution, theme } = looks.frame;
    const half = looks.side / 2;
    const { left, top, right, bottom } = area;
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
      const hollow = handle.axes.length === 0;
      const usual = hollow ? theme.colors.muted : theme.colors.handle;
      const color = this.#selected ? theme.colors.selection : (colorOfSite(handle.site, looks.frame) ?? usual);
      const texture = looks.textureOf(color, hollow, handle.figure?.hasModestDot);
      const particle = (this.#pool[particles.length] ??= new this.#context.pixi.Particle(texture));
      particle.texture = texture;
      // In device pixels, so that each dot is a sharp copy of the picture.
      particle.x = Math.round(x * resolution - half);
      particle.y = Math.round(y * resolution - half);
      particles.push(particle);
    }
    this.container.scale.set(1 / resolution);
    this.container.texture = looks.textureOf(theme.colors.handle, false);
    this.container.particleChildren = particles;
    this.container.visible = particles.length > 0;
    this.container.update();
    return true;
  }
}
