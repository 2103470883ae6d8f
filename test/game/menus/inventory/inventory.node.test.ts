import { describe, it, mock } from 'node:test';
import { expect } from 'chai';
import { Inventory } from '../../../../components/runtime.js';
import { bagOf, contents, items } from './bags.js';

describe('an inventory', () => {
  it('adds what fits, and returns the rest', () => {
    const bag = new Inventory({ size: 3, items });
    expect([bag.add('potion', 25), contents(bag)]).to.eql([0, 'potion:10 potion:10 potion:5']);
    expect([bag.add('potion', 10), bag.count('potion')]).to.eql([5, 30]);
  });

  it('fills stacks before empty slots, and passes over slots with another tag', () => {
    const bag = bagOf('- - potion:8 -', { accepts: ['weapon'] });
    expect([bag.add('potion', 3), bag.add('sword', 3)]).to.eql([0, 1]);
    expect(contents(bag)).to.equal('sword:1 potion:1 potion:10 sword:1');
  });

  it('removes all or nothing', () => {
    const bag = bagOf('potion:10 sword:1 potion:2');
    expect([bag.remove('potion', 13), bag.count('potion')]).to.eql([false, 12]);
    expect([bag.remove('potion', 3), contents(bag)]).to.eql([true, 'potion:9 sword:1 -']);
  });

  for (const [what, before, options, after] of [
    ['moves', 'potion:5 -', {}, '- potion:5'],
    ['merges as many as fit', 'potion:5 potion:8', {}, 'potion:3 potion:10'],
    ['splits', 'potion:5 -', { count: 2 }, 'potion:3 potion:2'],
    ['moves as many as there are', 'potion:5 -', { count: 9 }, '- potion:5'],
    ['swaps', 'potion:5 sword:1', {}, 'sword:1 potion:5'],
    ['swaps no part of a stack', 'potion:5 sword:1', { count: 2 }],
    ['moves nothing onto a full stack', 'potion:5 potion:10', {}],
    ['moves nothing from an empty slot', '- potion:5', {}],
    ['moves nothing for a count of 0', 'potion:5 -', { count: 0 }],
    ['takes a stack that was saved too large apart', 'potion:25 -', {}, 'potion:15 potion:10'],
    ['moves a saved item that is no longer listed', 'relic:4 -', {}, '- relic:4'],
  ]) {
    it(what, () => {
      const bag = bagOf(before);
      expect([bag.move(0, 1, options), contents(bag)]).to.eql([Boolean(after), after ?? before]);
    });
  }

  it('holds both sides of a swap to their tags', () => {
    const [bag, gear] = [bagOf('potion:5 axe:1'), bagOf('sword:1', { accepts: ['weapon'] })];
    expect([bag.move(0, 0, { into: gear }), gear.move(0, 0, { into: bag })]).to.eql([false, false]);
    expect([bag.move(1, 0, { into: gear }), contents(bag), contents(gear)]).to.eql([true, 'potion:5 sword:1', 'axe:1']);
  });

  it('takes no item that only the other inventory lists, but takes one that neither lists', () => {
    const [bag, rack] = [bagOf('potion:5 relic:2'), bagOf('-', { items: { sword: {} } })];
    expect([bag.move(0, 0, { into: rack }), bag.move(1, 0, { into: rack })]).to.eql([false, true]);
    expect([rack.remove('relic', 2), rack.count('relic')]).to.eql([true, 0]);
  });

  it('tells subscribers once for each change, after both inventories have changed', () => {
    const [bag, chest] = [bagOf('potion:5 -'), bagOf('-')];
    const seen = [];
    const stop = bag.subscribe(() => seen.push(`${contents(bag)} | ${contents(chest)}`));
    bag.move(0, 1);
    bag.move(1, 0, { into: chest });
    bag.add('potion', 0);
    bag.remove('potion', 1);
    stop();
    bag.add('sword');
    expect(seen).to.eql(['- potion:5 | -', '- - | potion:5']);
  });

  it("reports a subscriber's error as uncaught, and still tells the other inventory", () => {
    const [bag, chest] = [bagOf('potion:5'), bagOf('-')];
    const later = mock.method(globalThis, 'queueMicrotask', () => {});
    const listener = mock.fn();
    bag.subscribe(() => JSON.parse('{'));
    chest.subscribe(listener);
    const hasMoved = bag.move(0, 0, { into: chest });
    later.mock.restore();
    expect([hasMoved, listener.mock.callCount()]).to.eql([true, 1]);
    expect(later.mock.calls[0].arguments[0]).to.throw(SyntaxError);
  });

  it('cannot be changed through its slots, its save or the save that it was made from', () => {
    const slots = [{ item: 'potion', count: 5 }];
    const bag = new Inventory({ size: 1, items, slots });
    slots[0].count = 99;
    bag.toJSON().slots[0].count = 99;
    expect(() => (bag.slots[0].count = 99)).to.throw(TypeError);
    expect(contents(bag)).to.equal('potion:5');
  });

  it('keeps an endless stack exact', () => {
    const bag = new Inventory({ size: 1000, items: { gold: { stack: Infinity } } });
    expect([bag.add('gold', 1e15 + 7), bag.count('gold')]).to.eql([7, 1e15]);
  });
});

