import { it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { Hand } from '../../../../components/game/menus/inventory/model/hand.js';
import { Inventory } from '../../../../components/runtime.js';
import { holds } from '../../../support/property.js';
import { holdsAccepting } from '../../accepting.js';
import { items } from './bags.js';

const ids = Object.keys(items);
const SIZE = 4;

/** The second inventory has smaller stacks, so that a swap can be too large for one side only. */
const catalogs = [items, { ...items, potion: { stack: 3 }, arrow: { stack: 12, tags: ['ammo'] } }];

const side = fc.nat(1);
const slot = fc.nat(SIZE - 1);
const step = fc.record({
  type: fc.constantFrom('add', 'add', 'remove', 'move', 'move', 'pickUp', 'pickUp', 'putDown', 'putBack', 'reload'),
  item: fc.constantFrom(...ids),
  count: fc.nat(14),
  isPart: fc.boolean(),
  side,
  otherSide: side,
  from: slot,
  to: slot,
});
const tags = fc.array(fc.constantFrom(null, null, null, 'weapon', 'ammo'), { minLength: SIZE, maxLength: SIZE });

it('no adds, moves, splits, swaps and drags across two inventories make or lose an item, or break a slot', () => {
  const seen = { add: 0, remove: 0, move: 0, putDown: 0, cancelled: 0, swaps: 0 };
  const property = fc.property(fc.tuple(tags, tags), fc.array(step, { minLength: 40 }), (accepts, steps) => {
    const open = (at, slots?) => new Inventory({ size: SIZE, items: catalogs[at], accepts: accepts[at], slots });
    const bags = [open(0), open(1)];
    const hand = new Hand();
    const totals = Object.fromEntries(ids.map((id) => [id, 0]));
    const counted = () => Object.fromEntries(ids.map((id) => [id, bags[0].count(id) + bags[1].count(id)]));

    for (const { type, item, count, isPart, side, otherSide, from, to } of steps) {
      const [bag, into] = [bags[side], bags[otherSide]];
      const before = JSON.stringify(bags);
      const displaced = into.slots[to];
      let hasChanged = false;
      if (type === 'add') {
        const added = count - bag.add(item, count);
        totals[item] += added;
        hasChanged = added > 0;
      } else if (type === 'remove') {
        hasChanged = bag.remove(item, count) && count > 0;
        if (hasChanged) totals[item] -= count;
      } else if (type === 'move') hasChanged = bag.move(from, to, { into, count: isPart ? count : undefined });
      else if (type === 'pickUp') hand.pickUp({ inventory: bag, slot: from }, isPart);
      else if (type === 'putDown') hasChanged = hand.putDown({ inventory: into, slot: to });
      else if (type === 'putBack') {
        if (hand.held) seen.cancelled++;
        hand.putBack();
      } else expect(open(side, JSON.parse(JSON.stringify(bag)).slots).slots).to.eql(bag.slots);

      if (hasChanged) seen[type]++;
      if (type === 'move' && displaced && displaced.item !== into.slots[to].item) seen.swaps++;
      expect(JSON.stringify(bags) !== before, `${type} says whether it changed anything`).to.equal(hasChanged);
      expect(counted()).to.eql(totals);
      bags.forEach(({ slots }, at) =>
        slots.forEach((stack, index) => {
          if (!stack) return;
          const { stack: limit = 1, tags = [] } = catalogs[at][stack.item];
          expect(stack.count).to.be.within(1, limit);
          if (accepts[at][index]) expect(tags).to.include(accepts[at][index]);
        }),
      );
      const { held } = hand;
      if (held)
        expect(held.inventory.slots[held.slot]).to.satisfy((is) => is.item === held.item && is.count >= held.count);
    }
  });
  holds(property);
  for (const [what, times] of Object.entries(seen)) expect(times, what).to.be.above(30);
});

it('a damaged save opens whole, or is refused with the place of the damage', async () => {
  const stack = fc.record({ item: fc.constantFrom(...ids, '__proto__'), count: fc.integer({ min: 1, max: 99 }) });
  const damaged = fc.oneof(fc.jsonValue(), fc.record({ item: fc.jsonValue(), count: fc.jsonValue() }));
  const save = fc.array(fc.oneof({ arbitrary: fc.option(stack), weight: 6 }, damaged), { minLength: 3, maxLength: 6 });
  await holdsAccepting(40, (accept) =>
    fc.property(save, (slots) => {
      let bag;
      try {
        bag = new Inventory({ size: 3, items, slots });
      } catch (error) {
        return void expect(error.message).to.match(/saved slot \d must/);
      }
      accept();
      expect(JSON.stringify(bag.slots)).to.equal(JSON.stringify(slots));
    }),
  );
});
