import { isObject } from '../../foundation/model/json.js';
import type { Size, Vec2 } from '../../foundation/model/vector.js';
import { readAseprite } from './aseprite.js';

/** One drawing. To draw it, copy `rect` of the picture to `offset` in a box of `size`. */
export interface SpriteFrame {
  readonly name: string;
  /** The picture as the file names it, which may be a path on the artist's disk. Empty if it names none. */
  readonly image: string;
  /** In seconds. */
  readonly duration: number;
  /** The drawing's pixels in the picture, without padding. */
  readonly rect: Readonly<Vec2 & Size>;
  /** Where those pixels lie in the untrimmed frame. */
  readonly offset: Readonly<Vec2>;
  /** The size of the untrimmed frame. */
  readonly size: Readonly<Size>;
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

export interface SpriteSheet {
  readonly frames: readonly SpriteFrame[];
  readonly clips: readonly SpriteClip[];
}

/** Reads the parsed JSON that Aseprite exports, hash or array. Throws an error that names what is wrong with it. */
export function readSpriteSheet(json: unknown): SpriteSheet {
  if (typeof json === 'string') throw new TypeError('A sprite sheet must be parsed JSON, not text or a URL.');
  if (isObject(json) && json.frames) return readAseprite(json);
  throw new TypeError('This JSON is not a sprite sheet: it has no "frames". In Aseprite, use Export Sprite Sheet.');
}
