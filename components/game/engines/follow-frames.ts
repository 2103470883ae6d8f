// What the sprite adapters share. They cut the frames from the picture themselves, and not through the engine's own
// loader, so that every kind of sheet shows in every engine just as it does in the timeline.
import { fault, say } from '../../core/model/message.js';
import type { Animator } from '../animator/model/animator.js';
import type { SpriteFrame } from '../../stage/model/sprite-sheet.js';

/** Any `Animator`, whatever its data. */
export type FrameSource = Pick<Animator, 'subscribe' | 'sheetFrame'>;

/** A sheet's picture, or where it has several, the function that gives the one that a frame is in. */
export type Pictures<Picture> = Picture | ((frame: SpriteFrame) => Picture | undefined);

/** In a timed state, and in none, the last frame stays. */
export function followFrames(
  animator: FrameSource,
  show: (frame: SpriteFrame) => void,
  isGone: () => boolean,
): () => void {
  if (typeof animator?.subscribe !== 'function') throw new TypeError('The first argument must be an Animator.');
  let shown: SpriteFrame | undefined;
  const update = (): void => {
    // `sheet` is internal, so the declared type cannot name it.
    const { sheet, sheetFrame } = animator as Animator;
    const frame = sheetFrame === null ? undefined : sheet?.frames[sheetFrame];
    if (frame && frame !== shown) show((shown = frame));
  };
  update();
  const stop = animator.subscribe(() => (isGone() ? stop() : update()));
  return stop;
}

export function noPicture({ name, image }: SpriteFrame): Error {
  return fault(
    RangeError,
    say('No texture was given for the frame "{name}", which is in the picture "{image}".', { name, image }),
  );
}
