import { grid, Picture } from './picture.mjs';

/** Only the letters that the shop signs use. */
const letters = {
  A: '.WWW. WW.WW WW.WW WWWWW WW.WW WW.WW',
  C: '.WWWW WW... WW... WW... WW... .WWWW',
  D: 'WWWW. WW.WW WW.WW WW.WW WW.WW WWWW.',
  E: 'WWWWW WW... WWWW. WW... WW... WWWWW',
  F: 'WWWWW WW... WWWW. WW... WW... WW...',
  G: '.WWWW WW... WW.WW WW..W WW..W .WWWW',
  I: 'WWWW .WW. .WW. .WW. .WW. WWWW',
  M: 'WW...WW WWW.WWW WWWWWWW WW.W.WW WW...WW WW...WW',
  N: 'WW..WW WWW.WW WWWWWW WW.WWW WW..WW WW..WW',
  O: '.WWW. WW.WW WW.WW WW.WW WW.WW .WWW.',
  R: 'WWWW. WW.WW WW.WW WWWW. WW.WW WW.WW',
  S: '.WWWW WW... WWWW. .WWWW ...WW WWWW.',
  T: 'WWWWWW ..WW.. ..WW.. ..WW.. ..WW.. ..WW..',
  U: 'WW.WW WW.WW WW.WW WW.WW WW.WW .WWW.',
  Z: 'WWWWW ...WW ..WW. .WW.. WW... WWWWW',
};

export function lettering(word, color) {
  const glyphs = [...word].map((letter) => grid(letters[letter]));
  const picture = new Picture(
    glyphs.reduce((width, glyph) => width + glyph.width + 2, -2),
    6,
  );
  let x = 0;
  for (const glyph of glyphs) {
    picture.stamp(glyph, x, 0);
    x += glyph.width + 2;
  }
  return picture.recolored({ W: color });
}
