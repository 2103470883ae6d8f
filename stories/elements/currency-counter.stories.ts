import { example, playground } from '../element-page/examples.js';

export default {
  id: 'elements-gz-currency-counter',
  title: 'Game UI/Elements/gz-currency-counter',
  component: 'gz-currency-counter',
  tags: ['autodocs', '!dev'],
  parameters: {
    seeAlso: {
      'A shop': 'game-ui-currency--overview',
      'Tune the effect': 'game-ui-currency--tune-the-effect',
      'Loot from a game': 'game-ui-currency--loot',
    },
  },
};

export const Playground = playground(
  'gz-currency-counter',
  /* HTML */ `<gz-currency-counter currency="gold" value="12480"></gz-currency-counter>`,
);

/** Coins fly from what was pressed. `effect` is `burst`, `fountain`, `stream` or `none`. */
export const Coins = example(
  /* HTML */ `<gz-wallet balances="gold:0"
    ><gz-currency-counter effect="fountain"></gz-currency-counter>
    <p style="margin-top: 120px; text-align: center">
      <gz-buy-button reward="gold:500">Collect</gz-buy-button>
    </p></gz-wallet
  >`,
);

/** The digits follow `lang`, and `font-size` scales the whole counter. */
export const Formats = example(
  /* HTML */ `<gz-currency-counter value="999999" notation="compact"></gz-currency-counter>
    <gz-currency-counter value="1999" decimals="2" currency="credits"></gz-currency-counter>
    <gz-currency-counter value="120" pad="6"></gz-currency-counter>
    <gz-currency-counter value="1248000" currency="gems" lang="de" style="font-size: 24px"></gz-currency-counter>`,
);

/** The `icon` slot takes the place of the coin. */
export const YourOwnIcon = example(
  /* HTML */ `<gz-currency-counter currency="potions" value="3"
    ><img slot="icon" src="assets/potion.png" alt="" style="image-rendering: pixelated"
  /></gz-currency-counter>`,
);
