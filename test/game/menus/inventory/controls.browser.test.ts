import { expect } from 'chai';
import '../../../../components/elements/menu.js';
import { plugPad, unplugPads } from '../../../support/gamepad.js';
import { focused, mount, part, record, settled, textOf, until } from '../../../support/page.js';
import { keyboard, mouse } from '../../../support/user.js';
import { bagOf } from './bags.js';
import { AT_FIRST, bagAndGear, inGame, isHolding, slotsOf } from './page.js';

afterEach(unplugPads);

const KEYS = {
  south: 'Enter',
  west: 'Shift+Enter',
  north: 'u',
  east: 'Escape',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  down: 'ArrowDown',
};

/** For each device, the function that presses controls by the pad's names for them. */
const devices = {
  keyboard: async () => (names) => keyboard.press(...names.split(' ').map((name) => KEYS[name])),
  async gamepad() {
    const pad = await plugPad();
    return (names) => pad.tap(...names.split(' '));
  },
};

const inMenu = (markup) => inGame(`<gz-menu heading="Bag">${markup}</gz-menu>`);

for (const [device, connect] of Object.entries(devices)) {
  describe(`<gz-inventory> by ${device}`, () => {
    for (const [place, wrap] of Object.entries({ alone: undefined, 'over a game': inGame, 'in a menu': inMenu })) {
      it(`splits, uses and equips, ${place}`, async () => {
        const { page, bag, state } = await bagAndGear(wrap);
        const [uses, sounds] = [record(page, 'gz-use'), record(page, 'gz-navigate')];
        const press = await connect();
        page.querySelector('gz-menu')?.show();
        await settled(page);
        if (wrap !== inMenu) bag.focus();
        await press('west right south north right');
        expect(textOf(part(bag, 'name'))).to.equal('Sword');
        await press('south right south');
        expect(state()).to.equal('potion:2 potion:3 - potion:8 - - | sword:1');
        expect(uses.map(({ item, slot }) => [item, slot])).to.eql([['potion', 1]]);
        expect(sounds.map(({ intent }) => intent)).not.to.include('denied');
      });
    }

    it('keeps holding a refused stack, and Back puts it back before it closes the menu', async () => {
      const { page, bag, state } = await bagAndGear(inMenu);
      const [menu, sounds] = [page.querySelector('gz-menu'), record(page, 'gz-navigate')];
      const press = await connect();
      menu.show();
      await settled(page);
      await press('south right right right south');
      expect([isHolding(bag), sounds.at(-1).intent]).to.eql([true, 'denied']);
      await press('east');
      expect([isHolding(bag), menu.open, state()]).to.eql([false, true, AT_FIRST]);
      await press('east');
      expect(menu.open).to.equal(false);
    });

    it('blocks the game while it has the focus, and Back returns to the game unseen', async () => {
      const { page, bag } = await bagAndGear(inGame);
      const { inputMap } = page.firstElementChild;
      const press = await connect();
      bag.focus();
      await press('south east');
      expect(inputMap.blocked).to.equal(true);
      await press('east');
      inputMap.advance(1 / 60);
      expect([inputMap.blocked, inputMap.pressed('jump'), inputMap.pressed('dodge')]).to.eql([false, false, false]);
    });
  });
}

describe('<gz-inventory> and the focus', () => {
  it('frees the game when it is hidden with the focus in it', async () => {
    const { page, bag } = await bagAndGear(inGame);
    const { inputMap } = page.firstElementChild;
    bag.focus();
    expect(inputMap.blocked).to.equal(true);
    await keyboard.press('ArrowRight');
    bag.hidden = true;
    await until(() => !inputMap.blocked);
  });

  it('puts a stack back when the focus leaves, or its menu closes', async () => {
    const alone = await bagAndGear((markup) => `<button>Other</button>${markup}`);
    alone.bag.focus();
    await keyboard.press('Enter', 'Shift+Tab');
    expect([focused().textContent, isHolding(alone.bag)]).to.eql(['Other', false]);

    const { page, bag } = await bagAndGear(inMenu);
    page.querySelector('gz-menu').show();
    await settled(page);
    await keyboard.press('Enter');
    expect(isHolding(bag)).to.equal(true);
    page.querySelector('gz-menu').close();
    await until(() => !isHolding(bag));
  });

  it('drags in a menu, where Escape cancels the drag and leaves the menu open', async () => {
    const { page, slots, weapon, state } = await bagAndGear(inMenu);
    const menu = page.querySelector('gz-menu');
    menu.show();
    await settled(page);
    await until(() => menu.shadowRoot.getAnimations().every(({ playState }) => playState !== 'running'));
    await mouse.hold(slots[0], slots[1]);
    await keyboard.press('Escape');
    await mouse.up();
    await mouse.drag(slots[2], weapon);
    expect([menu.open, state()]).to.eql([true, 'potion:5 - - potion:8 - - | sword:1']);
    expect(weapon.matches(':focus'), 'the highlight goes with the stack').to.equal(true);
  });
});

describe('a hotbar', () => {
  async function hotbarPage(wrap = inGame) {
    const page = await mount(
      wrap('<gz-inventory hotbar></gz-inventory><input /><gz-menu><button>Go</button></gz-menu>'),
    );
    const hotbar = page.querySelector('gz-inventory');
    await Object.assign(hotbar, { inventory: bagOf('sword:1 potion:5 - - - - - - - axe:1') }).ready;
    const chosen = [];
    hotbar.addEventListener('change', () => chosen.push(hotbar.selected));
    return { page, hotbar, chosen };
  }

  it('is one row, and selects by digits, shoulders and clicks while the game goes on', async () => {
    const { page, hotbar, chosen } = await hotbarPage();
    const slots = slotsOf(hotbar);
    await keyboard.press('Digit2', 'Digit2', 'Digit0');
    await (await plugPad()).tap('rightShoulder', 'leftShoulder');
    await mouse.click(slots[1]);
    expect([chosen, page.inputMap.blocked, slots[9].offsetTop]).to.eql([[1, 9, 0, 9, 1], false, slots[0].offsetTop]);
    expect([slots.indexOf(part(hotbar, 'slot-selected')), textOf(part(hotbar, 'name'))]).to.eql([1, 'Potion ×5']);
  });

  it('rests while it is hidden, a text is typed or a menu is open', async () => {
    const { page, hotbar, chosen } = await hotbarPage((markup) => `<div>${markup}</div>`);
    hotbar.hidden = true;
    await keyboard.press('Digit2');
    hotbar.hidden = false;
    await mouse.click(page.querySelector('input'));
    await keyboard.press('Digit3');
    page.querySelector('gz-menu').show();
    await settled(page);
    await keyboard.press('Digit4');
    expect(chosen).to.eql([]);
  });
});
