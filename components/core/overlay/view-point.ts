import type { Size, Vec2 } from '../model/vector.js';
import { ownSpace } from './own-space.js';
import { pictureBox } from './picture-box.js';

/** Returns the function that turns a client point into view pixels, where the view fills the element's picture. */
export function clientToView(element: HTMLElement, viewport: Size): (client: Vec2) => Vec2 {
  const own = ownSpace(element);
  const { picture, content } = pictureBox(element, own, element instanceof HTMLCanvasElement ? element : viewport);
  const [width, height] = [picture.right - picture.left, picture.bottom - picture.top];

  // View pixels for each of the element's own. Where either has no size, they are the same pixels.
  const sized = width > 0 && height > 0 && viewport.width > 0 && viewport.height > 0;
  const [densityX, densityY] = sized ? [viewport.width / width, viewport.height / height] : [1, 1];
  const { left, top } = sized ? picture : content;

  return (client) => {
    const { x, y } = own.fromClient(client);
    return { x: (x - left) * densityX, y: (y - top) * densityY };
  };
}
