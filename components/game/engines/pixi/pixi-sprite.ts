import type { SpriteFrame } from '../../../stage/model/sprite-sheet.js';
import {
  followFrames,
  frameOfSize,
  noPicture,
  type FrameSource,
  type Pictures,
  type SpriteOptions,
} from '../follow-frames.js';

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
  readonly orig: PixiRectangle;
}

interface PixiSprite {
  readonly destroyed: boolean;
  texture: PixiTexture;
  x: number;
  y: number;
  readonly anchor: { readonly x: number; readonly y: number; set(x: number, y: number): unknown };
  readonly scale: { x: number };
  readonly localTransform: { readonly a: number; readonly b: number; readonly c: number; readonly d: number };
  updateLocalTransform(): void;
}

/** pixi's codes for a drawing that lies a quarter turned in its picture. */
const [PIXI_CLOCKWISE, PIXI_COUNTERCLOCKWISE] = [2, 6];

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
  { keepOrigin = false }: SpriteOptions = {},
): () => void {
  if (!keepOrigin) anchorOnPivot(animator, sprite);
  const show = (frame: SpriteFrame): void => {
    const page = typeof picture === 'function' ? picture(frame) : picture;
    if (!page?.source) throw noPicture(frame);
    const textures = pixiTextures.get(page.source) ?? new WeakMap<SpriteFrame, PixiTexture>();
    pixiTextures.set(page.source, textures);
    if (!textures.has(frame)) textures.set(frame, cutPixiTexture(page, frame));
    sprite.texture = textures.get(frame)!;
    if (!keepOrigin) sprite.anchor.set(frame.pivot.x / frame.size.width, frame.pivot.y / frame.size.height);
  };
  const mirror = (flipped: boolean): void => void (sprite.scale.x = Math.abs(sprite.scale.x) * (flipped ? -1 : 1));
  return followFrames(animator, { show, mirror, isGone: () => sprite.destroyed });
}

/** Moves the anchor to the pivot, and the sprite with it, so that the drawing stays where it is. */
function anchorOnPivot(animator: FrameSource, sprite: PixiSprite): void {
  const { width, height } = sprite.texture.orig;
  const frame = frameOfSize(
    animator,
    ({ size, scale }) => size.width / scale === width && size.height / scale === height,
  );
  if (!frame) return;
  const [x, y] = [frame.pivot.x / frame.size.width, frame.pivot.y / frame.size.height];
  const [right, down] = [(x - sprite.anchor.x) * width, (y - sprite.anchor.y) * height];
  sprite.updateLocalTransform();
  const { a, b, c, d } = sprite.localTransform;
  sprite.x += a * right + c * down;
  sprite.y += b * right + d * down;
  sprite.anchor.set(x, y);
}

function cutPixiTexture(page: PixiTexture, frame: SpriteFrame): PixiTexture {
  const { rect, rotated, counterclockwise, offset, size, scale } = frame;
  const rectangle = (x: number, y: number, width: number, height: number, unit: number): PixiRectangle =>
    Object.assign(page.frame.clone(), { x: x / unit, y: y / unit, width: width / unit, height: height / unit });
  const [width, height] = rotated ? [rect.height, rect.width] : [rect.width, rect.height];
  const Texture = page.constructor as new (options: object) => PixiTexture;
  return new Texture({
    source: page.source,
    frame: rectangle(rect.x, rect.y, rect.width, rect.height, page.source.resolution),
    orig: rectangle(0, 0, size.width, size.height, scale),
    trim: rectangle(offset.x, offset.y, width, height, scale),
    rotate: counterclockwise ? PIXI_COUNTERCLOCKWISE : rotated ? PIXI_CLOCKWISE : 0,
  });
}
