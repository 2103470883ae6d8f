import type { Sprite } from 'pixi.js';
import { overlaps, type Rect } from '../../../core/model/geometry.js';
import type { SceneContext } from '../../../stage/stage.js';
import { changedAreas, type Scenery } from '../model/scenery.js';
import { paintScenery } from './paint-scenery.js';

/** The side of a patch, in its own pixels. */
const SIDE = 512;

/** How many patches out of view are kept for the way back. Each takes a megabyte, and as much again as a texture. */
const SPARE_PATCHES = 24;

/** More than an 8K screen shows. A projection that sees the level edge-on has no end of them in view. */
const MAX_SHOWN = 600;

interface Patch {
  readonly area: Rect;
  /** None while nothing is drawn there. */
  painted?: { readonly canvas: HTMLCanvasElement; readonly sprite: Sprite };
  isStale: boolean;
}

/**
 * Shows a level as square patches, each painted when it first comes into view. A pan then only moves a few sprites,
 * however many tiles there are. Patches are painted at the power of two above the zoom, so most zooms repaint nothing.
 */
export class PatchScene {
  readonly #context: SceneContext;
  readonly #sceneryNow: () => Scenery;
  /** The one that was in view longest ago comes first. */
  readonly #patches = new Map<string, Patch>();
  #scenery?: Scenery;

  constructor(context: SceneContext, sceneryNow: () => Scenery) {
    this.#context = context;
    this.#sceneryNow = sceneryNow;
  }

  draw({ visible, zoom, resolution }: { visible: Rect; zoom: number; resolution: number }): void {
    const scenery = this.#takeScenery();
    const scale = 2 ** Math.ceil(Math.log2(zoom * resolution) - 1e-6);
    const span = SIDE / scale;
    for (const { painted } of this.#patches.values()) if (painted) painted.sprite.visible = false;
    let shown = 0;
    for (let row = Math.floor(visible.top / span); row * span < visible.bottom && shown < MAX_SHOWN; row++) {
      for (let column = Math.floor(visible.left / span); column * span < visible.right && shown < MAX_SHOWN; column++) {
        const key = `${scale} ${column} ${row}`;
        const area = { left: column * span, top: row * span, right: (column + 1) * span, bottom: (row + 1) * span };
        const patch = this.#patches.get(key) ?? { area, isStale: true };
        this.#patches.delete(key);
        this.#patches.set(key, patch);
        if (patch.isStale) this.#paint(patch, scenery, scale);
        if (patch.painted) patch.painted.sprite.visible = true;
        shown++;
      }
    }
    this.#keepOnly(shown + SPARE_PATCHES);
  }

  destroy(): void {
    this.#keepOnly(0);
  }

  #takeScenery(): Scenery {
    const [before, after] = [this.#scenery, this.#sceneryNow()];
    if (before && before !== after) {
      const areas = changedAreas(before, after);
      for (const patch of this.#patches.values())
        patch.isStale ||= areas?.some((area) => overlaps(area, patch.area)) ?? true;
    }
    return (this.#scenery = after);
  }

  #paint(patch: Patch, scenery: Scenery, scale: number): void {
    const { area } = patch;
    patch.isStale = false;
    if (!scenery.layers.some(({ bounds }) => overlaps(bounds, area))) return this.#release(patch);
    const canvas =
      patch.painted?.canvas ?? Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
    // Thousands of small copies are quicker on the processor than as calls to the graphics card.
    const context = canvas.getContext('2d', { willReadFrequently: true })!;
    context.reset();
    paintScenery(context, scenery, area, scale);
    if (patch.painted) return patch.painted.sprite.texture.source.update();
    const { pixi, root, textures } = this.#context;
    const sprite = root.addChild(new pixi.Sprite(textures.of(canvas, { smooth: true })));
    sprite.position.set(area.left, area.top);
    sprite.scale.set(1 / scale);
    patch.painted = { canvas, sprite };
  }

  #keepOnly(count: number): void {
    for (const [key, patch] of this.#patches) {
      if (this.#patches.size <= count) return;
      this.#patches.delete(key);
      this.#release(patch);
    }
  }

  #release(patch: Patch): void {
    if (!patch.painted) return;
    patch.painted.sprite.destroy();
    this.#context.textures.release(patch.painted.canvas);
    patch.painted = undefined;
  }
}
