import { pixelsOf } from '../../support/user.js';

export const GOLD = (r, g, b) => r > 200 && g > 120 && g < 215 && b < 90;
export const BLUE = (r, g, b) => r < 110 && g > 150 && b > 220;
export const RED = (r, g, b) => r > 200 && g < 70 && b < 90;
export const FAR = { x: 600, y: 430 };

/** How many pixels of a colour the screen shows in a square around a point, and how far the furthest is. */
export async function spot(matches, { x, y }, reach) {
  const { data, width } = await pixelsOf({ x: x - reach, y: y - reach, width: reach * 2, height: reach * 2 });
  const found = { count: 0, furthest: 0 };
  for (let at = 0; at < data.length / 4; at++) {
    if (!matches(data[at * 4], data[at * 4 + 1], data[at * 4 + 2])) continue;
    found.count++;
    found.furthest = Math.max(found.furthest, Math.hypot((at % width) - reach, Math.floor(at / width) - reach));
  }
  return found;
}
