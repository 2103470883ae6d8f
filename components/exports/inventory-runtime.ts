export { Inventory, type InventoryMoveOptions } from '../game/menus/inventory/model/inventory.js';
export type {
  InventoryItem,
  InventoryOptions,
  InventoryStack,
  SavedInventory,
} from '../game/menus/inventory/model/read-inventory.js';
