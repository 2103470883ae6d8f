// What the sprite adapters share. They cut the frames from the picture themselves, and not through the engine's own
// loader, so that every kind of sheet shows in every engine just as it does in the timeline.
import { fault, say } from '../../core/model/message.js';
import type { Animator } from '../animator/model/animator.js';
import type { SpriteFrame } from '../../stage/model/sprite-sheet.js';

/** Any `Animator`, whatever its data. */
export type FrameSource = Pick<Animator, 'subscribe' | 'sheetFrame'>;

/** A sheet's picture, or where it has several, the function that gives the one that a frame is in. */
export type Pictures<Picture> = Picture | ((frame: SpriteFrame) => Picture | undefined);

export interface SpriteOptions {
  /** Leaves the sprite's own origin or anchor alone. By default it goes to each frame's pivot. */
  readonly keepOrigin?: boolean;
}

export interface FollowingSprite {
  show(frame: SpriteFrame): void;
  mirror(flipped: boolean): void;
  isGone(): boolean;
}

/** In a timed state, and in none, the last frame stays as it is. */
export function followFrames(source: FrameSource, sprite: FollowingSprite): () => void {
  const animator = animatorOf(source);
  let shown: SpriteFrame | undefined;
  let wasFlipped = false;
  const update = (): void => {
    const { sheet, sheetFrame, flipped, runner } = animator;
    const frame = sheetFrame === null ? undefined : sheet?.frames[sheetFrame];
    if (!frame) return;
    if (frame !== shown) sprite.show((shown = frame));
    // Outside a directional state, mirroring is the game's to do. Only what was mirrored here is turned back.
    if (runner.visit?.state.motion.facings || wasFlipped) sprite.mirror((wasFlipped = flipped));
  };
  update();
  const stop = animator.subscribe(() => (sprite.isGone() ? stop() : update()));
  return stop;
}

/**
 * The frame that a sprite stands for before it is attached: one of its size, and the current one if that fits. There is
 * none for a sprite that shows the sheet's whole picture, which has no drawing to keep in place.
 */
export function frameOfSize(source: FrameSource, fits: (frame: SpriteFrame) => boolean): SpriteFrame | undefined {
  const { sheet, sheetFrame } = animatorOf(source);
  const current = sheet?.frames[sheetFrame ?? 0];
  return current && fits(current) ? current : sheet?.frames.find(fits);
}

/** An adapter reads internal members, which its declared type cannot name. */
export function animatorOf(source: Pick<Animator, 'subscribe'>): Animator {
  if (typeof source?.subscribe !== 'function') throw new TypeError('The first argument must be an Animator.');
  return source as Animator;
}

export function noPicture({ name, image }: SpriteFrame): Error {
  return fault(
    RangeError,
    say('No texture was given for the frame "{name}", which is in the picture "{image}".', { name, image }),
  );
}
