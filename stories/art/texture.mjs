/** A number from 0 to 1 that looks random, and is the same for the same two integers on every machine. */
export function noise(x, y) {
  let hash = Math.imul(x + 71, 0x2c1b3c6d) ^ Math.imul(y + 13, 0x297a2d39);
  hash = Math.imul(hash ^ (hash >>> 15), 0x45d9f3b);
  hash = Math.imul(hash ^ (hash >>> 13), 0x45d9f3b);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** Whether a pixel belongs to an ordered pattern that covers `amount`, from 0 to 1, of an area. */
export function dither(x, y, amount) {
  return amount > [0.125, 0.625, 0.875, 0.375][(x % 2) + (y % 2) * 2];
}
