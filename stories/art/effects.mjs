import { grid } from './picture.mjs';
import { blankFrame } from './rig.mjs';

export const effects = {
  impact: grid(`
    ....O.....O
    ....Oy...O.
    O...yY.Oy..
    .OyyYWyYO..
    ..OYWWWY...
    ...YWWWYyO.
    ..yYWWYYyOO
    .OyOyWy....
    OO...YO....
    .....yO....
    ......O....
  `),
  sparks: grid(`
    ....y....
    y...Y...y
    .Y.....Y.
    .........
    .........
    .......Yy
  `),
  glint: grid(`
    ..y..
    ..Y..
    yYWYy
    ..Y..
    ..y..
  `),
  dust: grid(`
    ..44..
    .4WW4.
    344443
    .3333.
  `),
  wisp: grid(`
    .44...
    3443..
    .33..4
    .....3
  `),
};

/** The trail of a swing: a clockwise crescent between two angles, in degrees, that thickens towards its front. */
export function smear({ center: [centerX, centerY], radius, from, to, thickness }) {
  return blankFrame().fill((x, y) => {
    const dx = x + 0.5 - centerX;
    const dy = y + 0.5 - centerY;
    const progress = ((Math.atan2(dy, dx) * 180) / Math.PI - from) / (to - from);
    const depth = radius - Math.sqrt(dx * dx + dy * dy);
    const width = thickness * progress + 0.5;
    if (progress < 0 || progress > 1 || depth < 0 || depth > width) return undefined;
    if (depth < 1) return 'B';
    return depth < width * 0.65 ? 'W' : 'C';
  });
}
