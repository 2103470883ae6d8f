// A cellar as Tiled saves one: a tileset, and a JSON map of tile layers and objects.
import { grid, Picture } from './picture.mjs';

const SIDE = 16;
const COLUMNS = 8;

const tile = (paint) => new Picture(SIDE, SIDE).fill(paint);
/** Stands a drawing on the bottom of a tile. */
const standing = (part) => new Picture(SIDE, SIDE).stamp(part, (SIDE - part.width) >> 1, SIDE - part.height);
const figure = (rows) => standing(grid(rows).outlined());

const floor = () => tile((x, y) => (x === 15 || y === 15 ? '5' : x === 0 || y === 0 ? '7' : '6'));
const bricks = () =>
  tile((x, y) => {
    const isJoint = y % 5 === 4 || (x + 4 * Math.floor(y / 5)) % 8 === 7;
    return y === 15 ? 'K' : isJoint ? '1' : y % 5 === 0 ? '3' : '2';
  });

const tiles = {
  floor: floor(),
  cracked: floor().stamp(grid('5.... .5... .55.. ...5. ...55'), 5, 4),
  mossy: floor().stamp(grid('.e.f. efe.. .e..e'), 3, 9),
  rock: tile((x, y) => ((x * 7 + y * 13) % 37 === 0 ? 'N' : 'n')),
  bricks: bricks(),
  torch: bricks().stamp(grid('..O.. .OYO. .OYO. .RyR. KxxxK .KwK. .KwK. ..K..'), 5, 3),
  water: tile((x, y) => (y % 8 === 3 && (x + y) % 16 < 4 ? 'B' : y % 8 === 4 && (x + y) % 16 < 6 ? 'b' : 'D')),
  rug: tile((x, y) => (y === 1 || y === 14 ? 'y' : Math.abs(x - 7.5) + Math.abs(y - 7.5) === 4 ? 'r' : 'q')),
  door: tile((x, y) => {
    if (x === 0 || x === 15 || y === 0 || y === 15) return 'K';
    if (y === 3 || y === 12) return x % 4 === 2 ? '4' : '2';
    return x % 4 === 0 ? 'w' : y === 1 ? 'X' : 'x';
  }).stamp(grid('Yy yg'), 10, 7),
  chest: figure(
    '.xXXXXXXXXx. xxyxxxxxxyxx xxyxxxxxxyxx ggggyYYygggg wwgwwyKwwgww wwgwwyywwgww wwgwwwwwwgww uuguuuuuuguu',
  ),
  key: figure('.YYy...... Yy.yyYYYYy yy.yg..g.g .ygg......'),
  slime: figure('...FFFF... ..FLLFFF.. .FLFFFFFF. FFFKFFKFFF FFFKFFKFFF FFFFFFFFFf fFFFFFFFff .ffffffff.'),
  knight: figure('...RR... ..4RR3.. .444433. .4SKSK3. .3SSSS2. ..bbbD.. 4bBbbbD3 SbbyybDS .bbbbDD. .22..22. .11..11.'),
  spikes: tile((x, y) => y % 8 > 1 && Math.abs((x % 8) - 3.5) < (y % 8) / 2 - 0.4 && (x % 8 < 4 ? '4' : '2')),
};

const names = Object.keys(tiles);
const gidOf = (name) => names.indexOf(name) + 1;

/** `#` is rock, which shows bricks where there is floor in front of it. */
const PLAN = `
  ##########################
  ###t####t#######t####t####
  #..........###...........#
  #.~~~......###...........#
  #.~~~......###...........#
  #..~.......#t#...........#
  #...............=======..#
  #..........###...........#
  #..........###...........#
  #..........###......~~...#
  #..........###.....~~~~..#
  #..........###...........#
  ##########################`
  .trim()
  .split(/\s+/);

function tileLayer(id, name, nameAt) {
  const data = PLAN.flatMap((row, y) => [...row].map((mark, x) => gidOf(nameAt(mark, x, y))));
  const size = { width: PLAN[0].length, height: PLAN.length };
  return { id, name, type: 'tilelayer', visible: true, opacity: 1, x: 0, y: 0, ...size, data };
}

const isWall = (mark = '#') => '#t'.includes(mark);

const groundAt = (mark, x, y) =>
  isWall(mark) ? '' : ({ '~': 'water', '=': 'rug' }[mark] ?? ['cracked', 'mossy'][(x * x + y * 7) % 13] ?? 'floor');

const wallAt = (mark, x, y) =>
  mark === 't' ? 'torch' : !isWall(mark) ? '' : isWall(PLAN[y + 1]?.[x]) ? 'rock' : 'bricks';

const property = (name, type, value) => ({ name, type, value });

function objectLayers() {
  let id = 0;
  const object = (name, x, y, more) => {
    return { id: ++id, name, type: '', visible: true, x, y, width: 0, height: 0, rotation: 0, ...more };
  };
  const sprite = (name, art, x, y, more) => object(name, x, y, { gid: gidOf(art), width: SIDE, height: SIDE, ...more });
  const layer = (id, name, objects) => {
    return { id, name, type: 'objectgroup', draworder: 'topdown', visible: true, opacity: 1, x: 0, y: 0, objects };
  };
  const patrol = [
    { x: 0, y: 0 },
    { x: 88, y: 0 },
    { x: 88, y: 32 },
  ];
  return [
    layer(3, 'Things', [
      sprite('Knight', 'knight', 32, 112),
      sprite('Door', 'door', 192, 112, {
        properties: [property('locked', 'bool', true), property('opensWith', 'string', 'Key')],
      }),
      sprite('Chest', 'chest', 368, 64, { properties: [property('gold', 'int', 25)] }),
      sprite('Key', 'key', 128, 64, { rotation: -30 }),
      sprite('Slime', 'slime', 40, 152, { properties: [property('speed', 'float', 12.5)] }),
      sprite('Spikes', 'spikes', 256, 160),
    ]),
    layer(4, 'Zones', [
      object('Ambush', 256, 40, { width: 64, height: 32, rotation: 15 }),
      object('Glow', 296, 136, {
        width: 88,
        height: 48,
        ellipse: true,
        properties: [property('tint', 'color', '#ff5ba2f7')],
      }),
      object('Patrol', 64, 144, { polyline: patrol }),
    ]),
  ];
}

export function drawCellar() {
  const picture = new Picture(COLUMNS * SIDE, Math.ceil(names.length / COLUMNS) * SIDE);
  Object.values(tiles).forEach((each, at) =>
    picture.stamp(each, (at % COLUMNS) * SIDE, Math.floor(at / COLUMNS) * SIDE),
  );
  const layers = [tileLayer(1, 'Ground', groundAt), tileLayer(2, 'Walls', wallAt), ...objectLayers()];
  const tileset = {
    firstgid: 1,
    name: 'cellar',
    image: 'cellar.png',
    imagewidth: picture.width,
    imageheight: picture.height,
    tilewidth: SIDE,
    tileheight: SIDE,
    margin: 0,
    spacing: 0,
    columns: COLUMNS,
    tilecount: (picture.width * picture.height) / SIDE ** 2,
  };
  const map = {
    type: 'map',
    version: '1.10',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width: PLAN[0].length,
    height: PLAN.length,
    tilewidth: SIDE,
    tileheight: SIDE,
    nextlayerid: layers.length + 1,
    nextobjectid: layers.flatMap(({ objects = [] }) => objects).length + 1,
    tilesets: [tileset],
    layers,
  };
  return { pictures: { 'cellar.png': picture }, sheets: { 'cellar.tmj': map } };
}
