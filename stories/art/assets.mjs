import { heroClips } from './hero-poses.mjs';
import { drawHero } from './hero.mjs';
import { packSheet } from './sheet.mjs';

/** Draws everything. Returns the pictures and the sheets' data, each by its file name. */
export function drawAssets() {
  const hero = packSheet('hero', heroClips, drawHero);
  return {
    pictures: {
      'hero.png': hero.picture,
      'hero-still.png': drawHero(heroClips.idle[0]),
    },
    sheets: { 'hero.json': hero.data },
  };
}
