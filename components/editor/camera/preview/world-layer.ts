import type { Container, Graphics, Sprite } from 'pixi.js';
import { clamp } from '../../../core/model/numbers.js';
import type { Vec2 } from '../../../core/model/vector.js';
import type { SceneContext, StageFrame } from '../../../stage/stage.js';
import { cornersOf, type Bounds } from '../model/outlines.js';
import { GRASS_COLOR, UNITS_PER_TEXEL, VILLAGE_SIZE, villageTile } from './village.js';

/** From farther away than this, the world is plain grass. */
const MAX_TILES = 400;

/** The village, dimmed outside the camera's area. The preview and the map both draw it. */
export class WorldLayer {
  readonly #context: SceneContext;
  readonly #grass: Graphics;
  readonly #tiles: Container;
  readonly #shade: Graphics;

  constructor(context: SceneContext) {
    const { pixi, root } = (this.#context = context);
    this.#grass = root.addChild(new pixi.Graphics());
    this.#tiles = root.addChild(new pixi.Container());
    this.#shade = root.addChild(new pixi.Graphics());
  }

  /** @param shown The part of the world that fills the frame. */
  draw(frame: StageFrame<'stage'>, shown: Bounds, { area, view }: { area?: readonly Vec2[]; view?: Bounds }): void {
    this.#grass.clear().rect(0, 0, frame.width, frame.height).fill(GRASS_COLOR);
    this.#layTiles(frame, shown);
    this.#shade.clear();
    if (area) this.#shadeAround(area.map(pixelsOf(shown, frame)), frame, 0.78);
    if (view) this.#shadeAround(cornersOf(view).map(pixelsOf(shown, frame)), frame, 0.42);
  }

  #shadeAround(outline: Vec2[], frame: StageFrame<'stage'>, alpha: number): void {
    // A hole has to lie wholly inside its shape.
    const reach = outline.reduce(
      (far, { x, y }) => Math.max(far, Math.abs(x), Math.abs(y)),
      frame.width + frame.height,
    );
    this.#shade
      .rect(-reach - 1, -reach - 1, 2 * reach + 2, 2 * reach + 2)
      .fill({ color: frame.theme.colors.stage, alpha })
      .poly(outline)
      .cut();
  }

  #layTiles({ width, resolution }: StageFrame<'stage'>, shown: Bounds): void {
    const { pixi, textures } = this.#context;
    const scale = width / shown.width;
    const level = clamp(Math.ceil(-Math.log2(scale * resolution * UNITS_PER_TEXEL) - 0.3), 0, 4);
    const texture = textures.of(villageTile(level), { smooth: level > 0 });
    // On whole device pixels, so that no seam shows between two tiles.
    const edges = (start: number, length: number, tile: number): number[] => {
      const first = Math.floor(start / tile + 0.5);
      const count = Math.min(Math.floor((start + length) / tile + 0.5) - first + 1, MAX_TILES + 1);
      const edge = (index: number): number => ((first + index - 0.5) * tile - start) * scale;
      return Array.from({ length: count + 1 }, (_, index) => Math.round(edge(index) * resolution) / resolution);
    };
    const xs = edges(shown.x, shown.width, VILLAGE_SIZE.x);
    const ys = edges(shown.y, shown.height, VILLAGE_SIZE.y);
    const columns = xs.length - 1;
    const needed = columns * (ys.length - 1);
    const count = needed > MAX_TILES ? 0 : needed;

    while (this.#tiles.children.length < count) this.#tiles.addChild(new pixi.Sprite());
    (this.#tiles.children as Sprite[]).forEach((sprite, index) => {
      sprite.visible = index < count;
      if (!sprite.visible) return;
      const [column, row] = [index % columns, Math.floor(index / columns)];
      sprite.texture = texture;
      sprite.position.set(xs[column], ys[row]);
      sprite.setSize(xs[column + 1]! - sprite.x, ys[row + 1]! - sprite.y);
    });
  }
}

/** The function that gives a world point in the frame's pixels, cut off far out so that a renderer can take it. */
export function pixelsOf(shown: Bounds, frame: { width: number }): (world: Vec2) => Vec2 {
  const scale = frame.width / shown.width;
  return ({ x, y }) => ({ x: clamp((x - shown.x) * scale, -1e6, 1e6), y: clamp((y - shown.y) * scale, -1e6, 1e6) });
}
