import { example, playground } from '../element-page/examples.js';

export default {
  id: 'elements-gz-sprite',
  title: 'Game UI/Elements/gz-sprite',
  component: 'gz-sprite',
  tags: ['autodocs', '!dev'],
  parameters: { seeAlso: { 'One HUD in every look': 'showcase--hud-looks', 'The menus of a game': 'showcase--menus' } },
};

export const Playground = playground(
  'gz-sprite',
  /* HTML */ `<gz-sprite src="assets/ui.json#potion" alt="Potion" style="width: 96px"></gz-sprite>`,
);

/** The name of a clip plays that clip in a loop. */
export const Clips = example(
  /* HTML */ `<gz-sprite src="assets/hero.json#walk" style="height: 192px"></gz-sprite>
    <gz-sprite src="assets/coin.json#spin" style="height: 56px"></gz-sprite>`,
);

/** In a counter's `icon` slot it is also the icon of prices, and the coin that flies. */
export const AsTheCoin = example(
  /* HTML */ `<gz-wallet balances="gold:0"
    ><gz-currency-counter><gz-sprite slot="icon" src="assets/coin.json#spin"></gz-sprite></gz-currency-counter>
    <p><gz-buy-button reward="gold:250"></gz-buy-button></p
  ></gz-wallet>`,
);
