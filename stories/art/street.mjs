// A street at dusk that tiles from side to side: sky, shops, pavement and road.
import { Picture } from './picture.mjs';
import { drawShop, shops } from './shops.mjs';
import { dither, noise } from './texture.mjs';

const width = 640;
const height = 240;
const pavementTop = 128;
const kerbTop = 174;
const roadTop = 182;

function drawSky(street) {
  const bands = 'NvVpPOyyyyyy';
  street.rect(0, 0, width, pavementTop, (x, y) => {
    const band = Math.floor(y / 13);
    if (y < 22 && noise(x, y) > 0.996) return 'S';
    return bands[dither(x, y, ((y % 13) - 8) / 5) ? band + 1 : band];
  });
  street.ellipse(358, 68, 19, 19, (u, v, x, y) => !(v > 0 && y % 5 === 0) && (v < -0.45 ? 'W' : 'Y'));
  // prettier-ignore
  const clouds = [[286, 26, 30], [372, 30, 22], [548, 24, 34], [626, 34, 22]];
  for (const [x, y, radius] of clouds) {
    street.ellipse(x - 6, y - 3, radius / 2, 4, 'P').ellipse(x + 9, y - 2, radius / 3, 3, 'P');
    street.ellipse(x, y, radius, 2, 'P').ellipse(x + 4, y + 1.5, radius * 0.7, 1, 'S');
  }
}

function drawSkyline(street, { step, lowest, rise, color, light }) {
  for (let x = 0; x < width; x += step) {
    const top = lowest - Math.floor(noise(x, step) * rise);
    street.rect(x + 4, top - 3, 5, 3, color);
    street.rect(x, top, step, pavementTop - top, (column, row) => {
      const isWindow = column % 4 === 2 && row % 5 > 2;
      return isWindow && noise(x + column, Math.floor(row / 5)) > 0.65 ? light : color;
    });
  }
}

/** A hedge behind railings, which shows in the gaps between the shops. */
function drawRailings(street) {
  for (let x = 0; x < width; x += 10) {
    const y = pavementTop - 10 - Math.floor(noise(x, 3) * 8);
    street.ellipse(x, y, 9, 9, (u, v, column, row) => (v + noise(column >> 1, row >> 1) * 0.6 < -0.2 ? 'f' : 'e'));
  }
  street.rect(0, pavementTop - 22, width, 15, (x, y) => (x % 5 === 0 || y === 3 || y === 12) && 'K');
  for (let x = 0; x < width; x += 16) street.bevel(x, pavementTop - 7, 16, 7, '578');
}

function drawPavement(street) {
  const joints = [0, 9, 20, 32, kerbTop - pavementTop];
  street.rect(0, pavementTop, width, kerbTop - pavementTop, (x, y) => {
    const course = joints.findLastIndex((joint) => joint <= y);
    const along = (x + y + course * 16) % 32;
    if (y < 2) return '5';
    if (y === joints[course] || along === 0) return '7';
    return noise(x >> 1, y) > 0.985 ? '7' : '8';
  });
  // The windows' light lies on the slabs and leaves the joints dark.
  for (const shop of shops) {
    street.ellipse(shop.x + shop.width / 2, pavementTop, shop.width / 2 + 4, 27, (u, v, x, y) => {
      const strength = (1 - u * u - v * v) * 3;
      return v > 0 && street.get(x, y) === '8' && dither(x, y, strength) && '9';
    });
  }
  street.rect(0, kerbTop, width, 8, (x, y) => (x % 40 === 0 ? '5' : '7993777K'[y]));
}

function drawRoad(street) {
  street.rect(0, roadTop, width, height - roadTop, (x, y) => {
    if (dither(x, y, (6 - y) / 4)) return '5';
    const grain = noise(x >> 1, y + roadTop);
    if (grain > 0.98) return '1';
    return grain < 0.05 ? '5' : '6';
  });
  const crossingX = 326;
  for (let x = 0; x < width; x += 64) {
    if (Math.abs(x - crossingX - 24) > 50)
      street.rect(x + 16, 212, 32, 2, (column, row) => noise(x + column, row) > 0.06 && 'X');
  }
  for (let y = roadTop + 5; y < height - 4; y += 11) {
    street.rect(0, y, width, 5, (x, row) => {
      const along = x - crossingX + (y + row - roadTop) - 16;
      return along >= 0 && along < 60 && noise(x, y + row) > 0.04 && '9';
    });
  }
  for (const x of [132, 532]) {
    street.ellipse(x, 198, 14, 5, 'K').ellipse(x, 197.5, 13, 4, '7');
    street.ellipse(x, 197.5, 10, 2.6, (u, v, column, row) => ((column + row * 2) % 4 < 2 ? '5' : '7'));
    street.rect(x + 76, kerbTop + 4, 18, 4, (column) => (column % 3 === 2 ? '7' : 'K'));
  }
}

export function drawStreet() {
  const street = new Picture(width, height, { wraps: true });
  drawSky(street);
  drawSkyline(street, { step: 16, lowest: 94, rise: 22, color: 'p', light: 'P' });
  drawSkyline(street, { step: 20, lowest: 106, rise: 18, color: 'v', light: 'y' });
  drawRailings(street);
  for (const shop of shops) {
    const building = drawShop(shop);
    street.stamp(building, shop.x, pavementTop - building.height);
  }
  drawPavement(street);
  drawRoad(street);
  return street;
}
