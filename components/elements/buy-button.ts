import { GzBuyButton } from '../game/currency/shop/buy-button.js';
import { define } from '../core/define.js';

define('gz-buy-button', GzBuyButton);

export { GzBuyButton };

declare global {
  interface HTMLElementTagNameMap {
    'gz-buy-button': GzBuyButton;
  }
}
