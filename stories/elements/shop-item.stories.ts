import { example, playground } from '../element-page/examples.js';

export default {
  id: 'elements-gz-shop-item',
  title: 'Game UI/Elements/gz-shop-item',
  component: 'gz-shop-item',
  tags: ['autodocs', '!dev'],
  parameters: { seeAlso: { 'A shop': 'game-ui-currency--overview' } },
};

export const Playground = playground(
  'gz-shop-item',
  /* HTML */ `<gz-wallet balances="gold:120 gems:130"
    ><gz-currency-counter currency="gold"></gz-currency-counter>
    <gz-currency-counter currency="gems"></gz-currency-counter>
    <p><gz-shop-item heading="Sack" badge="Best value" cost="gems:50" reward="gold:3000"></gz-shop-item></p
  ></gz-wallet>`,
);

/** `image` replaces the heap, the content is a description, and a token recolours the card. */
export const PicturesAndColours = example(
  /* HTML */ `<gz-wallet balances="gems:60"
    ><gz-shop-item
      heading="Chest"
      image="assets/chest.png"
      cost="gems:20"
      reward="gold:2500 keys:3"
      style="--gz-color-card: #2857b8"
      >Found in the alley.</gz-shop-item
    >
    <gz-shop-item heading="Barrel" image="assets/barrel.png" cost="gems:5" reward="gold:300" sold-out></gz-shop-item
  ></gz-wallet>`,
);
