import { GzWallet } from '../currency/wallet.js';
import { define } from '../foundation/define.js';

define('gz-wallet', GzWallet);

export { GzWallet };
export { GzPurchaseEvent, GzPurchaseFailedEvent } from '../currency/events.js';
export { persistWallet } from '../currency/saving/persist-wallet.js';

declare global {
  interface HTMLElementTagNameMap {
    'gz-wallet': GzWallet;
  }
}