describe('bad input to an inventory', () => {
  for (const [call, message] of [
    [(bag) => bag.add('potion', -1), 'The count must be a whole number of 0 or more, but is -1.'],
    [(bag) => bag.remove('potion', 1.5), 'The count must be a whole number of 0 or more, but is 1.5.'],
    [(bag) => bag.move(0, 1, { count: NaN }), 'The count must be a whole number of 0 or more, but is NaN.'],
    [(bag) => bag.add('potion', '2'), 'but is "2".'],
    [(bag) => bag.add('potoin'), 'There is no item "potoin". Correct the id, or add it to the option "items".'],
    [(bag) => bag.remove('constructor'), 'There is no item "constructor".'],
    [(bag) => bag.count('potoin'), 'There is no item "potoin".'],
    [(bag) => bag.add('relic'), 'There is no item "relic".'],
    [(bag) => bag.move(3, 0), 'The slot to move from must be a whole number from 0 to 2, but is 3.'],
    [(bag) => bag.move(0, -1), 'The slot to move to must be a whole number from 0 to 2, but is -1.'],
    [(bag) => bag.move(0, 1, { into: bagOf('-') }), 'The slot to move to must be a whole number from 0 to 0'],
    [(bag) => bag.move(0, 1, { into: {} }), 'The option "into" must be an Inventory, but is an object.'],
    [(bag) => bag.move(0, 1, 2), 'The options of a move must be an object, but is 2.'],
  ]) {
    it(`changes nothing, and says: ${message}`, () => {
      const bag = bagOf('potion:5 - relic:1');
      expect(() => call(bag)).to.throw(message);
      expect(contents(bag)).to.equal('potion:5 - relic:1');
    });
  }

  for (const [options, message] of [
    [{ size: 1001 }, 'The option "size" must be a whole number from 0 to 1000, but is 1001.'],
    [{ items: undefined }, 'The option "items" must be an object'],
    [{ items: { a: 5 } }, 'The item "a" must be an object, but is 5.'],
    [{ items: { a: { stack: 0 } } }, 'The stack of the item "a" must be a whole number of 1 or more, but is 0.'],
    [{ items: { a: { tags: 'hat' } } }, 'The tags of the item "a" must be a list of strings, but is "hat".'],
    [{ items: { a: { name: {} } } }, 'The name of the item "a" must be a string'],
    [{ accepts: 'hat' }, 'The option "accepts" must be a list of tags and nulls'],
    [{ accepts: [null, null, 'hat'] }, 'The length of "accepts" must be a whole number from 0 to 2, but is 3.'],
    [{ slots: '[]' }, 'The option "slots" must be the list of slots from a save, but is "[]".'],
    [{ format: 'gizmokit/inventory' }, 'The option "slots" must be the list of slots from a save'],
    [{ slots: [null, 7] }, 'The saved slot 1 must be an object or null, but is 7.'],
    [{ slots: [{ count: 1 }] }, 'The item of the saved slot 0 must be a string, but is undefined.'],
    [{ slots: [{ item: 'potion', count: -2 }] }, 'The count of the saved slot 0 must be a whole number of 1 or more'],
    [{ slots: Array(1001).fill(null) }, 'The number of saved slots must be a whole number from 0 to 1000'],
    [{ format: 'gizmokit/wallet', slots: [] }, 'The format is "gizmokit/wallet", not "gizmokit/inventory".'],
    [{ version: 2, slots: [] }, 'is version 2, and this Gizmokit reads up to version 1.'],
  ]) {
    it(`is refused: ${message}`, () => {
      expect(() => new Inventory({ size: 2, items, ...options })).to.throw(message);
    });
  }
});
