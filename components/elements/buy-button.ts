import { GzBuyButton } from '../currency/buy-button.js';
import { define } from '../foundation/define.js';

define('gz-buy-button', GzBuyButton);

export { GzBuyButton };

declare global {
  interface HTMLElementTagNameMap {
    'gz-buy-button': GzBuyButton;
  }
}
