// A hero seen from above, on a plain grid. The rows face down, up and right. Each has 2 idle, 4 walk and 4 attack frames.
import { grid, Picture } from './picture.mjs';

const CELL = 32;

const bodies = {
  down: grid(`
    ...FFFF...
    ..FLLFFf..
    .FLFFFFFf.
    .fyyyyyyf.
    .wSSSSSSw.
    .SSKSSKSS.
    ..SKSSKS..
    ..sSSSSs..
    .fRRRRRRf.
    SfFFrFFFfS
    .fwwyywwf.
    ..fFFFFf..`),
  up: grid(`
    ...FFFF...
    ..FLLFFf..
    .FLFFFFFf.
    .FFFFFFFf.
    .fFFFFFff.
    .SfFFFffS.
    ..wfffww..
    ..wwfwww..
    .fRRRRRRf.
    SfFFRrFFfS
    .fwwrwwwf.
    ..fFFFFf..`),
  right: grid(`
    ...FFFF...
    .FFLLFFF..
    fFLFFFFFF.
    ffFyyyyyy.
    f.wwSSSSS.
    ..wSSSKSS.
    ..wsSSKSSS
    ...sSSSS..
    .rRRRRRR..
    r.fFSFFf..
    ..wwwwyw..
    ..fFFFFf..`),
};

/** The angle that each row faces, in degrees with y down. */
const AIMS = { down: 90, up: -90, right: 0 };

/** `swing` is the sword's angle from where the hero faces, and `trail` how many degrees of its path show. */
const poses = [
  {},
  { bob: 1 },
  { stride: 1 },
  { bob: -1 },
  { stride: -1 },
  { bob: -1 },
  { swing: -100, bob: 1 },
  { swing: -10, trail: 70, stride: 1 },
  { swing: 55, trail: 100, stride: 1 },
  { swing: 75 },
];

function drawSword(picture, aim, { swing, trail = 0 }) {
  const dot = (degrees, reach, color) => {
    const angle = ((aim + degrees) * Math.PI) / 180;
    picture.set(Math.floor(16 + reach * Math.cos(angle)), Math.floor(17 + reach * Math.sin(angle)), color);
  };
  for (let back = 0; back < trail; back += 2) {
    for (let reach = 10 + (3 * back) / trail; reach < 13.5; reach += 0.5)
      dot(swing - back, reach, back < trail / 2 ? 'W' : 'C');
  }
  for (let reach = 5; reach < 13; reach += 0.5) dot(swing, reach, reach < 7 ? 'y' : '4');
}

function drawRanger(direction, pose) {
  const { bob = 0, stride = 0, swing } = pose;
  const figure = new Picture(CELL, CELL);
  for (const side of [-1, 1]) {
    const x = direction === 'right' ? 15 + side * (stride * 2 || 1) : 15 + 2 * side;
    const lift = direction !== 'right' && stride === side ? 2 : 0;
    figure.rect(x, 20, 2, 4 - lift, side < 0 ? 'w' : 'x');
  }
  figure.stamp(bodies[direction], 11, 9 + bob);
  const sword = new Picture(CELL, CELL);
  if (swing !== undefined) drawSword(sword, AIMS[direction], pose);
  const layers = direction === 'up' ? [sword, figure] : [figure, sword];
  return layers.reduce((cell, layer) => cell.stampOutlined(layer), new Picture(CELL, CELL));
}

export function drawRangerGrid() {
  const picture = new Picture(poses.length * CELL, 3 * CELL);
  Object.keys(AIMS).forEach((direction, row) => {
    poses.forEach((pose, column) => picture.stamp(drawRanger(direction, pose), column * CELL, row * CELL));
  });
  return picture;
}
