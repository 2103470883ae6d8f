import { bagOf } from './bags.js';

const inventory = bagOf('potion:5 sword:1 - relic:2 - - arrow:30 - - -', { accepts: [null, null, 'weapon'] });

export const subjects = [
  { tag: 'gz-inventory', properties: { inventory, heading: 'Bag' }, scrolls: true, lasting: () => ({ inventory }) },
];
