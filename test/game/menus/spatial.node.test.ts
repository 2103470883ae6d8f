import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { snap, stepped } from '../../../components/game/menus/model/slider-scale.js';
import { moveFrom } from '../../../components/game/menus/model/spatial.js';
import { holds } from '../../support/property.js';

const spot = (control, left, top, width = 40, height = 40) => ({
  control,
  left,
  top,
  right: left + width,
  bottom: top + height,
});

/** Each letter is a control, as wide and high as its letters are. */
function drawn(...rows) {
  const spots = new Map();
  rows.forEach((row, y) =>
    [...row].forEach((letter, x) => {
      const cell = spot(letter, x * 50, y * 50);
      if (letter !== ' ') spots.set(letter, { ...(spots.get(letter) ?? cell), right: cell.right, bottom: cell.bottom });
    }),
  );
  return [...spots.values()];
}

const movesOf = (spots, from, keepsSideways) =>
  ['up', 'right', 'down', 'left'].map((way) => moveFrom(spots, from, way, keepsSideways)?.control ?? '-').join('');

it('moves through a grid, and wraps within the row and the column', () => {
  const grid = drawn('abc', 'def', 'ghi');
  assert.deepEqual([movesOf(grid, 'e'), movesOf(grid, 'a'), movesOf(grid, 'i')], ['bfhd', 'gbdc', 'fgch']);
});

it('goes to the nearest control of an uneven row, and skips no row', () => {
  const rows = drawn('abc', '  d', 'eee');
  assert.deepEqual([movesOf(rows, 'a'), movesOf(rows, 'd'), movesOf(rows, 'e')], ['ebdc', 'c-eb', 'd-b-']);
});

it('stays in a column beside a tall control', () => {
  assert.equal(movesOf(drawn('ab', 'ac', 'ad'), 'd'), 'caba');
});

it('leads down from a slider to the column beside it', () => {
  assert.equal(moveFrom(drawn('ab', 'cd'), 'a', 'down', true).control, 'b');
});

it('reaches every control from every other, however they overlap and whichever are sliders', () => {
  const size = fc.integer({ min: 0, max: 120 });
  const boxes = fc.array(fc.tuple(fc.nat(300), fc.nat(300), size, size, fc.boolean()), { minLength: 1, maxLength: 14 });
  holds(
    fc.property(boxes, (list) => {
      const spots = list.map(([x, y, width, height], index) => spot(index, x, y, width, height));
      const targets = list.map(([, , , , isSlider], index) =>
        (isSlider ? ['up', 'down'] : ['up', 'down', 'left', 'right']).map(
          (way) => moveFrom(spots, index, way, isSlider)?.control ?? index,
        ),
      );
      for (const start of list.keys()) {
        const reached = new Set([start]);
        for (const at of reached) for (const next of targets[at]) reached.add(next);
        assert.equal(reached.size, list.length);
      }
    }),
    500,
  );
});

it('steps a slider by whole steps, with no float tail, and reaches both ends', () => {
  assert.equal(stepped({ min: 0, max: 100, step: 1 }, 40, 1), 45);
  assert.equal(stepped({ min: 0, max: 1, step: 0.1 }, 0.2, 1), 0.3);
  assert.equal(stepped({ min: 0, max: 1, step: 0 }, 0.1, 1), 0.15);
  assert.equal(stepped({ min: 0, max: 10, step: 3 }, 9, 1), 10);
  assert.equal(stepped({ min: 0, max: 10, step: 3 }, 10, -1), 9);
  assert.equal(snap({ min: 0.5, max: 10, step: 1 }, 2.2), 2.5);
  assert.equal(snap({ min: 0, max: 10, step: 1 }, -4), 0);
});
