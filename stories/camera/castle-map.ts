// The level of the castle game, drawn by code.

export const SCREEN = { width: 256, height: 224 };

const TILE = 16;
const [COLUMNS, ROWS] = [48, 28];

/** In tiles, with their walls. */
const HALLS = [
  { left: 0, top: 0, right: 16, bottom: 14, floor: '#4b5570', wall: '#8691b0' },
  { left: 16, top: 0, right: 48, bottom: 14, floor: '#6b4a3a', wall: '#b98a5e' },
  { left: 32, top: 14, right: 48, bottom: 28, floor: '#2f5d55', wall: '#62a88f' },
];
const DOORS = [
  { left: 15, top: 5, right: 17, bottom: 9 },
  { left: 38, top: 13, right: 42, bottom: 15 },
];

const holding = <Area extends (typeof DOORS)[number]>(areas: Area[], column: number, row: number) =>
  areas.find(({ left, top, right, bottom }) => column >= left && column < right && row >= top && row < bottom);

function isWall(column: number, row: number): boolean {
  const hall = holding(HALLS, column, row);
  if (!hall) return true;
  const isRim = [hall.left, hall.right - 1].includes(column) || [hall.top, hall.bottom - 1].includes(row);
  const isPillar = column % 8 === 4 && [3, 10].includes(row % 14);
  return (isRim || isPillar) && !holding(DOORS, column, row);
}

/** Whether the hero has room at a point. */
export const isFloor = (x: number, y: number): boolean =>
  [-5, 5].every((dx) => [-3, 6].every((dy) => !isWall(Math.floor((x + dx) / TILE), Math.floor((y + dy) / TILE))));

export function drawCastle(): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: COLUMNS * TILE, height: ROWS * TILE });
  const context = canvas.getContext('2d')!;
  for (let row = 0; row < ROWS; row++) {
    for (let column = 0; column < COLUMNS; column++) {
      const hall = holding(HALLS, column, row);
      if (!hall) continue;
      const box = (color: string, x: number, y: number, width: number, height: number) => {
        context.fillStyle = color;
        context.fillRect(column * TILE + x, row * TILE + y, width, height);
      };
      if (isWall(column, row)) {
        box(hall.wall, 0, 0, TILE, TILE);
        for (const y of [7, 15]) box('#0005', 0, y, TILE, 1);
        box('#0005', 3, 0, 1, 7);
        box('#0005', 11, 8, 1, 7);
      } else {
        box(hall.floor, 0, 0, TILE, TILE);
        if ((column + row) % 2) box('#0002', 0, 0, TILE, TILE);
        if (isWall(column, row - 1)) box('#0004', 0, 0, TILE, 4);
      }
    }
  }
  return canvas;
}
