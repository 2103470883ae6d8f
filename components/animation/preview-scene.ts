import type { Scene, SceneContext } from '../stage/stage.js';
import { boundsOf, fitCrisply, type Box } from './model/framing.js';
import type { SheetArt } from './sheet-files.js';

/** In CSS pixels. */
const MARGIN = 8;

/** Draws one frame of a sheet, on whole device pixels. Every frame shares one scale and origin, so that nothing jitters. */
export function createPreviewScene(
  { pixi, root, textures }: SceneContext,
  read: () => { art: SheetArt | undefined; sheetFrame: number | undefined },
): Scene<never> {
  const sprite = root.addChild(new pixi.Sprite());
  let shown: { art: SheetArt; bounds: Box } | undefined;

  return {
    draw({ width, height, resolution }) {
      const { art, sheetFrame = -1 } = read();
      if (art !== shown?.art) {
        sprite.texture = pixi.Texture.EMPTY;
        textures.releaseAll();
        shown = art && { art, bounds: boundsOf(art.sheet, art.sheet.frames.keys()) };
      }
      const frame = art?.sheet.frames[sheetFrame];
      sprite.visible = false;
      if (!shown || !art?.picture || !frame || frame.rect.width * frame.rect.height === 0) return;

      const view = { width: width * resolution, height: height * resolution };
      const { x, y, scale } = fitCrisply(shown.bounds, view, MARGIN * resolution);
      sprite.visible = true;
      sprite.texture = textures.region(art.picture, frame.rect);
      sprite.scale.set(scale / resolution);
      sprite.position.set((x + frame.offset.x * scale) / resolution, (y + frame.offset.y * scale) / resolution);
    },
  };
}
