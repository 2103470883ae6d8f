import type { SpriteFrame } from '../../../stage/model/sprite-sheet.js';
import { followFrames, noPicture, type FrameSource, type Pictures } from '../follow-frames.js';

interface PixiRectangle {
  x: number;
  y: number;
  width: number;
  height: number;
  clone(): PixiRectangle;
}

interface PixiTexture {
  readonly source: { readonly resolution: number };
  readonly frame: PixiRectangle;
}

interface PixiSprite {
  readonly destroyed: boolean;
  texture: PixiTexture;
  readonly anchor: { set(x: number, y: number): unknown };
}

/** pixi's code for a drawing that lies a quarter clockwise in its picture. */
const PIXI_ROTATED = 2;

/** By picture, so that all sprites share them. */
const pixiTextures = /* @__PURE__ */ new WeakMap<object, WeakMap<SpriteFrame, PixiTexture>>();

/**
 * Keeps a pixi.js 8 sprite on an animator's frame, with its anchor on the pivot. `picture` is a texture of the sheet's
 * picture: by default the sprite's own. Returns the function that stops, which destroying the sprite does too.
 */
export function attachPixiSprite(
  animator: FrameSource,
  sprite: PixiSprite,
  picture: Pictures<PixiTexture> = sprite.texture,
): () => void {
  const show = (frame: SpriteFrame): void => {
    const page = typeof picture === 'function' ? picture(frame) : picture;
    if (!page?.source) throw noPicture(frame);
    const textures = pixiTextures.get(page.source) ?? new WeakMap<SpriteFrame, PixiTexture>();
    pixiTextures.set(page.source, textures);
    if (!textures.has(frame)) textures.set(frame, cutPixiTexture(page, frame));
    sprite.texture = textures.get(frame)!;
    sprite.anchor.set(frame.pivot.x / frame.size.width, frame.pivot.y / frame.size.height);
  };
  return followFrames(animator, show, () => sprite.destroyed);
}

function cutPixiTexture(page: PixiTexture, { rect, rotated, offset, size, scale }: SpriteFrame): PixiTexture {
  const rectangle = (x: number, y: number, width: number, height: number, unit: number): PixiRectangle =>
    Object.assign(page.frame.clone(), { x: x / unit, y: y / unit, width: width / unit, height: height / unit });
  const [width, height] = rotated ? [rect.height, rect.width] : [rect.width, rect.height];
  const Texture = page.constructor as new (options: object) => PixiTexture;
  return new Texture({
    source: page.source,
    frame: rectangle(rect.x, rect.y, rect.width, rect.height, page.source.resolution),
    orig: rectangle(0, 0, size.width, size.height, scale),
    trim: rectangle(offset.x, offset.y, width, height, scale),
    rotate: rotated ? PIXI_ROTATED : 0,
  });
}
