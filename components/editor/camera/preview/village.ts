// The preview's world: a village as one tile of pixel art, which repeats so that any area has something to look at.
import * as art from './village-sprites.js';

/** In texels. The village square is at its centre. */
const WIDTH = 768;
const HEIGHT = 512;
export const UNITS_PER_TEXEL = 3;

export const VILLAGE_SIZE = { x: WIDTH * UNITS_PER_TEXEL, y: HEIGHT * UNITS_PER_TEXEL };

const GRASS = [0x6fb257, 0x7abb5c, 0x86c464] as const;
export const GRASS_COLOR = GRASS[1];

/** Where each stands, from the square. */
const HOUSES = [
  [-44, -20],
  [-74, -14],
  [-22, -48],
  [26, -38],
  [50, -16],
  [-50, 44],
  [30, 50],
  [58, 38],
  [-108, -24],
  [-32, 112],
  [150, -8],
  [182, 48],
  [-232, -22],
  [-264, 44],
  [290, -20],
  [44, -128],
  [-44, 164],
] as const;

/** Left, top, width and height. */
const FIELDS = [
  [-148, 20, 64, 40],
  [-148, 66, 40, 44],
  [-102, 66, 56, 44],
  [-214, 24, 58, 52],
  [204, 34, 60, 48],
  [172, -66, 72, 40],
] as const;

/** The same number from 0 to 1 for the same place. */
function hash(x: number, y: number): number {
  const mixed = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 977, 0x165667b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8) / 2 ** 24;
}

/** A table, since the ground takes millions of them. */
const SINES = Float32Array.from({ length: 2048 }, (_, index) => Math.sin((index / 1024) * Math.PI));
const sine = (turns: number): number => SINES[(turns * 2048) & 2047]!;
const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);

/** A whole number of waves fits the tile, so that its edges meet. */
const waveX = (x: number, count: number): number => sine((x / WIDTH) * count);
const waveY = (y: number, count: number): number => sine((y / HEIGHT) * count);

const roadY = (x: number): number => 9 * waveX(x, 2) + 3 * waveX(x, 5);
const riverX = (y: number): number => 104 + 16 * waveY(y, 2) + 6 * waveY(y + 30, 5);

/** Rolls between about -1 and 1. */
const hills = (x: number, y: number): number =>
  (waveX(x + 30 * waveY(y, 3), 5) + waveY(y + 24 * waveX(x, 4) + 50, 4)) / 2;

/** The distances to the nearest water and road, which are negative inside them. */
function toWater(x: number, y: number): number {
  const lake = length((x + 150) / 1.7, y + 104) - 40 + 5 * waveX(x + y, 9);
  return Math.min(Math.abs(x - riverX(y)) - 11, lake);
}

function toRoad(x: number, y: number): number {
  return Math.min(Math.abs(y - roadY(x)) - 5, Math.abs(x + 12 * waveY(y, 1) - 3 * waveY(y, 4)) - 4);
}

const toSquare = (x: number, y: number): number => length(x, y * 1.25) - 27;

function groundAt(x: number, y: number): number {
  const grain = hash(x, y);
  const water = toWater(x, y);
  if (water < -1.2) return hash(x >> 2, y) > 0.985 ? 0x9fdcf5 : water + grain * 2 < -5 ? 0x4a9fd6 : 0x5bb4e0;
  if (water < 0) return 0xcdeefa;
  if (water + grain * 1.5 < 4) return 0xead9a2;

  const square = toSquare(x, y);
  if (square < -1.2) return y % 3 === 0 || (x + Math.floor(y / 3) * 2) % 5 === 0 ? 0xb8b2a8 : 0xcdc8bc;
  if (square < 0) return 0x9d988f;
  const road = toRoad(x, y) + hash(x >> 1, y >> 1) * 1.4;
  if (road < 0.5) return grain > 0.96 ? 0xc4a373 : 0xdcbf8a;
  if (road < 1.5) return 0xb5b06c;

  if (hash(x, y >> 1) > 0.988) return 0x5c9f4f;
  const height = hills(x, y);
  if (height < -0.2 && grain < 0.006) return grain < 0.003 ? 0xfff6e0 : 0xffd977;
  return GRASS[height + grain * 0.14 > 0.35 ? 0 : height + grain * 0.14 > -0.3 ? 1 : 2];
}

function paintGround(context: CanvasRenderingContext2D): void {
  const image = context.createImageData(WIDTH, HEIGHT);
  const pixels = new DataView(image.data.buffer);
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      pixels.setUint32((y * WIDTH + x) * 4, groundAt(x - WIDTH / 2, y - HEIGHT / 2) * 256 + 255);
    }
  }
  context.putImageData(image, 0, 0);
}

