import { grid } from './picture.mjs';

export const head = grid(`
  .......RO....O....
  ...RO.RROO..ROO...
  ...RROORROORRROR..
  RO.rRRRRRyYYyRyYy.
  rRRRRRRRyCWCyyCWy.
  .rrRwwwwyBCCygBCy.
  ..rruuuugyyygrgygO
  RRRrrRRRRROORRROOR
  .rrrrRRrRRRsRRRsR.
  ..qrrRrsRsSSsRSSs.
  .rrqssrSSSSSSSSSS.
  ..qqStrSSSSSSSSSS.
  ...qsssSSSSSSSSSS.
  ....qtsSSSSSSSSSS.
  ......tsSSSSSSSS..
  .......tssSSSSs...
`);

/** Each lies over the head at `faceOffset`. */
export const faces = {
  smile: grid(`
    .KW...KW
    .KK...KK
    .db...db
    PP.q..t.
    ....qq..
  `),
  blink: grid(`
    ........
    ........
    .KK...KK
    PP.q..t.
    ....qq..
  `),
  grit: grid(`
    KK.....K
    .KKK..KK
    .Wd...Wd
    ........
    ...qWWq.
  `),
  shout: grid(`
    KK.....K
    .KKK..KK
    .Wd...Wd
    ...qqq..
    ...qRq..
  `),
  lookDown: grid(`
    ........
    .KK...KK
    .Wd...Wd
    PP......
    ....qq..
  `),
  wink: grid(`
    ......KW
    .KK...KK
    K..K..db
    PP.qqq..
    ...qPq..
  `),
};
export const faceOffset = [8, 10];

export const torso = grid(`
  .aAAAAAAA.
  aAAAAAWWAA
  aAAAAMWWMA
  aAAAAMWWMA
  aaAAAA4WAA
  aaAAAA4WAa
  .aaaaa44aa
  .uwwwwyYw.
  .dbbbbbbb.
`);

export const collar = grid(`
  gyyyyyyyYy
  .ggyyYYYy.
  ....gyyy..
`);

/** The loose end of the scarf. Its knot is at the right of the third row. */
export const scarves = {
  hang: grid(`
    .........
    .........
    ......yYy
    ....yYYyg
    ...yYyg..
    ...yyg...
    ...g.....
  `),
  sway: grid(`
    .........
    .........
    .....yYYy
    ...yYYygg
    .yYYyg...
    ..gg.....
  `),
  rise: grid(`
    YY.......
    .yYYy....
    yyyyYYYYy
    ...ggyyyg
  `),
  fall: grid(`
    .........
    ...yYYy..
    YYYYyyYYy
    .yyg..ggg
    yg.......
  `),
};

/** The ankle is two pixels from the left of each top row. */
export const shoes = {
  flat: grid(`
    rRRR...
    rRRRORW
    44WWWWW
  `),
  heel: grid(`
    .RRROWW
    rRRRWW.
    r4WW...
  `),
  toe: grid(`
    4rRR..
    4rRRR.
    .4WRO.
    ..WWWW
  `),
  trail: grid(`
    4rRR
    4rRR
    WRR.
    WRO.
    WW..
  `),
};

export const fist = grid(`
  .SS.
  sSSS
  sSSS
  .ss.
`);

export const blaster = grid(`
  OR..........
  rR4WWWWW4.yY
  .34444444WyY
  .33111113.gy
  .2333332....
  .ww.222.....
  .ww.........
`);

/** Lights the blaster's side while it is loaded. */
export const charge = grid('AAMWM');

export const magazine = grid(`
  YYW
  yyY
  yyY
  ggy
`);

/** A spanner whose grip is at the origin, for `turned`. */
export function spanner(along, across) {
  const fromHead = Math.sqrt((along - 10.5) ** 2 + across ** 2);
  const inJaws = along > 10 && Math.abs(across) < 1.6;
  if (inJaws) return undefined;
  if (fromHead < 4.3) {
    if (across < -2.4) return 'W';
    return across < 1.2 ? '4' : '3';
  }
  if (along < -4 || along > 8 || Math.abs(across) > 1.3) return undefined;
  if (along < 3.5) return across < 0 ? 'R' : 'r';
  return across < 0 ? '4' : '3';
}
