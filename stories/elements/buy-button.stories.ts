import { example, playground } from '../element-page/examples.js';

export default {
  id: 'elements-gz-buy-button',
  title: 'Game UI/Elements/gz-buy-button',
  component: 'gz-buy-button',
  tags: ['autodocs', '!dev'],
  parameters: {
    seeAlso: { 'A shop': 'game-ui-currency--overview', 'The server decides': 'game-ui-currency--the-server-decides' },
  },
};

export const Playground = playground(
  'gz-buy-button',
  /* HTML */ `<gz-wallet balances="gold:120 gems:30"
    ><gz-currency-counter currency="gold"></gz-currency-counter>
    <gz-currency-counter currency="gems"></gz-currency-counter>
    <p><gz-buy-button cost="gems:10" reward="gold:500">Buy</gz-buy-button></p></gz-wallet
  >`,
);

/** With no `cost` it claims a reward, and with `once` only once. */
export const ClaimOnce = example(
  /* HTML */ `<gz-wallet balances="gold:0"
    ><gz-currency-counter currency="gold"></gz-currency-counter>
    <gz-buy-button once item="daily" reward="gold:250"></gz-buy-button
  ></gz-wallet>`,
);

/** A press on an offer that is too dear says what is missing. */
export const WhenItCannotSell = example(
  /* HTML */ `<gz-wallet balances="gems:5"
    ><gz-buy-button cost="gems:50"></gz-buy-button>
    <gz-buy-button cost="gems:1" sold-out></gz-buy-button>
    <gz-buy-button cost="gems:1" disabled></gz-buy-button
  ></gz-wallet>`,
);
