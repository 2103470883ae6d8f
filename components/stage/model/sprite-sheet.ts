import type { Size, Vec2 } from '../../core/model/vector.js';

/** The widths of the edges of a 9-patch, which keep their size while its middle stretches. */
export type SpriteBorders = Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>;

/** One drawing. To draw it, copy `rect` of the picture to `offset` in a box of `size`. All are in the picture's pixels. */
export interface SpriteFrame {
  readonly name: string;
  /** The picture as the file names it, which may be a path on the artist's disk. Empty if it names none. */
  readonly image: string;
  /** In seconds. */
  readonly duration: number;
  /** The drawing's pixels in the picture, without padding. */
  readonly rect: Readonly<Vec2 & Size>;
  /** The packer turned it a quarter, so `rect` is as wide as the drawing is high. */
  readonly rotated: boolean;
  /** Set if that turn was counterclockwise, as libGDX turns. Other packers turn clockwise. */
  readonly counterclockwise?: true;
  /** Where the upright drawing lies in the untrimmed frame. */
  readonly offset: Readonly<Vec2>;
  /** The size of the untrimmed frame. */
  readonly size: Readonly<Size>;
  /** The point of the untrimmed frame that offsets count from. Unless the file says, the middle of the bottom edge. */
  readonly pivot: Readonly<Vec2>;
  /** The picture's pixels for each of the game's: 2 in a sheet for dense screens. */
  readonly scale: number;
  /** Measured from the sides of the untrimmed frame. Left out unless it is a 9-patch. */
  readonly borders?: SpriteBorders;
}

export interface SpriteClip {
  readonly name: string;
  /** Indexes into the sheet's frames, in playing order. */
  readonly frames: readonly number[];
  /** In seconds, without the closing frame. */
  readonly duration: number;
  /** The frame that a ping-pong returns to. A state that does not loop plays it last. */
  readonly closingFrame?: number;
}

/** A rectangle that the artist drew in Aseprite. */
export interface SpriteSlice {
  readonly name: string;
  /** In the order of their frames. Each holds from its `frame` until the next, and lies in the untrimmed frame. */
  readonly keys: readonly {
    readonly frame: number;
    readonly rect: Readonly<Vec2 & Size>;
    readonly pivot?: Vec2;
    readonly borders?: SpriteBorders;
  }[];
}

export interface SpriteSheet {
  readonly frames: readonly SpriteFrame[];
  readonly clips: readonly SpriteClip[];
  /** Left out if there are none. */
  readonly slices?: readonly SpriteSlice[];
}
