import type { Size } from '../../../core/model/vector.js';
import type { SpriteFrame } from '../../../stage/model/sprite-sheet.js';
import { boundsOf, boxOf, fitCrisply, type Box, type Fit } from './framing.js';
import { shownOf } from './placement.js';
import type { PreviewPlayer } from './preview-player.js';
import { placedIn, placeOf, visiblePayloadsAt, type VisiblePayload } from './visible-payloads.js';

/** What stands in for the drawing of a timed state. */
const NO_DRAWING: Size = { width: 48, height: 48 };

/** The room that is kept around an effect's point, in the game's pixels. */
const EFFECT_ROOM = 6;

/** All that a preview draws at one moment. */
export interface PreviewPicture {
  readonly fit: Fit;
  /** The view's pixels for each of the game's. */
  readonly zoom: number;
  readonly facing: 1 | -1;
  readonly frame: SpriteFrame | undefined;
  /** The onion skins. */
  readonly before?: SpriteFrame;
  readonly after?: SpriteFrame;
  /** Undefined if the state has no hitbox or effect at any time. */
  readonly payloads: readonly VisiblePayload[] | undefined;
}

/** Decides what a preview shows of its player, and how large. */
export class PreviewCamera {
  facing: 1 | -1 = 1;
  showsOnionSkin = false;
  /** Keeps the framing while a handle is dragged, or the picture would slide from under the pointer. */
  isHeld = false;
  /** The size of what the page draws for a timed state. Its pivot is the middle of its bottom edge, as a frame's is. */
  slottedSize?: Size;
  #framed?: { inputs: readonly unknown[]; bounds: Box; density: number };

  /** -1 if the drawing is mirrored. A directional state decides that itself. */
  facingOf({ motion }: PreviewPlayer): 1 | -1 {
    return motion.direction ? (motion.flipped ? -1 : 1) : this.facing;
  }

  /** The size and the margin are in the view's pixels. */
  pictureOf(player: PreviewPlayer, view: Size, margin: number): PreviewPicture {
    const { animator, state, motion } = player;
    const facing = this.facingOf(player);
    const { bounds, density } = this.#framing(player);
    const fit = fitCrisply(facing > 0 ? bounds : { ...bounds, x: -bounds.x - bounds.width }, view, margin);
    const frames = animator.sheet?.frames ?? [];
    const shown = shownOf(motion);
    const place = player.frame;
    const neighbour = (step: number): SpriteFrame | undefined => {
      const at = state?.loop === true ? (place + step + shown.frames.length) % shown.frames.length : place + step;
      return this.showsOnionSkin ? frames[shown.frames[at] ?? -1] : undefined;
    };
    return {
      fit,
      zoom: fit.scale * density,
      facing,
      // A stopped animator shows the first frame of the selected state.
      frame: frames[animator.sheetFrame ?? motion.frames[0] ?? -1],
      before: neighbour(-1),
      after: neighbour(1),
      payloads: state && placedIn(state).length > 0 ? visiblePayloadsAt(state, motion, player.moment) : undefined,
    };
  }

  /** Every frame of the same untrimmed size counts, so that one character keeps its scale from state to state. */
  #framing({ animator: { sheet }, state, motion }: PreviewPlayer): { bounds: Box; density: number } {
    const { width, height } = this.slottedSize ?? NO_DRAWING;
    const inputs = [sheet, motion, state?.events, width, height];
    const framed = this.#framed;
    if (framed && (this.isHeld || inputs.every((input, index) => input === framed.inputs[index]))) return framed;
    const sizeOf = ({ size }: SpriteFrame): string => `${size.width} ${size.height}`;
    const played = (motion.blend?.children ?? [motion]).flatMap(({ frames }) =>
      frames.flatMap((at) => sheet?.frames[at] ?? []),
    );
    const sizes = new Set(played.map(sizeOf));
    const drawings = sheet?.frames.filter((frame) => sizes.has(sizeOf(frame))).map(boxOf) ?? [];
    const density = played[0]?.scale ?? 1;
    const places = placedIn(state).map(({ payload }) => {
      const { x, y, width, height } = placeOf(payload);
      const room = payload.type === 'effect' ? EFFECT_ROOM : 0;
      const [left, top, across, down] = [x - room, y - room, width + 2 * room, height + 2 * room].map(
        (n) => n * density,
      );
      return { x: left!, y: top!, width: across!, height: down! };
    });
    const bounds = boundsOf([
      ...(drawings.length > 0 ? drawings : [{ x: -width / 2, y: -height, width, height }]),
      ...places,
    ]);
    this.#framed = { inputs, bounds, density };
    return this.#framed;
  }
}
