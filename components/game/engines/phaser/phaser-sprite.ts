import type { SpriteFrame } from '../../../stage/model/sprite-sheet.js';
import { followFrames, noPicture, type FrameSource, type Pictures, type SpriteOptions } from '../follow-frames.js';
import { hasMatterBody, keepingBody, originOnPivot, type PlacedSprite } from './phaser-origin.js';

interface PhaserFrame {
  readonly sourceIndex: number;
  customPivot: boolean;
  pivotX: number;
  pivotY: number;
  setTrim(fullWidth: number, fullHeight: number, x: number, y: number, width: number, height: number): unknown;
}

interface PhaserTexture {
  readonly key: string;
  readonly source: readonly { readonly image: unknown; readonly scaleMode: number }[];
  firstFrame: string;
  has(name: string): boolean;
  get(name: string): PhaserFrame;
  add(name: string, sourceIndex: number, x: number, y: number, width: number, height: number): PhaserFrame | null;
  setFilter(scaleMode: number): unknown;
}

interface PhaserTextures {
  exists(key: string): boolean;
  get(key: string): PhaserTexture;
  addCanvas(key: string, canvas: HTMLCanvasElement): PhaserTexture | null;
}

interface PhaserSprite extends PlacedSprite {
  /** A sprite that was destroyed has none. */
  readonly scene?: { readonly textures: PhaserTextures };
  readonly texture: { readonly key: string };
  setTexture(key: string, frame: string): unknown;
}

/** The key of the picture that each upright copy was taken from. */
const copiedFrom = /* @__PURE__ */ new WeakMap<object, string>();

/**
 * Keeps a Phaser 3 or 4 sprite or image on an animator's frame, with its origin on the pivot. `picture` is the key of the
 * sheet's picture or atlas: by default the sprite's own. Returns the function that stops, which destroying the sprite
 * does too.
 */
export function attachPhaserSprite(
  animator: FrameSource,
  sprite: PhaserSprite,
  picture: Pictures<string> = copiedFrom.get(sprite.texture) ?? sprite.texture.key,
  { keepOrigin = hasMatterBody(sprite) }: SpriteOptions = {},
): () => void {
  if (!keepOrigin) originOnPivot(animator, sprite);
  const show = (frame: SpriteFrame): void => {
    const key = typeof picture === 'function' ? picture(frame) : picture;
    const { textures } = sprite.scene!;
    if (key === undefined || !textures.exists(key)) throw noPicture(frame);
    const page = textures.get(key);
    const name = `gizmokit ${keepOrigin} ${JSON.stringify(frame)}`;
    const texture = frame.rotated ? uprightCopy(textures, page, frame, `${key} ${name}`) : page;
    if (!texture.has(name)) addPhaserFrame(texture, name, frame, !keepOrigin);
    if (keepOrigin) sprite.setTexture(texture.key, name);
    else keepingBody(sprite, () => sprite.setTexture(texture.key, name));
  };
  return followFrames(animator, { show, mirror: (flipped) => (sprite.flipX = flipped), isGone: () => !sprite.scene });
}

/** A multi-atlas knows which of its pictures each frame is in. */
function sourceIndexIn(texture: PhaserTexture, { name }: SpriteFrame): number {
  return texture.has(name) ? texture.get(name).sourceIndex : 0;
}

/** Phaser draws a rotated frame stretched and mirrored, so each gets a texture of its own. */
function uprightCopy(textures: PhaserTextures, page: PhaserTexture, frame: SpriteFrame, key: string): PhaserTexture {
  if (textures.exists(key)) return textures.get(key);
  const { x, y, width, height } = frame.rect;
  const { image, scaleMode } = page.source[sourceIndexIn(page, frame)]!;
  const canvas = Object.assign(document.createElement('canvas'), { width: height, height: width });
  const context = canvas.getContext('2d')!;
  if (frame.counterclockwise) context.setTransform(0, 1, -1, 0, height, 0);
  else context.setTransform(0, -1, 1, 0, 0, width);
  context.drawImage(image as CanvasImageSource, x, y, width, height, 0, 0, width, height);
  const copy = textures.addCanvas(key, canvas)!;
  copy.setFilter(scaleMode);
  copiedFrom.set(copy, page.key);
  return copy;
}

function addPhaserFrame(texture: PhaserTexture, name: string, frame: SpriteFrame, customPivot: boolean): void {
  const { rect, rotated, offset, size, pivot } = frame;
  const { x, y, width, height } = rotated ? { x: 0, y: 0, width: rect.height, height: rect.width } : rect;
  const { firstFrame } = texture;
  const added = texture.add(name, sourceIndexIn(texture, frame), x, y, width, height)!;
  // Phaser would make it the default frame of the game's other sprites.
  texture.firstFrame = firstFrame;
  added.setTrim(size.width, size.height, offset.x, offset.y, width, height);
  Object.assign(added, { customPivot, pivotX: pivot.x / size.width, pivotY: pivot.y / size.height });
}
