// What stands in the shop windows.
import { grid } from './picture.mjs';

const bowl = grid(`
  ...W..W....
  ..W..W...u.
  ...W..W.u..
  ..SSSSSu...
  .SFSSWPSSS.
  rRRRRRRRRRr
  .rRWRWRWRr.
  ..rrRRRrr..
  ...qqqqq...
`);

const cabinet = grid(`
  .pPPPPPPPp.
  .pPWWWWWPp.
  .nnnnnnnnn.
  .nddddYddn.
  .ndAdddddn.
  .nAAAddRdn.
  .nbbbbbbbn.
  .nnRnnnnnn.
  VVVnVVyVAVV
  vvvvvvvvvvv
  .NNNNNNNNN.
  .NNNyNyNNN.
  .NNNNNNNNN.
`);

const robot = grid(`
  ....R....
  ....1....
  .2333333.
  .2K333K3.
  .2331133.
  ...111...
  2.aAAAA.2
  21aAYAA12
  ..aaaaa..
  ..11.11..
`);

const cog = grid(`
  ...222...
  .2.232.2.
  ..23332..
  2233.3321
  233...321
  2233.3221
  ..23221..
  .2.121.1.
  ...111...
`);

const apples = grid(`
  ....f......
  ...ROrRO...
  .RORrrRrRO.
  rRrrROrrRrr
  xxxxxxxxxxx
  wuwwwwwwwuw
  xxxxxxxxxxx
`);

const cake = grid(`
  .....R.....
  ..WWWrWWW..
  .PWPWWWPWP.
  .pPPPPPPPp.
  .wxxxxxxxw.
  .pPPPPPPPp.
  44444444444
  ....333....
`);

const cup = grid(`
  ..W.W...
  .W.W....
  ........
  aAAAAAaa
  aAAAAA.a
  aAAAAAa.
  .aaaa...
`);

export const goods = {
  ramen: [bowl, bowl.recolored({ R: 'b', r: 'd', q: 'd' })],
  arcade: [cabinet, cabinet.recolored({ P: 'A', p: 'a', A: 'F', R: 'P' })],
  gizmos: [robot, cog, robot.recolored({ A: 'R', a: 'r' })],
  fruit: [apples, apples.recolored({ R: 'F', r: 'f', O: 'L' }), apples.recolored({ R: 'V', r: 'v', O: 'P' })],
  cafe: [cake, cup],
};
