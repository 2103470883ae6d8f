/** A larger picture is never taken for pixel art. */
export const MAX_PIXEL_ART_SIDE = 256;

const MAX_COLORS = 64;
/** Clear, solid, and two for shadows. Smoothed edges have many more. */
const MAX_OPACITIES = 4;

/** Whether RGBA pixels look like pixel art: few colours, and hard edges. */
export function isPixelArt(pixels: Uint8ClampedArray): boolean {
  const colors = new Set<number>();
  const opacities = new Set<number>();
  for (let at = 0; at < pixels.length; at += 4) {
    colors.add((pixels[at]! << 16) | (pixels[at + 1]! << 8) | pixels[at + 2]!);
    opacities.add(pixels[at + 3]!);
    if (colors.size > MAX_COLORS || opacities.size > MAX_OPACITIES) return false;
  }
  return true;
}
