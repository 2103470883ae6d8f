import { GzCurrencyCounter } from '../currency/currency-counter.js';
import { define } from '../foundation/define.js';

define('gz-currency-counter', GzCurrencyCounter);

export { GzCurrencyCounter };
export { GzCoinArriveEvent, GzSettleEvent } from '../currency/counter-events.js';

declare global {
  interface HTMLElementTagNameMap {
    'gz-currency-counter': GzCurrencyCounter;
  }
}
