import { Wallet } from '../../../components/index.js';

const models = [{ property: 'wallet', provider: 'gz-wallet', create: () => new Wallet() }];
const lastingWallet = new Wallet({ gold: 5 });

export const subjects = [
  { tag: 'gz-wallet', properties: { balances: 'gold:5' }, models, wrapper: true },
  { tag: 'gz-currency-counter', properties: { value: 5 }, models, lasting: () => ({ wallet: lastingWallet }) },
  { tag: 'gz-buy-button', properties: { reward: 'gold:5', textContent: 'Claim' }, models },
  { tag: 'gz-shop-item', scrolls: true, properties: { heading: 'Pouch', badge: 'New', reward: 'gold:500' }, models },
];
