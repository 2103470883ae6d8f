import { GzShopItem } from '../currency/shop-item.js';
import { define } from '../foundation/define.js';

define('gz-shop-item', GzShopItem);

export { GzShopItem };

declare global {
  interface HTMLElementTagNameMap {
    'gz-shop-item': GzShopItem;
  }
}
