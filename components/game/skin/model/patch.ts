import { fault, say } from '../../../core/model/message.js';
import type { SpriteBorders, SpriteFrame } from '../../../stage/model/sprite-sheet.js';

/** The borders of a frame that is to stretch. One that has none keeps corners of a third of its shorter side. */
export function patchBorders({ name, size, borders }: Pick<SpriteFrame, 'name' | 'size' | 'borders'>): SpriteBorders {
  const third = Math.floor(Math.min(size.width, size.height) / 3);
  if (!borders) return { left: third, top: third, right: third, bottom: third };
  if (borders.left + borders.right < size.width && borders.top + borders.bottom < size.height) return borders;
  throw fault(RangeError, say('The borders of "{name}" leave no middle to stretch. Make them narrower.', { name }));
}

/** The luminance at which black and white text have the same contrast. */
const EVEN_CONTRAST = 0.18;

/** Whether dark text reads better than light text on these RGBA pixels. Clear pixels count as dark. */
export function takesDarkText(pixels: Uint8ClampedArray): boolean {
  const linear = (at: number): number => (pixels[at]! / 255) ** 2.2;
  let luminance = 0;
  for (let at = 0; at < pixels.length; at += 4)
    luminance += ((0.2126 * linear(at) + 0.7152 * linear(at + 1) + 0.0722 * linear(at + 2)) * pixels[at + 3]!) / 255;
  return luminance / (pixels.length / 4) > EVEN_CONTRAST;
}
