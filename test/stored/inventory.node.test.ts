import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { Inventory } from '../../components/runtime.js';

const stored = JSON.parse(readFileSync('test/stored/inventory-1.json', 'utf8'));

describe('a stored inventory of version 1', () => {
  it('opens whole, and saves unchanged', () => {
    const items = { sword: {}, potion: { stack: 10 }, 물약: { stack: 5 } };
    const bag = new Inventory({ size: 4, items, slots: stored.slots });
    expect(Object.keys(items).map((item) => bag.count(item))).to.eql([1, 10, 3]);
    expect(bag.toJSON()).to.eql(stored);
  });

  it('loses nothing in a release with a smaller bag, smaller stacks, fewer items and a new tag', () => {
    const bag = new Inventory({ size: 2, items: { potion: { stack: 4 } }, accepts: ['hat'], ...stored });
    expect(bag.toJSON()).to.eql(stored);
  });
});
