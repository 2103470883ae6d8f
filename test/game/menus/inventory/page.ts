import '../../../../components/elements/input.js';
import '../../../../components/elements/inventory.js';
import { findAll, mount, settled } from '../../../support/page.js';
import { bagOf, contents } from './bags.js';

export const slotsOf = (element) => findAll(element, '[part~=slot]');

/** A bag of two rows, and beside it equipment with one slot for a weapon. `wrap` puts markup around them. */
export async function bagAndGear(wrap = (markup) => markup) {
  const page = await mount(
    `<div>${wrap(`<div style="display: flex; gap: 12px; align-items: start">
      <gz-inventory columns="3"></gz-inventory><gz-inventory columns="1"></gz-inventory>
    </div>`)}</div>`,
  );
  const [bag, gear] = page.querySelectorAll('gz-inventory');
  bag.inventory = bagOf('potion:5 - sword:1 potion:8 - -');
  gear.inventory = bagOf('-', { accepts: ['weapon'] });
  await settled(page);
  const state = () => `${contents(bag.inventory)} | ${contents(gear.inventory)}`;
  return { page, bag, gear, slots: slotsOf(bag), weapon: slotsOf(gear)[0], state };
}

export const AT_FIRST = 'potion:5 - sword:1 potion:8 - - | -';

export const isHolding = (element) => element.matches(':state(holding)');

/** Puts markup under a `<gz-input>` whose game jumps on accept and pauses on back. */
export const inGame = (markup) =>
  `<gz-input value='{ "actions": {
    "jump": { "type": "button", "bindings": ["Space", "pad:south"] },
    "dodge": { "type": "button", "bindings": ["Escape", "pad:east"] } } }'>${markup}</gz-input>`;