function paintFieldsAndBridge(context: CanvasRenderingContext2D): void {
  const box = (color: string, x: number, y: number, width: number, height: number): void => {
    context.fillStyle = color;
    context.fillRect(x, y, width, height);
  };
  FIELDS.forEach(([left, top, width, height], index) => {
    box('#7a5238', left - 1, top - 1, width + 2, height + 2);
    box('#9a6b45', left, top, width, height);
    for (let y = top + 1; y < top + height - 2; y += 4) {
      box(index % 2 ? '#4f9d4c' : '#d9a84a', left + 1, y + 1, width - 2, 2);
      for (let x = left + 1; x < left + width - 1; x += 3) box(index % 2 ? '#8fd066' : '#f5d676', x, y, 2, 2);
    }
  });
  const y = Math.round(roadY(riverX(6)));
  const x = Math.round(riverX(y)) - 21;
  box('#2b2a3d40', x + 2, y + 8, 38, 3);
  for (let plank = 0; plank < 42; plank++) box(plank % 3 ? '#b98352' : '#8a5a3c', x + plank, y - 7, 1, 14);
  for (const rail of [y - 8, y + 6]) box('#613f30', x, rail, 42, 2);
}

/** A sprite with its shadow. Its foot is at the middle of the bottom edge, two texels up. */
function paintSprite(grid: string, shades: art.Palette = {}, shadow = true): HTMLCanvasElement {
  const rows = grid.trim().split('\n');
  const width = rows[0]!.length;
  const context = createContext(width + 4, rows.length + 2);
  context.fillStyle = '#1d3a3240';
  if (shadow)
    for (const [inset, y] of [
      [4, -3],
      [2, -2],
      [2, -1],
      [2, 0],
      [4, 1],
    ] as const) {
      context.fillRect(inset + 1, rows.length + y, width + 5 - inset * 2, 1);
    }
  rows.forEach((row, y) =>
    [...row].forEach((letter, x) => {
      context.fillStyle = shades[letter] ?? art.PALETTE[letter] ?? 'transparent';
      context.fillRect(x + 2, y, 1, 1);
    }),
  );
  return context.canvas;
}

type Thing = readonly [sprite: HTMLCanvasElement, x: number, y: number];

function isOpenLand(x: number, y: number): boolean {
  return (
    Math.min(toWater(x, y) - 8, toRoad(x, y) - 5, toRoad(x, y - 10) - 3, toSquare(x, y) - 14) > 0 &&
    !HOUSES.some(([left, foot]) => Math.abs(x - left) < 20 && Math.abs(y - foot + 2) < 20) &&
    !FIELDS.some(
      ([left, top, width, height]) => x > left - 8 && x < left + width + 8 && y > top - 3 && y < top + height + 14,
    )
  );
}

function plants(): Thing[] {
  const oak = paintSprite(art.OAK, art.LEAVES);
  const pine = paintSprite(art.PINE, art.NEEDLES);
  const strays = [
    oak,
    paintSprite(art.OAK, art.AUTUMN_LEAVES),
    paintSprite(art.BUSH, art.LEAVES),
    paintSprite(art.ROCK),
  ];
  const things: Thing[] = [];
  for (let row = 0; row < HEIGHT / 8; row++) {
    for (let column = 0; column < WIDTH / 12; column++) {
      const x = column * 12 + Math.floor(hash(column, row) * 9) - WIDTH / 2;
      const y = row * 8 + Math.floor(hash(row, column + 99) * 6) - HEIGHT / 2;
      const chance = hash(x, y + 500);
      const inForest = hills(x, y) > 0.3 && length(x, y) > 80;
      if (chance > (inForest ? 0.75 : 0.13) || !isOpenLand(x, y)) continue;
      things.push([inForest ? (hills(x + 90, y) > 0 ? oak : pine) : strays[Math.floor(hash(y, x) * 4)]!, x, y]);
    }
  }
  return things;
}

function paintThings(context: CanvasRenderingContext2D): void {
  const houses = art.ROOFS.map((roof) => paintSprite(art.HOUSE, roof));
  const things: Thing[] = [
    ...plants(),
    ...HOUSES.map(([x, y], index): Thing => [houses[index % houses.length]!, x, y]),
    [paintSprite(art.FOUNTAIN), 0, 5],
    [paintSprite(art.BOAT, {}, false), -140, -98],
  ];
  // What crosses an edge of the tile comes back in on the other side.
  const repeated = things.flatMap(([sprite, x, y]) =>
    [0, -Math.sign(x) * WIDTH].flatMap((dx) =>
      [0, -Math.sign(y) * HEIGHT].map((dy): Thing => [sprite, x + dx, y + dy]),
    ),
  );
  for (const [sprite, x, y] of repeated.sort((a, b) => a[2] - b[2])) {
    context.drawImage(sprite, x - (sprite.width >> 1), y - sprite.height + 2);
  }
}

function createContext(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true })!;
}

function paintTile(): HTMLCanvasElement {
  const context = createContext(WIDTH, HEIGHT);
  paintGround(context);
  context.translate(WIDTH / 2, HEIGHT / 2);
  paintFieldsAndBridge(context);
  paintThings(context);
  return context.canvas;
}

function halve(picture: HTMLCanvasElement): HTMLCanvasElement {
  const context = createContext(picture.width / 2, picture.height / 2);
  context.drawImage(picture, 0, 0, picture.width / 2, picture.height / 2);
  return context.canvas;
}

const tiles: HTMLCanvasElement[] = [];

/** The tile, painted on first use. Each `level` halves it, so that it does not shimmer from afar. */
export function villageTile(level: number): HTMLCanvasElement {
  return (tiles[level] ??= level === 0 ? paintTile() : halve(villageTile(level - 1)));
}
