import { example, playground } from '../element-page/examples.js';
import { inFrame } from '../element-page/menu-frame.js';

export default {
  id: 'elements-gz-menu',
  title: 'Game UI/Elements/gz-menu',
  component: 'gz-menu',
  tags: ['autodocs', '!dev'],
  parameters: { seeAlso: { 'The menus of a game': 'showcase--menus' } },
};

export const Playground = playground(
  'gz-menu',
  inFrame(
    /* HTML */ `<gz-button opens="pause">Pause</gz-button>
      <gz-menu id="pause" heading="Paused"
        ><gz-button closes>Resume</gz-button><gz-button opens="options">Options</gz-button
        ><gz-button disabled>Load game</gz-button></gz-menu
      >
      <gz-menu id="options" heading="Options"
        ><gz-slider label="Music" unit="%" value="70"></gz-slider><gz-toggle label="Screen shake" checked></gz-toggle
      ></gz-menu>`,
  ),
);

/** Shop cards work by gamepad as they are. */
export const AShop = example(
  inFrame(
    /* HTML */ `<gz-wallet balances="gems:60"
      ><gz-button opens="shop">Shop</gz-button>
      <gz-menu id="shop" heading="Shop"
        ><gz-currency-counter slot="header" currency="gems"></gz-currency-counter>
        <div style="display: flex; flex-wrap: wrap; justify-content: center; gap: 1em; width: 26em; max-width: 100%">
          <gz-shop-item heading="Pouch" cost="gems:10" reward="gold:500"></gz-shop-item
          ><gz-shop-item heading="Vault" cost="gems:120" reward="gold:8000"></gz-shop-item></div></gz-menu
    ></gz-wallet>`,
  ),
);
