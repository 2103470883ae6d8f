import { create, place } from '../../../contract/place.js';
import { shown } from '../../../manifest/tour-steps.js';
import { plugPad, unplugPads } from '../../../support/gamepad.js';
import { afterTest } from '../../../support/page.js';
import { keyboard } from '../../../support/user.js';
import { bagOf } from './bags.js';

export const tours = {
  async 'an inventory with a stack in the hand, and a hotbar'() {
    afterTest(unplugPads);
    const bag = await place(
      create('gz-inventory', { inventory: bagOf('potion:5 - -', { accepts: [null, 'weapon'] }) }),
    );
    const hotbar = await place(create('gz-inventory', { inventory: bagOf('sword:1 -'), hotbar: true }));
    bag.focus();
    await keyboard.press('Enter');
    for (const name of ['key', 'slot-target', 'slot-refusing']) await shown(bag, name);
    await shown(hotbar, 'digit');
    await (await plugPad()).tap('east');
    await shown(bag, 'pad-button');
    await keyboard.press('Escape');
    bag.columns = 0;
    await shown(bag, 'error');
  },
};
