import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { readColorNumber, recolor } from '../../../components/editor/inspector/model/color.js';
import { RowState } from '../../../components/editor/inspector/model/row-state.js';
import { Run } from '../../../components/editor/inspector/model/run.js';
import { holds } from '../../support/property.js';

describe('a picked colour', () => {
  const notations = [
    [0x123456, 0xff0000],
    ['#123', '#ff0000'],
    ['#1238', '#ff000088'],
    ['#ABCDEF7F', '#FF00007F'],
    ['rgba(1, 2, 3, 0.5)', 'rgba(255, 0, 0, 0.5)'],
    ['rgb(1 2 3 / 0.5)', 'rgb(255 0 0 / 0.5)'],
    ['hsl(120 50% 50%)', 'hsl(0 100% 50%)'],
    ['teal', '#ff0000'],
  ];
  for (const [before, after] of notations) {
    it(`turns ${before} into ${after}`, () => expect(recolor(before, '#ff0000')).to.equal(after));
  }

  it('is typed as a number in any notation', () => {
    expect(['0xff8800', ' FF8800', '#f80', 'rgb(255, 136, 0)'].map(readColorNumber)).to.eql(Array(4).fill(0xff8800));
  });
});

describe('a run of rows', () => {
  it('mounts every row in view, each where it would lie if all were mounted', () => {
    const someHeights = fc.array(fc.integer({ min: 0, max: 300 }), { minLength: 1, maxLength: 200, size: 'max' });
    holds(
      fc.property(someHeights, fc.array(fc.nat(30_000), { minLength: 1 }), (heights, views) => {
        const states = heights.map(() => new RowState());
        const source = { states, guessHeight: (index) => heights[index], takesFocus: () => true };
        let total = 0;
        const tops = heights.map((height) => (total += height) - height);
        const run = new Run();
        run.slots(source, () => 500);
        for (const top of views) {
          run.look(top, top + 500);
          const slots = run.slots(source, () => 500);
          let bottom = 0;
          for (const { index, gap } of slots) {
            expect(bottom + gap).to.equal(tops[index]);
            bottom += gap + heights[index];
          }
          const inView = [...tops.keys()].filter(
            (index) => tops[index] + heights[index] > top && tops[index] < top + 500,
          );
          expect(slots.map(({ index }) => index)).to.include.members(inView);
          expect(bottom).to.equal(total);
        }
      }),
      50,
    );
  });
});
