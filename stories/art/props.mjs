// Things that stand in the street. Each is trimmed to its outline, with its foot at the bottom centre.
import { grid, Picture } from './picture.mjs';

function crate() {
  const picture = new Picture(22, 26);
  picture.rect(0, 0, 22, 5, (x, y) => (x % 6 === 5 && y > 0 ? 'x' : 'X')).rect(0, 4, 22, 1, 'S');
  picture.bevel(0, 5, 22, 21, 'wxX');
  picture.rect(3, 8, 16, 15, (x, y) => {
    const fromBrace = x + y - 14;
    if (fromBrace === -2) return 'X';
    if (Math.abs(fromBrace) < 2) return 'x';
    return fromBrace === 2 || y === 0 || x % 4 === 0 ? 'u' : 'w';
  });
  for (const x of [0, 18]) {
    for (const y of [5, 22]) picture.bevel(x, y, 4, 4, '234').set(x + 2, y + 2, '1');
  }
  return picture;
}

function barrel() {
  const wood = 'wwxxwxXXXwxXxxwxwwuw';
  const hoop = '12233444W44333222211';
  const picture = new Picture(20, 27).fill((x, y) => {
    const across = (x - 9.5) / (10 - ((y - 13.5) / 8) ** 2);
    // Rings dip in the middle, since the barrel is seen from a little above.
    const ring = y - Math.round(2 * (1 - across * across));
    if (Math.abs(across) > 1 || y < 3 || ring > 24) return undefined;
    const column = Math.round(9.5 + across * 9.5);
    if (ring === 9 || ring === 20) return 'w';
    return [7, 8, 18, 19].includes(ring) ? hoop[column] : wood[column];
  });
  return picture.ellipse(10, 3, 8, 3.2, 'X').ellipse(10, 3, 6.5, 2, (u, v) => (v < -0.5 ? 'u' : 'w'));
}

function lamp() {
  const lantern = grid(`
    ......A......
    .....aAa.....
    ....eaAAa....
    ..eeaaAAAaa..
    eeaaaAAMAAAaa
    .eeeeeeeeeee.
    .ayyYYYYYyya.
    .ayYYWWWYYya.
    .ayYWWWWWYya.
    ..ayYWWWYya..
    ..ayYWWWYya..
    ..aOyYWYyOa..
    ...aOyYyOa...
    ...eaaAAaa...
    ....eeaae....
  `);
  const foot = grid(`
    ..gyYyg..
    ..eaAAa..
    ..eaAaa..
    ..eaAaa..
    ..eaAaa..
    ..eaAaa..
    ..eaAaa..
    .eeaAAaa.
    eeaaAAAaa
    eeeaaaaae
  `);
  return new Picture(13, 64)
    .rect(5, 15, 3, 40, (x) => 'eAa'[x])
    .stamp(grid('y.......y aaaaAAaaa'), 2, 18)
    .stamp(grid('gyYyg'), 4, 36)
    .stamp(lantern)
    .stamp(foot, 2, 54);
}

const hydrant = grid(`
  ......yY......
  .....rRRR.....
  ....rROWOR....
  ...rRROORRr...
  ...rRRRRRRr...
  ..344WWW4432..
  ...qqqqqqqq...
  ...rRROORRr...
  .34rRRyYRRr43.
  y34rRyYYyRr43y
  g23rRgyygRr32g
  .22rRRggRRr22.
  ...rRRqqRRr...
  ...rRROORRr...
  ...rRROORRr...
  ...rRRORRRr...
  ...qrrrrrrq...
  ..rRRROORRRr..
  .qrrrRRRRrrrq.
`);

const potion = grid(`
  ....xXXx....
  ....wxxw....
  ...3CWWCC...
  ....3CC3....
  ....3CC3....
  ..33CCCC33..
  .3CWWCCCCC3.
  3CWPPPPPPPC3
  3RWRRRRRPRr3
  3RRRRRRRRRr3
  3rPRRRPRRrr3
  3rRRRRRRrrq3
  .3rrrrrrrq3.
  ..33qqqq33..
  ....3333....
`);

function chest() {
  const lock = grid(`
    YYYYYy
    YyKKyg
    YyKKyg
    yyyKyg
    .gggg.
  `);
  const rows = 'RORrrqrrqKKqrrrqrrqq';
  const picture = new Picture(26, 20).fill((x, y) => Math.min(x, 25 - x) + y >= 2 && rows[y]);
  for (const x of [2, 21]) {
    picture.rect(x, 0, 3, 20, (column, y) => (y === 1 ? 'YWY' : 'Yyg')[column]);
    for (const y of [4, 14]) picture.set(x + 1, y, 'w');
  }
  picture.bevel(0, 7, 26, 2, 'gyY').rect(0, 9, 26, 1, 'u').rect(0, 10, 26, 1, 'y').bevel(0, 18, 26, 2, 'gyy');
  return picture.stampOutlined(lock, 10, 7, 'u');
}

export function drawProps() {
  const props = { crate: crate(), barrel: barrel(), lamp: lamp(), hydrant, potion, chest: chest() };
  return Object.fromEntries(Object.entries(props).map(([name, picture]) => [`${name}.png`, picture.outlined()]));
}
