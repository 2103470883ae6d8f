import { Inventory } from '../../../../components/runtime.js';

export const items = {
  potion: { name: 'Potion', description: 'Heals 20.', stack: 10 },
  arrow: { name: 'Arrow', stack: 30, tags: ['ammo'] },
  sword: { name: 'Sword', tags: ['weapon'] },
  axe: { name: 'Axe', tags: ['weapon'] },
};

/** An inventory from a text such as "potion:5 - sword:1", where a dash is an empty slot. */
export function bagOf(text, options = {}) {
  const slots = text.split(' ').map((word) => {
    const [item, count] = word.split(':');
    return word === '-' ? null : { item, count: Number(count) };
  });
  return new Inventory({ size: slots.length, items, slots, ...options });
}

/** The inverse of `bagOf`. */
export const contents = (bag) => bag.slots.map((stack) => (stack ? `${stack.item}:${stack.count}` : '-')).join(' ');
