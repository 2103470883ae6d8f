// The shop's cards, and what a purchase does to the hero.

/** Why an offer would do the hero no good, if that is so. */
function whyUseless({ heal, power, speed }, hero) {
  if (!heal || power || speed) return undefined;
  if (hero.health === 0) return 'Too late for that';
  return hero.wounds === 0 ? 'You are not hurt' : undefined;
}

const cardOf = ({ name, picture, price, once }) =>
  Object.assign(document.createElement('gz-shop-item'), {
    item: name,
    heading: name,
    image: `../assets/${picture}.png`,
    cost: { gold: price },
    once,
  });

/** Returns the function that brings the cards up to date with the level and the hero. */
export function attachShop(game, onSale) {
  const cards = document.querySelector('#offers');
  let offers;

  function draw() {
    if (offers !== game.level.shop) cards.replaceChildren(...(offers = game.level.shop).map(cardOf));
    offers.forEach((offer, index) => {
      const card = cards.children[index];
      const reason = whyUseless(offer, game.hero);
      // A disabled card would pass the focus on, and a second press would buy its neighbour.
      card.soldOut = reason !== undefined;
      const text = reason ?? offer.text ?? '';
      if (card.textContent !== text) card.textContent = text;
    });
  }

  document.querySelector('#shop gz-currency-counter').effect = { spend: true };
  document.querySelector('gz-wallet').addEventListener('gz-purchase', ({ item }) => {
    const { hero } = game;
    const { heal = 0, power = 0, speed = 0 } = offers.find(({ name }) => name === item);
    if (hero.health > 0) hero.wounds = Math.max(0, hero.wounds - heal);
    hero.boosts.power += power;
    hero.boosts.speed += speed;
    draw();
    onSale();
  });
  return draw;
}
