import { defineStrings } from '../../../core/strings.js';

export const strings = defineStrings({
  section: 'inventory',
  en: {
    inventory: 'Inventory',
    hotbar: 'Hotbar',
    noInventory: 'No items',
    emptySlot: 'Empty slot',
    unknownItem: 'Unknown item',
    move: 'Move',
    split: 'Split',
    use: 'Use',
    putDown: 'Put down',
    putBack: 'Put back',
    taggedSlot: (tag: string) => `Empty ${tag} slot`,
    slotsUsed: (used: string, size: string) => `${used} of ${size} slots used`,
    pickedUp: (stack: string) => `Picked up ${stack}`,
    moved: (stack: string) => `Moved ${stack}`,
    returned: (stack: string) => `Put back ${stack}`,
    refused: (stack: string) => `${stack} does not fit here`,
  },
});
