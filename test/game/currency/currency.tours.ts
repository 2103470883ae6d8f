import { html } from 'lit';
import { Wallet } from '../../../components/index.js';
import { create, place } from '../../contract/place.js';
import { press, shown } from '../../manifest/tour-steps.js';
import { mount } from '../../support/page.js';
import { holdTimers } from '../../support/time.js';
import { offset } from '../../support/user.js';

export const tours = {
  async 'offers that are too dear, that wait for a server, and that pay out'() {
    holdTimers();
    for (const [tag, button] of Object.entries({ 'gz-buy-button': 'base', 'gz-shop-item': 'button' })) {
      const wallet = new Wallet({ gems: 1 }, { confirm: () => new Promise(() => {}) });
      const offer = await place(create(tag, { wallet, cost: 'gems:2' }));
      await press(offer, button);
      await shown(offer, 'message');
      offer.cost = 'gems:1';
      await press(offer, button);
      await shown(offer, 'spinner');
    }
    const counter = await mount(html`<gz-currency-counter value="0"></gz-currency-counter>`);
    counter.collect(5, offset(counter, 200, 100));
    await shown(counter, 'float');
  },
};
