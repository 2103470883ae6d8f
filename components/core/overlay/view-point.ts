import type { Size, Vec2 } from '../model/vector.js';
import { ownSpace } from './own-space.js';

/** Returns the function that turns a client point into view pixels, where the view fills the element's content box. */
export function clientToView(element: HTMLElement, viewport: Size): (client: Vec2) => Vec2 {
  const own = ownSpace(element);
  const style = getComputedStyle(element);
  const inset = (side: 'Left' | 'Right' | 'Top' | 'Bottom'): number =>
    parseFloat(style[`border${side}Width`]) + parseFloat(style[`padding${side}`]) || 0;
  const width = own.width - inset('Left') - inset('Right');
  const height = own.height - inset('Top') - inset('Bottom');

  // View pixels for each of the element's own. Where either has no size, they are the same pixels.
  const sized = width > 0 && height > 0 && viewport.width > 0 && viewport.height > 0;
  let densityX = sized ? viewport.width / width : 1;
  let densityY = sized ? viewport.height / height : 1;
  if (style.objectFit === 'contain') densityX = densityY = Math.max(densityX, densityY);
  if (style.objectFit === 'cover') densityX = densityY = Math.min(densityX, densityY);
  const marginX = inset('Left') + (sized ? (width - viewport.width / densityX) / 2 : 0);
  const marginY = inset('Top') + (sized ? (height - viewport.height / densityY) / 2 : 0);

  return (client) => {
    const { x, y } = own.fromClient(client);
    return { x: (x - marginX) * densityX, y: (y - marginY) * densityY };
  };
}
