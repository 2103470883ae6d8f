import { drawBrawler } from './brawler.mjs';
import { drawCellar } from './cellar.mjs';
import { drawEnemy, enemyClips } from './enemy.mjs';
import { heroClips } from './hero-poses.mjs';
import { drawHero } from './hero.mjs';
import { drawProps } from './props.mjs';
import { drawRangerGrid } from './ranger.mjs';
import { packSheet } from './sheet.mjs';
import { drawSkin } from './skin.mjs';
import { drawStreet } from './street.mjs';

/** Draws everything. Returns the pictures and the sheets' data, each by its file name. */
export function drawAssets() {
  const hero = packSheet('hero', heroClips, drawHero);
  const enemy = packSheet('enemy', enemyClips, drawEnemy);
  const brawler = drawBrawler();
  const cellar = drawCellar();
  const skin = drawSkin();
  return {
    pictures: {
      'hero.png': hero.picture,
      'hero-still.png': drawHero(heroClips.idle[0]),
      'enemy.png': enemy.picture,
      'enemy-still.png': drawEnemy(enemyClips.idle[0]),
      'ranger.png': drawRangerGrid(),
      'street.png': drawStreet(),
      ...drawProps(),
      ...brawler.pictures,
      ...cellar.pictures,
      ...skin.pictures,
    },
    sheets: { 'hero.json': hero.data, 'enemy.json': enemy.data, ...brawler.sheets, ...cellar.sheets, ...skin.sheets },
  };
}
