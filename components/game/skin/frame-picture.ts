import type { Size } from '../../core/model/vector.js';
import type { SpriteFrame } from '../../stage/model/sprite-sheet.js';
import { isPixelArt, MAX_PIXEL_ART_SIDE } from './model/pixel-art.js';

/** A frame with its picture in place of the picture's name. */
export type PictureFrame = Pick<SpriteFrame, 'rect' | 'rotated' | 'counterclockwise' | 'offset' | 'size'> & {
  image: CanvasImageSource;
};

/** Cuts a picture into frames that lie side by side. */
export function strip(image: CanvasImageSource, { width, height }: Size, count = 1): PictureFrame[] {
  const size = { width: width / count, height };
  return Array.from({ length: count }, (_, frame) => {
    return { image, size, rect: { x: frame * size.width, y: 0, ...size }, offset: { x: 0, y: 0 }, rotated: false };
  });
}

/** Draws a frame upright, with the corner of its untrimmed box at the origin. It changes the context's transform. */
export function drawFrame(context: CanvasRenderingContext2D, frame: PictureFrame): void {
  const { image, rect, rotated, counterclockwise, offset } = frame;
  context.translate(offset.x, offset.y);
  if (counterclockwise) context.transform(0, 1, -1, 0, rect.height, 0);
  else if (rotated) context.transform(0, -1, 1, 0, 0, rect.width);
  context.drawImage(image, rect.x, rect.y, rect.width, rect.height, 0, 0, rect.width, rect.height);
}

/** A frame on a canvas of its own, whose pixels are quick to read. */
export function cutOut(frame: PictureFrame): CanvasRenderingContext2D {
  const { width, height } = frame.size;
  const canvas = Object.assign(document.createElement('canvas'), { width: width || 1, height: height || 1 });
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  drawFrame(context, frame);
  context.resetTransform();
  return context;
}

export function looksLikePixelArt(frame: PictureFrame): boolean {
  if (Math.max(frame.size.width, frame.size.height) > MAX_PIXEL_ART_SIDE) return false;
  const context = cutOut(frame);
  try {
    return isPixelArt(context.getImageData(0, 0, context.canvas.width, context.canvas.height).data);
  } catch {
    // A picture from another site can be shown, but its pixels cannot be read.
    return false;
  }
}
