import { GzWallet } from '../game/currency/wallet.js';
import { define } from '../core/define.js';

define('gz-wallet', GzWallet);

export { GzWallet };
export { GzPurchaseEvent, GzPurchaseFailedEvent } from '../game/currency/events.js';
export { persistWallet } from '../game/currency/saving/persist-wallet.js';

declare global {
  interface HTMLElementTagNameMap {
    'gz-wallet': GzWallet;
  }
}
