import { GzCurrencyCounter } from '../game/currency/counter/currency-counter.js';
import { define } from '../core/define.js';

define('gz-currency-counter', GzCurrencyCounter);

export { GzCurrencyCounter };
export { GzCoinArriveEvent, GzSettleEvent } from '../game/currency/counter/counter-events.js';

declare global {
  interface HTMLElementTagNameMap {
    'gz-currency-counter': GzCurrencyCounter;
  }
}
