// What the characters share: jointed limbs, leaning bodies and turned props. Points are [x, y], y down.
import { Picture } from './picture.mjs';

export const frameSize = 48;

export const blankFrame = () => new Picture(frameSize, frameSize);

export const offset = ([x, y], dx, dy) => [x + dx, y + dy];

/** The knee or elbow between two bones of one length. A `bend` of 1 is a knee, and -1 an elbow. */
export function joint([fromX, fromY], [toX, toY], boneLength, bend) {
  const dx = toX - fromX;
  const dy = toY - fromY;
  const squaredReach = dx * dx + dy * dy;
  const bulge = bend * Math.sqrt(Math.max(0, boneLength ** 2 / squaredReach - 0.25));
  return [fromX + dx / 2 + dy * bulge, fromY + dy / 2 - dx * bulge];
}

/** Draws a rounded bone that is lit from above and ahead. */
export function bone(picture, [fromX, fromY], [toX, toY], radius, [shade, base, light]) {
  const dx = toX - fromX;
  const dy = toY - fromY;
  return picture.fill((x, y) => {
    const along = ((x + 0.5 - fromX) * dx + (y + 0.5 - fromY) * dy) / (dx * dx + dy * dy);
    const nearest = Math.min(1, Math.max(0, along));
    const u = (x + 0.5 - fromX - dx * nearest) / radius;
    const v = (y + 0.5 - fromY - dy * nearest) / radius;
    if (u * u + v * v > 1) return undefined;
    const lit = 0.6 * u - 0.8 * v;
    if (lit > 0.42) return light;
    return lit < -0.3 ? shade : base;
  });
}

/** A copy of `part` whose top row is `lean` pixels ahead of its bottom row, placed in a frame. */
export function leaning(part, [left, top], lean) {
  const frame = blankFrame();
  for (let row = 0; row < part.height; row++) {
    const shift = Math.round(lean * (1 - row / (part.height - 1)));
    frame.rect(left + shift, top + row, part.width, 1, (column) => part.get(column, row));
  }
  return frame;
}

/** A frame with `shape(along, across)` turned clockwise about a point. At 0 degrees `along` points ahead. */
export function turned([pivotX, pivotY], degrees, shape) {
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  return blankFrame().fill((x, y) => {
    const dx = x + 0.5 - pivotX;
    const dy = y + 0.5 - pivotY;
    return shape(dx * cos + dy * sin, dy * cos - dx * sin);
  });
}
