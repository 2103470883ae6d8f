import { expect } from 'chai';
import '../../../components/elements/shop-item.js';
import { Wallet } from '../../../components/runtime.js';
import { chromiumOnly } from '../../support/browser.js';
import { find, findAll, mount, part, record, settled, textOf, until } from '../../support/page.js';
import { holdTimers } from '../../support/time.js';
import { centerOf, keyboard, mouse, offset, touch } from '../../support/user.js';
import { reduceMotion, statusOf } from './shop.js';

const card = (attributes = '', content = '') =>
  `<gz-shop-item item="pouch" heading="Pouch" cost="gems:10" reward="gold:500" ${attributes}>${content}</gz-shop-item>`;

async function mountCards(content, style = '') {
  const shop = await mount(`<gz-wallet balances="gems:30" style="${style}">${content}</gz-wallet>`);
  return { shop, wallet: shop.wallet, cards: [...shop.querySelectorAll('gz-shop-item')] };
}

describe('a shop item', () => {
  beforeEach(reduceMotion);
  beforeEach(holdTimers);

  it('shows its offer as text, and buys on a click anywhere or a key, until it is unaffordable', async () => {
    const { wallet, cards } = await mountCards(card('badge="<b>New</b>"', '<a href="#odds">Odds</a>'));
    const [item] = cards;
    const texts = ['badge', 'heading', 'contents', 'button'].map((name) => textOf(part(item, name)));
    expect(texts).to.eql(['<b>New</b>', 'Pouch', '500 gold', 'Buy Pouch 10 gems']);
    await mouse.click(item.querySelector('a'));
    expect(wallet.balance('gems')).to.equal(30);
    await mouse.click(part(item, 'picture'));
    await mouse.click(part(item, 'button'));
    await keyboard.press('Enter', 'Enter');
    expect([wallet.toJSON(), item.matches(':state(unaffordable)')]).to.eql([{ gems: 0, gold: 1500 }, true]);
    expect(statusOf(item)).to.equal('Not enough gems Need 10 more gems');
  });

  it('sells nothing while it is sold out or disabled', async () => {
    const { wallet, cards } = await mountCards(card('sold-out') + card('disabled'));
    for (const item of cards) await mouse.click(item);
    expect([wallet.toJSON(), textOf(part(cards[0], 'button'))]).to.eql([{ gems: 30 }, 'Sold out']);
  });

  chromiumOnly('the DevTools protocol').it('buys for a tap, and not for a finger that scrolls the shop', async () => {
    const { shop, wallet, cards } = await mountCards(card().repeat(4), 'width: 240px; height: 400px; overflow: auto');
    await touch.tap(cards[0]);
    await until(() => wallet.balance('gems') === 20);
    const from = centerOf(cards[0]);
    await touch.start(from);
    for (const distance of [20, 50, 90]) await touch.move({ x: from.x, y: from.y - distance });
    await touch.end();
    await until(() => shop.scrollTop > 50);
    expect(wallet.balance('gems')).to.equal(20);
  });

  it('buys nothing for a mouse that drags the shop along, even back to where it began', async () => {
    const { wallet, cards } = await mountCards(card());
    const clicks = record(cards[0], 'click');
    await mouse.hold(cards[0], offset(cards[0], 40, 0));
    await mouse.move(cards[0]);
    await mouse.up();
    expect([clicks.length, wallet.balance('gems')]).to.eql([1, 30]);
    await mouse.drag(cards[0], offset(cards[0], 5, 3));
    expect(wallet.balance('gems')).to.equal(20);
  });

  it('sells a `once` offer once, from any card, also one that is rendered afresh', async () => {
    const { shop, wallet, cards } = await mountCards(card('once').repeat(2));
    for (const item of [cards[0], ...cards]) item.click();
    shop.innerHTML = card('once');
    await settled(shop);
    await mouse.click(shop.firstChild);
    expect([wallet.toJSON(), shop.firstChild.matches(':state(sold-out)')]).to.eql([{ gems: 20, gold: 500 }, true]);
  });

  it('keeps a `once` offer sold over a reload, until the game offers it again', async () => {
    const first = await mountCards(card('once'));
    let save;
    first.wallet.subscribe(
      () => (save = JSON.stringify({ balances: first.wallet, items: first.wallet.purchasedItems })),
    );
    await mouse.click(first.cards[0]);
    first.shop.remove();

    const { shop, cards } = await mountCards(card('once'));
    const { balances, items } = JSON.parse(save);
    shop.wallet = Object.assign(new Wallet(balances), { purchasedItems: items });
    await mouse.click(cards[0]);
    expect([shop.wallet.toJSON(), textOf(part(cards[0], 'button'))]).to.eql([{ gems: 20, gold: 500 }, 'Sold out']);
    shop.wallet.purchasedItems = [];
    await cards[0].ready;
    expect(textOf(part(cards[0], 'button'))).to.equal('Buy Pouch 10 gems');
  });

  it('claims a `once` reward with no item once, and says so', async () => {
    const { wallet, cards } = await mountCards('<gz-shop-item once reward="gold:5"></gz-shop-item>');
    await mouse.click(cards[0], { count: 3 });
    expect([wallet.balance('gold'), textOf(part(cards[0], 'button'))]).to.eql([5, 'Claimed']);
  });

  it('holds a `once` offer on every card while a server is asked, and offers it again if that declines', async () => {
    const { shop, wallet, cards } = await mountCards(card('once').repeat(2));
    const answers = [];
    shop.confirm = () => new Promise((answer) => answers.push(answer));
    for (const item of cards) await mouse.click(item);
    expect([wallet.available('gems'), findAll(shop, '[part=spinner]').length]).to.eql([20, 2]);
    answers[0](false);
    await mouse.click(cards[1]);
    answers[1](true);
    await until(() => cards.every((item) => item.matches(':state(sold-out)')));
    expect([answers.length, wallet.toJSON()]).to.eql([2, { gems: 20, gold: 500 }]);
  });

  it('stays in one row with others in a box that shrinks to fit them', async () => {
    const { cards } = await mountCards(
      `<div style="display: flex; flex-wrap: wrap; width: fit-content">${card().repeat(3)}</div>`,
    );
    expect(new Set(cards.map((item) => item.offsetTop)).size).to.equal(1);
  });

  it('shows a heap of its reward, and names the file, when its picture fails to load', async () => {
    const errors = record(document, 'gz-error');
    const { cards } = await mountCards(card('image="missing.png"'));
    expect(errors.map(({ message }) => message)).to.eql(['image: missing.png is missing, or is not an image.']);
    expect(findAll(part(cards[0], 'picture'), 'svg')).to.have.length(3);
    cards[0].image = '/stories/assets/chest.png';
    await cards[0].ready;
    expect(find(cards[0], 'img').naturalWidth).to.equal(28);
  });
});
