/** Numbers from 0 up to 1, the same ones for the same seed: a counter, scrambled by multiplying and shifting. */
export function seededRandom(seed) {
  let count = Math.imul(seed, 0x2c1b3c6d);
  return () => {
    let bits = (count = (count + 0x9e3779b9) | 0);
    for (const factor of [0x85ebca6b, 0xc2b2ae35]) bits = Math.imul(bits ^ (bits >>> 15), factor);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}
