import type { Rect } from '../model/geometry.js';
import type { Size } from '../model/vector.js';

/**
 * Where an element draws a picture, in its own CSS pixels. `object-fit` may make that picture larger than the content box,
 * which then crops it.
 *
 * @param own The size of the element's border box.
 * @param natural The size of the picture. Without one, the picture fills the content box.
 */
export function pictureBox(element: Element, own: Size, natural?: Size): { picture: Rect; content: Rect } {
  const style = getComputedStyle(element);
  const inset = (side: 'Left' | 'Right' | 'Top' | 'Bottom'): number =>
    parseFloat(style[`border${side}Width`]) + parseFloat(style[`padding${side}`]) || 0;
  const content = {
    left: inset('Left'),
    top: inset('Top'),
    right: own.width - inset('Right'),
    bottom: own.height - inset('Bottom'),
  };
  if (!natural?.width || !natural.height) return { picture: content, content };
  const [roomX, roomY] = [content.right - content.left, content.bottom - content.top];
  const fits = [roomX / natural.width, roomY / natural.height];
  const scales = { contain: Math.min(...fits), cover: Math.max(...fits), 'scale-down': Math.min(1, ...fits), none: 1 };
  const scale = scales[style.objectFit as keyof typeof scales] as number | undefined;
  if (scale === undefined) return { picture: content, content };
  const [width, height] = [natural.width * scale, natural.height * scale];
  const [x = '', y = ''] = style.objectPosition.match(/calc\(.*?\)|\S+/g) ?? [];
  const [left, top] = [content.left + offsetOf(x, roomX - width), content.top + offsetOf(y, roomY - height)];
  return { picture: { left, top, right: left + width, bottom: top + height }, content };
}

/** One computed coordinate of `object-position`, such as `50%`, `10px` or `calc(100% - 10px)`, in pixels. */
function offsetOf(position: string, spare: number): number {
  const terms = position.replaceAll(' ', '').match(/-?[\d.]+(%|px)/g) ?? [];
  return [...terms].reduce((sum, term) => sum + parseFloat(term) * (term.endsWith('%') ? spare / 100 : 1), 0);
}
