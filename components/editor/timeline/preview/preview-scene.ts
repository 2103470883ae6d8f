import type { Sprite } from 'pixi.js';
import type { Size } from '../../../core/model/vector.js';
import { particlesAt } from '../../../stage/model/particles.js';
import type { SpriteFrame } from '../../../stage/model/sprite-sheet.js';
import type { Scene, SceneContext } from '../../../stage/stage.js';
import { matrixOf, type Fit } from '../model/framing.js';
import type { PreviewPicture } from '../model/preview-picture.js';
import { effectFrame, placeOf, vectorIn, type VisiblePayload } from '../model/visible-payloads.js';
import type { LoadedSheet } from '../../../stage/loaded-sheet.js';

export const PREVIEW_COLORS = ['hitbox', 'muted', 'before', 'after'] as const;

/** No more hitboxes and particles than this are drawn at once. */
const MAX_SHAPES = 3000;

export interface PreviewSource {
  art(): LoadedSheet | undefined;
  /** Takes the view's size in CSS pixels, and the device pixels in each. */
  picture(size: Size, resolution: number): PreviewPicture;
}

/** Draws a frame of a sheet with its neighbours, hitboxes and effects, in device pixels so that the art stays crisp. */
export function createPreviewScene(
  { pixi, root, textures }: SceneContext,
  source: PreviewSource,
): Scene<(typeof PREVIEW_COLORS)[number]> {
  const pixels = root.addChild(new pixi.Container());
  const sprites = pixels.addChild(new pixi.Container<Sprite>());
  const shapes = pixels.addChild(new pixi.Graphics());
  const palette = document.createElement('canvas').getContext('2d')!;
  let art: LoadedSheet | undefined;
  let used = 0;

  function drawFrame(frame: SpriteFrame | undefined, fit: Fit, facing: number, tint?: number | string): void {
    const picture = frame && art?.pictures.get(frame.image);
    if (!picture || frame.rect.width * frame.rect.height === 0) return;
    const sprite = sprites.children[used++] ?? sprites.addChild(new pixi.Sprite());
    Object.assign(sprite, { visible: true, tint: tint ?? 0xffffff, alpha: tint === undefined ? 1 : 0.4 });
    sprite.texture = textures.region(picture, frame.rect);
    const [a, b, c, d, x, y] = matrixOf(frame, fit, facing);
    sprite.position.set(x, y);
    sprite.rotation = frame.rotated ? -Math.PI / 2 : 0;
    sprite.scale.set(frame.rotated ? -b : a, frame.rotated ? c : d);
  }

  /** pixi throws on a colour that it cannot read, where a canvas keeps the one it had. */
  function readable(color: string): string {
    palette.fillStyle = '#fff';
    palette.fillStyle = color;
    return /^(#|rgba?\()/.test(palette.fillStyle) ? palette.fillStyle : '#fff';
  }

  return {
    draw({ width, height, resolution, theme: { colors } }) {
      if (art !== source.art()) {
        for (const sprite of sprites.children) sprite.texture = pixi.Texture.EMPTY;
        textures.releaseAll();
        art = source.art();
      }
      const { fit, zoom, facing, frame, before, after, payloads } = source.picture({ width, height }, resolution);
      const toX = (x: number): number => fit.x + facing * x * zoom;
      const toY = (y: number): number => fit.y + y * zoom;
      const line = Math.max(1, Math.round(resolution));
      let room = MAX_SHAPES;
      used = 0;
      pixels.scale.set(1 / resolution);
      shapes.clear();
      drawFrame(before, fit, facing, colors.before);
      drawFrame(after, fit, facing, colors.after);
      drawFrame(frame, fit, facing);

      const drawPayload = (visible: VisiblePayload): void => {
        const { payload, age } = visible;
        if (payload.type === 'hitbox') {
          const box = placeOf(payload);
          const left = Math.min(toX(box.x), toX(box.x + box.width));
          shapes.rect(Math.round(left), Math.round(toY(box.y)), box.width * zoom, box.height * zoom);
          shapes
            .fill({ color: colors.hitbox, alpha: 0.25 })
            .stroke({ color: colors.hitbox, width: line, alignment: 1 });
          room--;
        } else if (payload.clip) {
          const { x, y } = vectorIn(payload, 'offset');
          drawFrame(art?.sheet.frames[effectFrame(visible, art.sheet) ?? -1], { ...fit, x: toX(x), y: toY(y) }, facing);
        } else {
          const particles = particlesAt(payload, age);
          const color = particles[0] && readable(particles[0].color);
          for (const { x, y, size, alpha } of particles) {
            const side = Math.max(1, Math.round(size * zoom));
            shapes
              .rect(Math.round(toX(x) - side / 2), Math.round(toY(y) - side / 2), side, side)
              .fill({ color, alpha });
          }
          room -= particles.length;
        }
      };
      for (const visible of payloads ?? []) if (room > 0) drawPayload(visible);
      if (payloads) {
        shapes.rect(fit.x - 4 * line, fit.y, 9 * line, line).rect(fit.x, fit.y - 4 * line, line, 9 * line);
        shapes.fill({ color: colors.muted, alpha: 0.7 });
      }
      for (const sprite of sprites.children.slice(used)) sprite.visible = false;
    },
  };
}
