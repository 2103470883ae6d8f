// Phaser places both the drawing and an Arcade body by the sprite's origin. This moves the origin, and neither of them.
import { frameOfSize, type FrameSource } from '../follow-frames.js';

export interface PlacedSprite {
  x: number;
  y: number;
  flipX: boolean;
  readonly flipY: boolean;
  readonly width: number;
  readonly height: number;
  readonly scaleX: number;
  readonly scaleY: number;
  readonly rotation: number;
  readonly originX: number;
  readonly originY: number;
  readonly displayOriginX: number;
  readonly displayOriginY: number;
  readonly frame: { readonly customPivot: boolean };
  readonly body?: object | null;
  setOrigin(x: number, y: number): unknown;
}

interface ArcadeBody {
  /** Only a dynamic body has it. A static one does not follow its sprite. */
  readonly transform?: object;
  readonly offset: { x: number; y: number };
}

/** A Matter body lies on the sprite's position, and has no offset. So its sprite's origin has to stay. */
export function hasMatterBody({ body }: PlacedSprite): boolean {
  return Boolean(body && 'vertices' in body);
}

/** Makes a change of the sprite's origin or position, and sets its body's offset so that the body stays where it is. */
export function keepingBody(sprite: PlacedSprite, change: () => void): void {
  const { x, y, displayOriginX, displayOriginY } = sprite;
  change();
  const body = sprite.body as ArcadeBody | undefined;
  if (!body?.transform) return;
  body.offset.x += sprite.displayOriginX - displayOriginX - ((sprite.x - x) / sprite.scaleX || 0);
  body.offset.y += sprite.displayOriginY - displayOriginY - ((sprite.y - y) / sprite.scaleY || 0);
}

/** Moves the origin to the pivot, and the sprite with it, so that the drawing stays where it is. */
export function originOnPivot(animator: FrameSource, sprite: PlacedSprite): void {
  const { originX, originY, rotation } = sprite;
  // A body was placed for a frame with the sprite's origin, even while the sprite still shows the whole picture.
  const frame =
    frameOfSize(animator, ({ size }) => size.width === sprite.width && size.height === sprite.height) ??
    frameOfSize(animator, () => Boolean(sprite.body));
  if (!frame) return;
  const { pivot, size } = frame;
  const { width, height } = size;
  // Phaser flips a frame about its origin if it has a pivot, as the adapter's frames do, and otherwise within its box.
  const shift = (isFlipped: boolean, side: number, origin: number, to: number): number =>
    isFlipped ? side - to - (sprite.frame.customPivot ? side - origin : origin) : to - origin;
  const right = shift(sprite.flipX, width, originX * width, pivot.x) * sprite.scaleX;
  const down = shift(sprite.flipY, height, originY * height, pivot.y) * sprite.scaleY;
  keepingBody(sprite, () => {
    sprite.setOrigin(pivot.x / width, pivot.y / height);
    sprite.x += right * Math.cos(rotation) - down * Math.sin(rotation);
    sprite.y += right * Math.sin(rotation) + down * Math.cos(rotation);
  });
}
