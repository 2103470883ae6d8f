// The page over the game: health, gold, the banner, the shop and the sound.

function bannerOf({ hero, enemies, fight }) {
  if (hero.health === 0) return ['end', 'Knocked out! R to restart'];
  if (enemies.every(({ health }) => health === 0)) return ['end', 'Street cleared!'];
  if (fight) return ['fight', fight.name];
  const ahead = enemies.some(({ health, transform }) => health > 0 && transform.x > hero.transform.x);
  return ['go', ahead ? 'Go ›››' : '‹‹‹ Go'];
}

export function attachHud(game) {
  const bank = document.querySelector('gz-wallet');
  const shop = bank.querySelector('dialog');
  const [counter, shopCounter] = bank.querySelectorAll('gz-currency-counter');
  const meter = bank.querySelector('progress');
  const banner = document.querySelector('#banner');
  const soundButton = document.querySelector('[data-action=sound]');

  function playSound(src, volume = 1) {
    if (soundButton.ariaPressed === 'false') return;
    // A browser refuses sound until the player has pressed something.
    Object.assign(new Audio(src), { volume })
      .play()
      .catch(() => {});
  }

  const cardOf = ({ name, text, picture, price, once }) =>
    Object.assign(document.createElement('gz-shop-item'), {
      item: name,
      heading: name,
      textContent: text,
      image: `../assets/${picture}.png`,
      cost: { gold: price },
      once,
    });

  shopCounter.effect = { spend: true };
  counter.addEventListener('gz-coin-arrive', () => playSound('../assets/coin.wav', 0.3));
  bank.addEventListener('gz-purchase', ({ item }) => {
    const { hero, level } = game;
    const { heal = 0, power = 0, speed = 0 } = level.shop.find(({ name }) => name === item);
    hero.wounds = Math.max(0, Math.min(hero.wounds, hero.stats.health) - heal);
    hero.boosts.power += power;
    hero.boosts.speed += speed;
    playSound('../assets/clack.wav');
  });

  return {
    wallet: bank.wallet,
    playSound,
    get shopping() {
      return shop.open;
    },
    toggleSound: () => (soundButton.ariaPressed = soundButton.ariaPressed === 'false'),
    toggleShop() {
      if (shop.open) return shop.close();
      shop.querySelector('#offers').replaceChildren(...game.level.shop.map(cardOf));
      shop.showModal();
    },
    draw() {
      if (counter.effect !== game.level.coins) counter.effect = game.level.coins;
      meter.value = game.hero.health / game.hero.stats.health;
      const [kind, text] = bannerOf(game);
      if (banner.value !== text) Object.assign(banner, { className: kind, value: text });
    },
  };
}
