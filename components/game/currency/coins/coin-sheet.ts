import { ART_SIZE, coinFace, disc, gemFacets, shadeOf, type ArtKind, type Shape } from './art.js';
import type { CoinPicture } from './coin-picture.js';
import { drawFrame, type PictureFrame } from '../../skin/frame-picture.js';

/** The side of one frame in the art's units, with a margin that keeps its neighbours from bleeding in. */
export const CELL = ART_SIZE + 4;

const SPIN_FRAMES = 12;
const COIN_THICKNESS = 4.5;
const SPARKLE_PATH = 'M16 1Q17.8 14.2 31 16 17.8 17.8 16 31 14.2 17.8 1 16 14.2 14.2 16 1z';
const SPARKLE_CORE = 'M16 5Q17 15 27 16 17 17 16 27 15 17 5 16 15 15 16 5z';

export interface CoinLook {
  readonly kind: ArtKind;
  readonly color: string;
  /** Pixels for each unit of the art. */
  readonly density: number;
  /** Takes the place of the built-in coin. The sparkle keeps `color`. */
  readonly picture?: CoinPicture;
}

/** The frames of a spin and then the sparkle, in a grid. */
export interface CoinSheet {
  readonly canvas: HTMLCanvasElement;
  /** Without the sparkle. */
  readonly frames: number;
  readonly columns: number;
  readonly density: number;
}

/** @param resolve Turns any CSS colour into one that a canvas takes. */
export function paintCoinSheet(
  { kind, color, density, picture }: CoinLook,
  resolve: (color: string) => string,
): CoinSheet {
  const played = picture && picture.frames.length > 1 ? picture.frames : undefined;
  const frames = played?.length ?? SPIN_FRAMES;
  const columns = Math.ceil(Math.sqrt(frames + 1));
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = CELL * density * columns;
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.imageSmoothingEnabled = !picture?.crisp;
  context.imageSmoothingQuality = 'high';
  const colors = new Map<number, string>();

  /** Puts the origin in the middle of a frame, squeezed to `width` and moved sideways by `shift`. */
  const enter = (frame: number, width = 1, shift = 0): void => {
    context.setTransform(density, 0, 0, density, 0, 0);
    const [column, row] = [frame % columns, Math.floor(frame / columns)];
    context.transform(width, 0, 0, 1, (column + 0.5) * CELL + shift, (row + 0.5) * CELL);
  };

  const fill = (frame: number, shapes: readonly Shape[], width?: number, shift?: number): void => {
    enter(frame, width, shift);
    context.translate(-ART_SIZE / 2, -ART_SIZE / 2);
    for (const [path, shade] of shapes) {
      if (!colors.has(shade)) colors.set(shade, resolve(shadeOf(color, shade, kind)));
      context.fillStyle = colors.get(shade)!;
      context.fill(new Path2D(path));
    }
  };

  const draw = (frame: number, art: PictureFrame, width?: number): void => {
    const { size } = art;
    enter(frame, width);
    const scale = ART_SIZE / Math.max(size.width, size.height);
    context.scale(scale, scale);
    context.translate(-size.width / 2, -size.height / 2);
    drawFrame(context, art);
  };

  for (let frame = 0; frame < frames; frame++) {
    const turn = frame / frames;
    // Both faces are alike, so half a turn closes the loop.
    const facing = Math.cos(turn * Math.PI);
    const width = Math.max(0.08, Math.abs(facing));
    if (played) draw(frame, played[frame]!);
    // A flat picture has no edge to show, so it never turns quite away.
    else if (picture) draw(frame, picture.frames[0]!, 0.3 + 0.7 * width);
    else if (kind === 'gem') fill(frame, gemFacets(turn));
    else {
      const depth = (Math.sin(turn * Math.PI) * COIN_THICKNESS * (facing < 0 ? -1 : 1)) / 2;
      for (let slice = -1; slice < 1; slice += 0.25)
        fill(frame, [[disc(15), slice === -1 ? -0.85 : -0.55]], width, slice * depth);
      fill(frame, coinFace(kind), width, depth);
    }
  }
  // The coloured rim keeps a sparkle visible on a white page.
  fill(frames, [
    [SPARKLE_PATH, 0.2],
    [SPARKLE_CORE, 1.3],
  ]);
  return { canvas, frames, columns, density };
}
