// The buildings of the street. Each is drawn from its roof down to the pavement.
import { lettering } from './lettering.mjs';
import { grid, Picture } from './picture.mjs';
import { goods } from './shop-goods.mjs';
import { dither, noise } from './texture.mjs';

const frontHeight = 66;
const roofHeight = 14;

const flowers = grid(`
  .P..F.Y..F.P.F..
  fFfPfFfFfPFfFfYf
  efefefefefefefef
  .wxxxxxxxxxxxxw.
  .uwwwwwwwwwwwwu.
`);

const cat = grid(`
  K...K...
  KKKKK...
  KYKYK...
  KKKKK..K
  .KKKK..K
  .KKKKK.K
  .KKKKKK.
`);

function drawWall(picture, [shade, base, light]) {
  picture.rect(0, roofHeight, picture.width, picture.height, (x, y) => {
    const course = Math.floor(y / 4);
    const along = x + (course % 2) * 4;
    const wear = noise(Math.floor(along / 8), course + picture.height);
    if (y % 4 === 3 || along % 8 === 7) return wear < 0.4 ? shade : base;
    return wear > 0.93 ? light : base;
  });
  picture.rect(0, roofHeight, 1, picture.height, 'n').rect(picture.width - 1, roofHeight, 1, picture.height, 'n');
}

function drawRoof(picture, [shade, base, light], chimneyX) {
  picture.bevel(chimneyX, 5, 9, 10, ['n', shade, base]).bevel(chimneyX - 1, 3, 11, 3, ['n', base, 'P']);
  const aerialX = picture.width - chimneyX;
  picture
    .rect(aerialX, 0, 1, roofHeight, 'n')
    .rect(aerialX - 4, 2, 9, 1, 'n')
    .rect(aerialX - 2, 5, 5, 1, 'n');
  picture.rect(
    0,
    roofHeight,
    picture.width,
    7,
    (x, y) => ['P', light, light, 'n', x % 5 < 3 ? light : 'n', shade, shade][y],
  );
}

function upperWindow(lit, [shade, , light]) {
  const picture = new Picture(18, 22).rect(2, 1, 14, 19, 'n');
  picture.rect(3, 2, 12, 17, (x, y) => {
    if (x === 6 || y === 7) return lit ? 'w' : 'n';
    if (!lit) return [7, 8, 11].includes(x + y) ? 'V' : 'N';
    const isCurtain = Math.min(x, 11 - x) < 3 - y / 5;
    if (isCurtain) return 'O';
    return y > 10 ? 'y' : 'Y';
  });
  return picture.rect(1, 0, 16, 1, light).rect(0, 20, 18, 1, '9').rect(1, 21, 16, 1, shade);
}

function drawUpperFloor(picture, { wall, windows }) {
  const y = picture.height - frontHeight - 25;
  for (const [index, kind] of windows.entries()) {
    const x = Math.round(((index + 0.5) * picture.width) / windows.length) - 9;
    picture.stamp(upperWindow(kind !== 'dark', wall), x, y);
    if (kind === 'flowers') picture.stamp(flowers, x + 1, y + 17);
    if (kind === 'cat') picture.stamp(cat, x + 4, y + 12);
  }
}

function glass(width, height, [dim, mid, bright]) {
  return new Picture(width, height).fill((x, y) => {
    if (dither(x, y, (9 - y) / 4)) return dim;
    return dither(x, y, (y - 13) / 5) ? bright : mid;
  });
}

function door({ trim, glow }) {
  return new Picture(22, 42)
    .fill('K')
    .bevel(1, 1, 20, 39, trim)
    .stampOutlined(glass(12, 20, glow), 5, 4, trim[0])
    .bevel(4, 29, 14, 8, [trim[2], trim[1], trim[0]])
    .rect(16, 26, 3, 1, 'Y')
    .bevel(0, 39, 22, 3, '793');
}

