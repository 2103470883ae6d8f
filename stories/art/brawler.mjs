// The showcase's sheets: the hero and the enemy with the moves of a fight, and the goods of its shop.
import { drawEnemy, enemyClips } from './enemy.mjs';
import { spanner } from './hero-parts.mjs';
import { heroClips } from './hero-poses.mjs';
import { drawHero } from './hero.mjs';
import { grid } from './picture.mjs';
import { turned } from './rig.mjs';
import { packSheet } from './sheet.mjs';

const planted = { nearFoot: [17, 44], farFoot: [29, 44] };

// prettier-ignore
const heroMoves = {
  idle: heroClips.idle,
  run: heroClips.run,
  jump: [
    { ms: 280, hip: [23, 33], lean: 1, nearFoot: [18, 42, 'trail'], farFoot: [29, 37, 'toe'], nearHand: [14, 31], farHand: [34, 27], spanner: -70, scarf: 'fall' },
    { ms: 280, hip: [23, 34], nearFoot: [19, 40, 'toe'], farFoot: [28, 42, 'heel'], nearHand: [13, 27], farHand: [34, 29], spanner: -40, scarf: 'rise' },
  ],
  attack: heroClips.attack,
  // Crouch, scoop, blow, stretch and land.
  uppercut: [
    { ...planted, ms: 110, hip: [22, 39], lean: 2, nearHand: [15, 36], farHand: [30, 39], spanner: 20, scarf: 'hang', face: 'grit', effects: [['glint', 41, 36]] },
    { ...planted, ms: 50, hip: [23, 38], lean: 3, nearHand: [15, 34], farHand: [33, 35], spanner: -10, scarf: 'sway', face: 'shout', effects: [['dust', 6, 44]] },
    { ms: 110, hip: [23, 34], lean: 1, nearFoot: [18, 43, 'toe'], farFoot: [29, 38, 'toe'], nearHand: [15, 33], farHand: [35, 22], spanner: -70, scarf: 'fall', face: 'shout',
      smear: { center: [25, 25], radius: 22.5, from: -70, to: 55, thickness: 9 }, effects: [['impact', 36, 0]] },
    { ms: 140, hip: [23, 33], lean: -1, nearFoot: [19, 42, 'trail'], farFoot: [28, 38, 'toe'], nearHand: [15, 32], farHand: [34, 19], spanner: -85, scarf: 'fall', face: 'shout',
      smear: { center: [25, 25], radius: 21.5, from: -50, to: 20, thickness: 2.5 }, effects: [['glint', 41, 3]] },
    { ...planted, ms: 120, hip: [23, 37], nearHand: [17, 36], farHand: [33, 31], spanner: -60, scarf: 'rise', face: 'wink' },
  ],
  hurt: [
    { ms: 140, hip: [22, 35], lean: -4, nearFoot: [19, 44], farFoot: [30, 40, 'heel'], nearHand: [11, 31], farHand: [30, 29], spanner: -30, scarf: 'rise', face: 'shout', effects: [['impact', 30, 14]] },
    { ...planted, ms: 180, hip: [22, 38], lean: -2, nearHand: [15, 38], farHand: [31, 37], spanner: 10, scarf: 'fall', face: 'grit' },
  ],
  down: [0, 1].map((turn) => (
    { ms: 260, hip: [21, 43], lean: -2, nearFoot: [27, 45, 'heel'], farFoot: [31, 44, 'heel'], nearHand: [13, 44], farHand: [31, 41], spanner: -15, scarf: 'hang', face: 'blink', nod: [turn, 1],
      effects: [['glint', 8 + 18 * turn, 12], ['glint', 26 - 18 * turn, 15]] }
  )),
};

const feet = { nearFoot: [18, 43], farFoot: [28, 43] };

// prettier-ignore
const enemyMoves = {
  ...enemyClips,
  // A long wind-up, so that the player can see it coming.
  attack: [
    { ...feet, ms: 160, center: [22, 31], nearHand: [11, 31], farHand: [36, 31], lean: -1, squash: 1, sway: 1 },
    { ...feet, ms: 300, center: [20, 32], nearHand: [6, 27], farHand: [34, 33], lean: -2, squash: 2, sway: 2, effects: [['glint', 1, 17]] },
    { ms: 60, center: [25, 30], nearFoot: [16, 43], farFoot: [30, 42], nearHand: [36, 33], farHand: [34, 35], lean: 2, sway: -2, effects: [['dust', 6, 44]] },
    { ms: 140, center: [27, 31], nearFoot: [17, 42], farFoot: [31, 43], nearHand: [43, 30], farHand: [30, 37], lean: 2, sway: -3, effects: [['sparks', 38, 19], ['wisp', 4, 42]] },
    { ...feet, ms: 260, center: [25, 32], nearHand: [33, 38], farHand: [38, 33], lean: 1, squash: 1 },
  ],
  down: [enemyClips.hurt[0], { ...enemyClips.hurt[1], ms: 420, face: 'dazed' }],
};

const sneaker = grid(`
  .OOO............
  .RqqO...........
  .RRqROW.........
  .RRRRRRW........
  .RRYRRRROW......
  .rRRYYRRRROOO...
  .rRRRYYYRRRROWW.
  .rrRRRRRRRRRWWWW
  4WWWWWWWWWWWWWWW
  .44444444444443.
`);

export function drawBrawler() {
  const hero = packSheet('fighter', heroMoves, drawHero);
  const enemy = packSheet('bruiser', enemyMoves, drawEnemy);
  const tool = turned([20, 28], -45, spanner);
  return {
    pictures: {
      'fighter.png': hero.picture,
      'bruiser.png': enemy.picture,
      'bruiser-blue.png': enemy.picture.recolored({ L: 'C', F: 'B', f: 'b', e: 'd', P: 'Y', p: 'y', m: 'g' }),
      'bruiser-red.png': enemy.picture.recolored({
        L: 'O',
        F: 'R',
        f: 'r',
        e: 'q',
        R: 'y',
        r: 'g',
        O: 'Y',
        P: 'W',
        p: '4',
        m: '3',
      }),
      'spanner.png': tool.cropped(tool.bounds()).outlined(),
      'sneaker.png': sneaker.outlined(),
    },
    sheets: { 'fighter.json': hero.data, 'bruiser.json': enemy.data },
  };
}
