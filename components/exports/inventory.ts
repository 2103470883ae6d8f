export { GzInventory } from '../elements/inventory.js';
export { GzUseEvent } from '../game/menus/inventory/events.js';