function display(width, { name, trim, glow }) {
  const picture = new Picture(width, 42).fill('K').stamp(glass(width - 2, 29, glow), 1, 1);
  const count = Math.floor(width / 15);
  for (let index = 0; index < count; index++) {
    const item = goods[name][index % goods[name].length];
    const middle = Math.round(((index + 0.5) * width) / count);
    picture.stamp(item, middle - Math.floor(item.width / 2), 30 - item.height);
    if (index < count - 1) picture.rect(middle + 7, 1, 1, 10, 'u').stamp(grid('.uuu. uuuuu .YWY.'), middle + 5, 11);
  }
  picture.bevel(0, 30, width, 12, trim);
  return picture.rect(3, 34, width - 6, 5, (x, y) => x % 12 < 10 && (y === 0 || x % 12 === 0) && trim[0]);
}

function awning(width, [shade, base]) {
  return new Picture(width, 12).fill((x, y) => {
    const isScallopGap = y === 11 ? x % 6 < 1 || x % 6 > 4 : Math.min(x, width - 1 - x) < 3 - y / 2;
    if (isScallopGap) return undefined;
    const isShaded = y === 0 || y > 7;
    if (Math.floor(x / 6) % 2 === 0) return isShaded ? shade : base;
    return isShaded ? 's' : 'S';
  });
}

function marquee(width) {
  const picture = new Picture(width, 7).bevel(0, 0, width, 7, 'mpP');
  for (let x = 3; x < width - 3; x += 6) picture.stamp(grid('WY Yy'), x, 3);
  return picture;
}

function sign({ name, neon: [halo, tube] }) {
  const word = lettering(name.toUpperCase(), tube);
  const width = word.width + 16;
  return new Picture(width, 14)
    .fill(halo)
    .rect(1, 1, width - 2, 12, 'K')
    .stamp(word.recolored({ [tube]: halo }), 8, 5)
    .stamp(word, 8, 4);
}

function drawFront(picture, shop) {
  const { width, height } = picture;
  const top = height - frontHeight;
  const displayWidth = width - 39;
  const [doorX, displayX] = shop.doorAtLeft ? [7, 32] : [width - 29, 7];
  const board = sign(shop);
  const canopyWidth = Math.floor((width - 4) / 6) * 6;
  const canopy = shop.stripes ? awning(canopyWidth, shop.stripes) : marquee(canopyWidth);

  picture.stampOutlined(new Picture(width - 6, 58).bevel(0, 0, width - 6, 58, shop.trim), 3, top + 8, 'n');
  picture.stamp(door(shop), doorX, height - 42);
  picture.stamp(display(displayWidth, shop), displayX, height - 42);
  picture.stampOutlined(canopy, (width - canopyWidth) / 2, top + 17, 'n');
  picture.stampOutlined(board, Math.floor((width - board.width) / 2), top + 1, 'n');
}

export function drawShop(shop) {
  const picture = new Picture(shop.width, shop.height + roofHeight);
  drawWall(picture, shop.wall);
  drawRoof(picture, shop.wall, shop.chimneyX);
  drawUpperFloor(picture, shop);
  drawFront(picture, shop);
  return picture;
}

// Colours run from dark to light.
// prettier-ignore
export const shops = [
  { name: 'ramen',  x: 8,   width: 106, height: 102, wall: 'qmp', trim: 'uwx', glow: 'gyY', neon: 'rS', stripes: 'qr', chimneyX: 16, windows: ['lit', 'dark', 'flowers'] },
  { name: 'arcade', x: 114, width: 124, height: 112, wall: 'nNv', trim: 'nNv', glow: 'dbB', neon: 'pW', chimneyX: 96, windows: ['dark', 'lit', 'cat', 'dark'], doorAtLeft: true },
  { name: 'cafe',   x: 238, width: 88,  height: 74,  wall: 'uwt', trim: 'qmp', glow: 'gyY', neon: 'gY', stripes: 'mp', chimneyX: 14, windows: [] },
  { name: 'gizmos', x: 390, width: 120, height: 104, wall: '512', trim: 'ndD', glow: 'gyY', neon: 'aM', stripes: 'ea', chimneyX: 22, windows: ['flowers', 'dark', 'lit', 'lit'], doorAtLeft: true },
  { name: 'fruit',  x: 510, width: 102, height: 76,  wall: 'NvV', trim: 'nef', glow: 'gyY', neon: 'fL', stripes: 'ef', chimneyX: 76, windows: [] },
];
