import { overlaps, type Rect } from '../../../core/model/geometry.js';
import type { Size } from '../../../core/model/vector.js';
import { chain } from '../model/affine.js';
import type { LayerLook, Scenery, Stamp } from '../model/scenery.js';

/** Pictures with a tint or a transparent colour, by those two. */
const recolored = new WeakMap<Size, Map<string, HTMLCanvasElement>>();

/**
 * Paints a part of a level, whose top left corner comes to lie at the context's pixel (0, 0).
 * @param scale The context's pixels for one of the world's.
 */
export function paintScenery(context: CanvasRenderingContext2D, scenery: Scenery, area: Rect, scale: number): void {
  const toPixels = [scale, 0, 0, scale, -area.left * scale, -area.top * scale] as const;
  for (const layer of scenery.layers) {
    if (!overlaps(layer.bounds, area)) continue;
    const { look } = layer;
    context.globalCompositeOperation = 'source-over';
    // A canvas ignores a name that it does not know, such as "normal".
    if (look.blend)
      context.globalCompositeOperation = look.blend.replace(/^add$/, 'lighter') as GlobalCompositeOperation;
    layer.stampsIn(area, scale, (stamp) => {
      const { x, y, width, height } = stamp.source;
      let [a, b, c, d, e, f] = chain(toPixels, stamp.transform);
      // An edge between two pixels would show as a seam between two tiles.
      if ((b === 0 && c === 0) || (a === 0 && d === 0)) {
        const snapped = (start: number, step: number, length: number): number =>
          (Math.round(start + step * length) - Math.round(start)) / length;
        [a, b, c, d] = [snapped(e, a, width), snapped(f, b, width), snapped(e, c, height), snapped(f, d, height)];
        [e, f] = [Math.round(e), Math.round(f)];
      }
      context.setTransform(a, b, c, d, e, f);
      context.globalAlpha = Math.min(1, Math.max(0, look.opacity * (stamp.opacity ?? 1)));
      if (typeof stamp.paint === 'string') {
        context.fillStyle = stamp.paint;
        context.fillRect(0, 0, width, height);
      } else {
        context.imageSmoothingEnabled = Math.abs(a * d - b * c) < 0.99;
        context.drawImage(pictureOf(stamp, look), x, y, width, height, 0, 0, width, height);
      }
    });
  }
}

function pictureOf({ paint, colorKey }: Stamp, { tint }: LayerLook): CanvasImageSource {
  const picture = paint as HTMLImageElement;
  if (!tint && colorKey === undefined) return picture;
  const versions = recolored.get(picture) ?? new Map<string, HTMLCanvasElement>();
  const key = `${colorKey} ${tint}`;
  // A drag in the colour picker makes a version at each step.
  if (versions.size > MAX_VERSIONS) versions.clear();
  if (!versions.has(key)) recolored.set(picture, versions.set(key, recolor(picture, colorKey, tint)));
  return versions.get(key)!;
}

const MAX_VERSIONS = 16;

function recolor(picture: HTMLImageElement, colorKey?: number, tint: readonly number[] = [1, 1, 1]): HTMLCanvasElement {
  const { width, height } = picture;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d')!;
  context.drawImage(picture, 0, 0);
  const pixels = context.getImageData(0, 0, width, height);
  const { data } = pixels;
  for (let at = 0; at < data.length; at += 4) {
    if (((data[at]! << 16) | (data[at + 1]! << 8) | data[at + 2]!) === colorKey) data[at + 3] = 0;
    for (let channel = 0; channel < 3; channel++) data[at + channel]! *= tint[channel]!;
  }
  context.putImageData(pixels, 0, 0);
  return canvas;
}
