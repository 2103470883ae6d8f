import { brawlerProfile, platformerProfile, strategyMapProfile, touchMapProfile } from '../components/runtime.js';
import { brawler, platformer, village } from './camera/games.js';
import { playground } from './camera/playground.js';

export default { title: 'Editors/Camera/Ready-made profiles' };

/** `platformerProfile`. The editor below tunes the game as it runs. */
export const Platformer = {
  render: () =>
    playground(platformerProfile, 'Arrows or a held press run. Space or a tap jumps. A long fall shakes.', platformer),
};

/** `brawlerProfile`. The game locks the camera into the fight with `setArea`, and lets it go afterwards. */
export const Brawler = {
  render: () =>
    playground(brawlerProfile, 'Arrows or a held press walk. Go right, and stomp with Space or a tap.', brawler),
};

/** `strategyMapProfile` */
export const StrategyMap = {
  render: () =>
    playground(
      strategyMapProfile,
      'Drag, arrows, WASD or the mouse at the border pan. Wheel, pinch, Q and E zoom. A double click looks.',
      village,
    ),
};

/** `touchMapProfile` */
export const TouchMap = {
  render: () => playground(touchMapProfile, 'Flick, pinch or double tap. The wheel and the arrows work too.', village),
};
