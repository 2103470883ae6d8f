import { example, playground } from '../element-page/examples.js';

export default {
  id: 'elements-gz-skin',
  title: 'Game UI/Elements/gz-skin',
  component: 'gz-skin',
  tags: ['autodocs', '!dev'],
  parameters: { seeAlso: { 'One HUD in every look': 'showcase--hud-looks', 'The menus of a game': 'showcase--menus' } },
};

const shop = /* HTML */ `<gz-wallet balances="gold:120 gems:30">
  <p>
    <gz-currency-counter><gz-sprite slot="icon" src="assets/coin.json#spin"></gz-sprite></gz-currency-counter>
    <gz-currency-counter currency="gems"></gz-currency-counter>
  </p>
  <gz-shop-item heading="Pouch" cost="gems:10" reward="gold:500"></gz-shop-item>
  <gz-shop-item heading="Potion" cost="gold:400" reward="potion:1"
    ><gz-sprite slot="picture" src="assets/ui.json#potion"></gz-sprite
  ></gz-shop-item>
</gz-wallet>`;

export const Playground = playground('gz-skin', /* HTML */ `<gz-skin src="assets/ui.json">${shop}</gz-skin>`);

/** `map` takes a piece from a slice of another name. The text turns dark on light art. */
export const OtherNames = example(/* HTML */ `<gz-skin src="assets/ui.json" map="panel:paper">${shop}</gz-skin>`);
