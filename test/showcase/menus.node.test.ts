// The showcase's two other pages, in Chromium.
import { after, afterEach, before, describe, it } from 'node:test';
import { expect } from 'chai';
import { walkMenus } from './menus-walk.js';
import { keyboardPlayer, padPlayer, touchPlayer } from './players.js';
import { openShowcase, PHONE } from './showcase-page.js';

describe('the showcase of game UI', () => {
  let showcase, page;
  before(async () => ({ page } = showcase = await openShowcase()));
  after(() => showcase.close());
  afterEach(async () => {
    await showcase.read('localStorage.clear()');
    expect(showcase.complaints.splice(0)).to.eql([]);
  });

  const ASKS = 'gz-keybinds >>>> [part=question]';
  const rebindsWith = (player, column, control) => async (row) => {
    await player.choose(`${row} [part=binding][aria-label*=${column} i]`);
    await page.waitForSelector(ASKS);
    await player.act(control);
    await page.waitForSelector(ASKS, { hidden: true });
    return () => player.act(control);
  };

  it('leads through every menu by gamepad alone', async () => {
    await showcase.visit('menus/index.html');
    await showcase.plugPad();
    const player = padPlayer(page);
    await walkMenus(showcase, player, rebindsWith(player, 'gamepad', 'leftTrigger'));
  });

  it('leads through every menu by keyboard alone', async () => {
    await showcase.visit('menus/index.html');
    const player = keyboardPlayer(page);
    await walkMenus(showcase, player, rebindsWith(player, 'keyboard', 'q'));
  });

  it('leads through every menu by touch alone, on a phone', async () => {
    await showcase.visit('menus/index.html', PHONE);
    const player = touchPlayer(page);
    // A finger has no key to give, so all it needs is a way out of the question.
    await walkMenus(showcase, player, async (row) => {
      await player.choose(`${row} [part=binding]`);
      await player.choose(ASKS);
      await page.waitForSelector(ASKS, { hidden: true });
      return () => player.act('bag');
    });
  });

  it('shows one HUD in five looks, each on a desktop and on a phone', async () => {
    await showcase.visit('looks/index.html');
    const looks = await showcase.read(`[...document.querySelectorAll('[label=Armour]')].map((meter) => {
      const { background, borderImageSource, boxShadow } = getComputedStyle(meter.shadowRoot.querySelector('[part=base]'));
      return background + borderImageSource + boxShadow;
    })`);
    const desktops = looks.filter((_, index) => index % 2 === 0);
    expect([looks.length, new Set(desktops).size]).to.eql([10, 5]);
  });
});
