import { expect } from 'chai';
import '../../../components/elements/shop-item.js';
import '../../../components/elements/sprite.js';
import { addLanguage } from '../../../components/languages/index.js';
import { findAll, mount, part, settled, textOf } from '../../support/page.js';
import './shop.js';

const cards = async (...rewards) =>
  findAll(
    await mount(`<gz-wallet><gz-currency-counter currency="keys"></gz-currency-counter>
      ${rewards.map((reward) => `<gz-shop-item reward="${reward}"></gz-shop-item>`).join('')}</gz-wallet>`),
    'gz-shop-item',
  );

it('a card shows coins only for a reward that is a currency', async () => {
  const shown = await cards('', 'potion:300', 'potion:1 gold:50', 'keys:5');
  expect(shown.map((card) => findAll(card, '.heap svg').length)).to.eql([0, 0, 2, 1]);
  expect(shown.map((card) => findAll(card, '.parcel').length)).to.eql([1, 1, 0, 0]);
});

it("a reward's name follows the plural rules of its language", async () => {
  addLanguage('en', { labels: { 'potion:other': 'potions' } });
  addLanguage('pl', { labels: { potion: 'eliksir', 'potion:few': 'eliksiry', 'potion:many': 'eliksirów' } });
  const shown = await cards('potion:1', 'potion:22', 'potion:5', 'gems:1', 'gems:2');
  const texts = () => shown.map((card) => textOf(part(card, 'reward')));
  expect(texts()).to.eql(['1 potion', '22 potions', '5 potions', '1 gem', '2 gems']);
  shown[0].parentNode.lang = 'pl';
  await settled(shown[0].parentNode);
  expect(texts().slice(0, 3)).to.eql(['1 eliksir', '22 eliksiry', '5 eliksirów']);
});

it("prices copy a counter's sprite and follow its src, but do not repeat its error", async () => {
  const shop = await mount(`<gz-wallet><gz-currency-counter><gz-sprite slot="icon"></gz-sprite></gz-currency-counter>
    <gz-buy-button cost="gold:5"></gz-buy-button></gz-wallet>`);
  const [sprite, button] = [shop.querySelector('gz-sprite'), shop.lastElementChild];
  const copiesFor = async (name) => {
    sprite.src = `/stories/assets/ui.json#${name}`;
    await sprite.ready;
    await button.ready;
    return findAll(button, 'canvas').map(({ width }) => width);
  };
  expect([await copiesFor('potion'), await copiesFor('cursor'), await copiesFor('gone')]).to.eql([[12], [9], []]);
  expect(findAll(shop, '[part=error]')).to.have.length(1);
});
