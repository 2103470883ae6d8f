import { ART_SIZE, coinFace, disc, gemFacets, shadeOf, type ArtKind, type Shape } from './art.js';
import { SPARKLE } from './model/burst.js';
import { SPIN_FRAMES } from './model/effect.js';

/** The side of one frame in the art's units, with a margin that keeps its neighbours from bleeding in. */
export const CELL = ART_SIZE + 4;

const COIN_THICKNESS = 4.5;
const SPARKLE_PATH = 'M16 1Q17.8 14.2 31 16 17.8 17.8 16 31 14.2 17.8 1 16 14.2 14.2 16 1z';
const SPARKLE_CORE = 'M16 5Q17 15 27 16 17 17 16 27 15 17 5 16 15 15 16 5z';

/**
 * Paints the twelve frames of a spin and then the sparkle, in one row.
 * @param resolve Turns any CSS colour into one that a canvas takes.
 * @param density Pixels for each unit of the art.
 */
export function paintCoinSheet(
  kind: ArtKind,
  color: string,
  resolve: (color: string) => string,
  density: number,
): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = CELL * density * (SPIN_FRAMES + 1);
  canvas.height = CELL * density;
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  const colors = new Map<number, string>();

  /** Fills shapes in a frame, squeezed to `width` and moved sideways by `shift`. */
  const fill = (frame: number, shapes: readonly Shape[], width = 1, shift = 0): void => {
    context.setTransform(density, 0, 0, density, 0, 0);
    context.transform(width, 0, 0, 1, (frame + 0.5) * CELL + shift, CELL / 2);
    context.translate(-ART_SIZE / 2, -ART_SIZE / 2);
    for (const [path, shade] of shapes) {
      if (!colors.has(shade)) colors.set(shade, resolve(shadeOf(color, shade, kind)));
      context.fillStyle = colors.get(shade)!;
      context.fill(new Path2D(path));
    }
  };

  for (let frame = 0; frame < SPIN_FRAMES; frame++) {
    const turn = frame / SPIN_FRAMES;
    if (kind === 'gem') {
      fill(frame, gemFacets(turn));
      continue;
    }
    // Both faces are alike, so half a turn closes the loop.
    const facing = Math.cos(turn * Math.PI);
    const width = Math.max(0.08, Math.abs(facing));
    const depth = (Math.sin(turn * Math.PI) * COIN_THICKNESS * (facing < 0 ? -1 : 1)) / 2;
    for (let slice = -1; slice < 1; slice += 0.25)
      fill(frame, [[disc(15), slice === -1 ? -0.85 : -0.55]], width, slice * depth);
    fill(frame, coinFace(kind), width, depth);
  }
  // The coloured rim keeps a sparkle visible on a white page.
  fill(SPARKLE, [
    [SPARKLE_PATH, 0.2],
    [SPARKLE_CORE, 1.3],
  ]);
  return canvas;
}
