// A round green bruiser with a mohawk and boxing gloves.
import { effects } from './effects.mjs';
import { grid } from './picture.mjs';
import { blankFrame, bone, leaning, offset } from './rig.mjs';

const mohawk = grid(`
  ......P...P..
  ..P...PP..PP.
  ..pP..pPP.pP.
  ..pPP.pPPppPP
  p..pPPppPPpPP
  ppPmppppppppp
  .mppmppmppmp.
  ..mmmmmmmmm..
`);

const ear = grid(`
  LL.....
  FFLLL..
  .FpPFLF
  .fFppFF
  ..ffFFF
  ....ff.
`);

const faces = {
  scowl: grid(`
    eee.......ee
    .eeee...eee.
    .WWWee.eeWW.
    .WWKK...WKK.
    .4WKK...4KK.
    ..ff.....f..
    e.W......W..
    .eWeeeeeeWe.
    ..ffffffff..
  `),
  wince: grid(`
    ............
    .KK......KK.
    ...KK..KK...
    .KK......KK.
    ............
    ...KKKKKK...
    ..KWqqqqWK..
    ..KqqPPqqK..
    ...KKKKKK...
  `),
  dazed: grid(`
    ..WW.....WW.
    .WKWW...WWWW
    .WWWW...WWKW
    ..44.....44.
    ............
    ............
    ...eWeeeWe..
    ..e..PP.....
    .....pp.....
  `),
};

const glove = grid(`
  ..RRRR..
  .RROWOR.
  WRRROORR
  WrRRRRRR
  4rRqqRRr
  .rrRRqr.
  ..rrrr..
`);

const boot = grid(`
  wxxx...
  wxxxXX.
  wwxxxxX
  uuuuuuu
`);

function skin(u, v) {
  if (v > 0.62) return u < -0.3 ? 'v' : 'V';
  if (v > 0.5) return Math.abs(u - 0.3) < 0.14 ? 'Y' : 'n';
  if ((u - 0.25) ** 2 * 0.5 + (v + 0.72) ** 2 < 0.06) return 'L';
  return (u - 0.25) ** 2 + (v + 0.25) ** 2 > 0.95 ? 'f' : 'F';
}

function leg(hip, foot) {
  return bone(blankFrame(), hip, foot, 2, 'fFF').stamp(boot, ...offset(foot, -2, 0));
}

export function drawEnemy({ center, squash = 0, lean = 0, face = 'scowl', flash, ...pose }) {
  const inShadow = { F: 'f', x: 'w', X: 'x', R: 'r', O: 'R', W: 'O' };
  const radiusX = 11 + squash;
  const radiusY = 11 - squash;
  const frame = blankFrame();

  frame.stampOutlined(leg(offset(center, 4, 7), pose.farFoot).recolored(inShadow));
  frame.stampOutlined(leg(offset(center, -4, 7), pose.nearFoot));
  frame.stampOutlined(bone(blankFrame(), offset(center, 6, 2), pose.farHand, 2, 'fff'));
  frame.stampOutlined(glove, ...offset(pose.farHand, -4, -3));
  frame.stampOutlined(leaning(mohawk, offset(center, lean - 7, -radiusY - 6), pose.sway ?? 0));
  frame.stampOutlined(blankFrame().ellipse(...center, radiusX, radiusY, skin), 0, 0, 'e');
  frame.stampOutlined(ear, ...offset(center, lean - radiusX - 3, squash - 9), 'e');
  frame.stamp(faces[face], ...offset(center, lean - 3, -5));
  frame.stampOutlined(glove, ...offset(pose.nearHand, -4, -3), 'q');

  const picture = (flash ? frame.recolored((color) => ('Kenq'.includes(color) ? 'r' : 'W')) : frame).inkContour();
  for (const [name, x, y] of pose.effects ?? []) picture.stamp(effects[name], x, y);
  return picture;
}

const stance = { nearFoot: [18, 43], farFoot: [28, 43] };

// prettier-ignore
export const enemyClips = {
  idle: [
    { ...stance, ms: 220, center: [24, 30], nearHand: [15, 34], farHand: [38, 30] },
    { ...stance, ms: 120, center: [24, 31], nearHand: [15, 34], farHand: [38, 30], sway: 1 },
    { ...stance, ms: 200, center: [24, 32], nearHand: [14, 36], farHand: [39, 32], squash: 1 },
    { ...stance, ms: 120, center: [24, 31], nearHand: [15, 36], farHand: [38, 32], sway: -1 },
  ],
  walk: [
    { ms: 140, center: [24, 31], nearFoot: [26, 43], farFoot: [18, 42], nearHand: [13, 34], farHand: [39, 30], lean: 1 },
    { ms: 100, center: [24, 32], nearFoot: [23, 43], farFoot: [20, 41], nearHand: [14, 36], farHand: [39, 32], lean: 1, squash: 1, sway: 1 },
    { ms: 120, center: [24, 29], nearFoot: [19, 43], farFoot: [30, 40], nearHand: [16, 34], farHand: [37, 30], sway: -2 },
    { ms: 140, center: [24, 31], nearFoot: [15, 42], farFoot: [30, 43], nearHand: [18, 36], farHand: [36, 33], lean: 1 },
    { ms: 100, center: [24, 32], nearFoot: [18, 41], farFoot: [27, 43], nearHand: [17, 37], farHand: [37, 34], lean: 1, squash: 1, sway: 1 },
    { ms: 120, center: [24, 29], nearFoot: [25, 40], farFoot: [22, 43], nearHand: [14, 33], farHand: [38, 29], sway: -2 },
  ],
  hurt: [
    { ...stance, ms: 60, center: [22, 29], nearHand: [13, 33], farHand: [36, 28], squash: -1, lean: -1, face: 'wince', sway: 2, flash: true, effects: [['impact', 32, 13]] },
    { ms: 130, center: [20, 27], nearFoot: [19, 41], farFoot: [30, 38], nearHand: [9, 31], farHand: [34, 21], lean: -2, face: 'wince', sway: 3, effects: [['sparks', 30, 9]] },
    { ms: 110, center: [21, 33], nearFoot: [15, 43], farFoot: [28, 43], nearHand: [9, 38], farHand: [37, 36], squash: 2, lean: -1, face: 'wince', sway: -3, effects: [['dust', 5, 44]] },
    { ...stance, ms: 220, center: [23, 31], nearHand: [14, 38], farHand: [36, 37], face: 'dazed', effects: [['glint', 10, 14], ['glint', 32, 16]] },
  ],
};
