import type { Container, Graphics, Sprite } from 'pixi.js';
import { clamp } from '../../../core/model/numbers.js';
import type { Vec2 } from '../../../core/model/vector.js';
import { fromRows } from '../../../core/model/matrix.js';
import { View } from '../../../core/model/view.js';
import type { SceneContext, StageFrame } from '../../../stage/stage.js';
import type { Underlay } from '../../handles/drawing/canvas-scene.js';
import type { CanvasFrame } from '../../handles/drawing/frame-pen.js';
import { gridMarks } from '../../viewport/model/grid.js';
import { cornersOf, type Bounds } from '../model/outlines.js';
import type { Ground } from './backdrop.js';
import { withinReach } from './pixel-layer.js';
import { GRASS_COLOR, UNITS_PER_TEXEL, VILLAGE_SIZE, villageTile } from './village.js';

/** From farther away than this, the world is plain grass. */
const MAX_TILES = 400;

/** The ground, dimmed outside the camera's area. The preview and the map both draw it. */
export class WorldLayer {
  readonly #context: SceneContext;
  /** The grass or the grid. */
  readonly #plain: Graphics;
  readonly #tiles: Container;
  readonly #level: Container;
  readonly #shade: Graphics;
  #underlay?: { readonly source: Underlay; readonly scene: ReturnType<Underlay['createScene']> };

  constructor(context: SceneContext) {
    const { pixi, root } = (this.#context = context);
    this.#plain = root.addChild(new pixi.Graphics());
    this.#tiles = root.addChild(new pixi.Container());
    this.#level = root.addChild(new pixi.Container());
    this.#shade = root.addChild(new pixi.Graphics());
  }

  /** @param shown The part of the world that fills the frame. */
  draw(
    frame: CanvasFrame,
    shown: Bounds,
    { ground, area, view }: { ground?: Ground; area?: readonly Vec2[]; view?: Bounds },
  ): void {
    this.#plain.clear();
    this.#tiles.visible = ground === 'village';
    if (ground === 'village') {
      this.#plain.rect(0, 0, frame.width, frame.height).fill(GRASS_COLOR);
      this.#layTiles(frame, shown);
    } else if (ground) this.#drawGrid(frame, shown);
    this.#drawLevel(frame, shown, typeof ground === 'object' ? ground : undefined);
    this.#shade.clear();
    if (area) this.#shadeAround(area.map(pixelsOf(shown, frame)), frame, 0.78);
    if (view) this.#shadeAround(cornersOf(view).map(pixelsOf(shown, frame)), frame, 0.42);
  }

  destroy(): void {
    this.#underlay?.scene.destroy?.();
  }

  #drawGrid({ width, height, theme: { colors } }: CanvasFrame, shown: Bounds): void {
    const scale = width / shown.width;
    const paint = (major: boolean): { color: number; alpha: number } => ({
      color: colors.text,
      alpha: major ? 0.16 : 0.06,
    });
    for (const { value, major } of gridMarks(shown.x, shown.x + shown.width, scale))
      this.#plain.rect(Math.round((value - shown.x) * scale), 0, 1, height).fill(paint(major));
    for (const { value, major } of gridMarks(shown.y, shown.y + shown.height, scale))
      this.#plain.rect(0, Math.round((value - shown.y) * scale), width, 1).fill(paint(major));
  }

  #drawLevel(frame: CanvasFrame, { x, y, width, height }: Bounds, source: Underlay | undefined): void {
    if (source !== this.#underlay?.source) {
      this.destroy();
      for (const child of this.#level.removeChildren()) child.destroy({ children: true, context: true });
      this.#underlay = source && { source, scene: source.createScene({ ...this.#context, root: this.#level }) };
    }
    if (!this.#underlay) return;
    const zoom = frame.width / width;
    this.#level.position.set(-x * zoom, -y * zoom);
    this.#level.scale.set(zoom);
    const view = new View(fromRows([zoom, 0, 0, -x * zoom], [0, zoom, 0, -y * zoom]));
    this.#underlay.scene.draw({
      ...frame,
      zoom,
      view,
      visible: { left: x, top: y, right: x + width, bottom: y + height },
    });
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
  return ({ x, y }) => withinReach({ x: (x - shown.x) * scale, y: (y - shown.y) * scale });
}
