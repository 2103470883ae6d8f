// Tells the tags over the game what to show: health, gold, the banner and the enemies' bars.
import { HEAVY } from './fighter.js';
import { attachShop } from './shop.js';

function bannerOf({ hero, enemies, fight }) {
  if (hero.health === 0) return ['end', 'Knocked out!'];
  if (enemies.every(({ health }) => health === 0)) return ['end', 'Street cleared!'];
  if (fight) return ['fight', fight.name];
  const ahead = enemies.some(({ health, transform }) => health > 0 && transform.x > hero.transform.x);
  return ['go', ahead ? 'Go ›››' : '‹‹‹ Go'];
}

const showHealth = (meter, { health, stats }) => Object.assign(meter, { value: health, max: stats.health });

export function attachHud(game, view) {
  const hud = document.querySelector('gz-hud');
  const [counter, health, banner, again, restart, sound] = [
    'gz-currency-counter',
    '#health',
    '#banner',
    '#again',
    '#restart',
    '#sound',
  ].map((selector) => hud.querySelector(selector));
  const anchors = hud.getElementsByTagName('gz-anchor');
  hud.view = view;

  function playSound(src, volume = 1) {
    if (!sound.checked) return;
    // A browser refuses sound until the player has pressed something.
    Object.assign(new Audio(src), { volume })
      .play()
      .catch(() => {});
  }

  function drawEnemyBars({ enemies, fight }) {
    while (anchors.length < enemies.length) {
      hud.insertAdjacentHTML('beforeend', '<gz-anchor><gz-meter label="Enemy"></gz-meter></gz-anchor>');
    }
    while (anchors.length > enemies.length) anchors[enemies.length].remove();
    enemies.forEach((enemy, index) => {
      anchors[index].point = enemy.health > 0 && (fight || enemy.wounds > 0) ? enemy.top : null;
      showHealth(anchors[index].firstChild, enemy);
    });
  }

  const drawShop = attachShop(game, () => playSound('../assets/clack.wav'));
  counter.addEventListener('gz-coin-arrive', () => playSound('../assets/coin.wav', 0.3));
  for (const button of [again, restart]) button.addEventListener('click', () => game.restart());

  return {
    wallet: document.querySelector('gz-wallet').wallet,
    playSound,
    toggleSound: () => (sound.checked = !sound.checked),
    showHit: (victim, damage) =>
      hud.float(Math.round(damage), victim.top, { kind: damage >= HEAVY ? 'critical' : 'damage' }),
    draw() {
      hud.space = game.level.space;
      if (counter.effect !== game.level.coins) counter.effect = game.level.coins;
      showHealth(health, game.hero);
      drawEnemyBars(game);
      drawShop();
      const [kind, text] = bannerOf(game);
      if (banner.value !== text) Object.assign(banner, { className: kind, value: text });
      again.hidden = kind !== 'end';
    },
  };
}
