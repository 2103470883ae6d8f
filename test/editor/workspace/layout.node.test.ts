import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import {
  arrange,
  EMPTY_LAYOUT,
  fit,
  openTabsOf,
  withAbsent,
  without,
} from '../../../components/editor/workspace/model/layout.js';
import { readStored, storedText } from '../../../components/editor/workspace/model/stored-layout.js';
import { holds } from '../../support/property.js';

const panels = Object.entries({ a: 'left', b: 'right', c: 'right', d: 'bottom' }).map(([id, side]) => ({ id, side }));
const usual = arrange(EMPTY_LAYOUT, panels);

/** Such as `column(row(a:240 game:460):480 d:320)`. */
function sketch(area) {
  if (!area.areas) return area.tabs?.join('+') ?? 'game';
  return `${area.direction}(${area.areas.map((each) => `${sketch(each)}:${each.size}`).join(' ')})`;
}

describe('a layout', () => {
  it('puts panels on their sides, and gives the game the rest', () => {
    expect(sketch(fit(usual.root, { width: 1000, height: 800 }))).to.equal(
      'column(row(a:240 game:460 b+c:300):480 d:320)',
    );
  });

  it('shrinks its docks in a small window, to leave the game 30%', () => {
    expect(sketch(fit(usual.root, { width: 600, height: 400 }))).to.equal(
      'column(row(a:187 game:180 b+c:233):120 d:280)',
    );
  });

  it('drops the panels that are gone, with their docks, and adds new ones to their side', () => {
    const { root } = arrange(usual, [panels[2], { id: 'e', side: 'right' }]);
    expect(sketch(fit(root, { width: 1000, height: 800 }))).to.equal('row(game:700 c+e:300)');
  });

  it('remembers where the panels of another scene were, through a change that is made without them', () => {
    const shop = { tabs: ['shop'], active: 'shop', left: 5, top: 5, width: 200, height: 99 };
    const former = { ...usual, floating: [shop], closed: ['map'] };
    const present = panels.filter(({ id }) => id !== 'c');
    const changed = arrange(without(arrange(former, present), ['d']), present.slice(0, 2));
    const kept = withAbsent(changed, former, (id) => ['c', 'shop', 'map'].includes(id));
    const back = arrange(
      kept,
      ['a', 'b', 'c', 'shop', 'map'].map((id) => ({ id, side: 'top' })),
    );
    expect(sketch(fit(back.root, { width: 1000, height: 800 }))).to.equal('row(a:240 game:460 b+c:300)');
    expect([back.floating, back.closed]).to.eql([[shop], ['map']]);
  });

  it('shows every panel once, at a size that can be seen, however its stored text is damaged', () => {
    const text = storedText({
      layout: {
        ...arrange(usual, panels.slice(1)),
        floating: [{ tabs: ['a'], left: 5, top: 5, width: 200, height: 99 }],
      },
    });
    const tokens = text.match(/"[^"]*"|\d+|true|./g);
    const values = [
      'null',
      '0',
      '-1',
      '1e99',
      '"a"',
      '"gone"',
      '"tabs"',
      '"game"',
      '"areas"',
      '"row"',
      '[]',
      '{}',
      '',
      '77',
    ];
    const sizesIn = (area) => area.areas?.flatMap((each) => [each.size, ...sizesIn(each)]) ?? [];
    let accepted = 0;
    const check = (index, value) => {
      const { layout } = readStored(tokens.with(index, value).join(''));
      const arranged = arrange(layout, panels);
      accepted += Number(layout !== EMPTY_LAYOUT);
      expect(openTabsOf(arranged).sort()).to.eql(['a', 'b', 'c', 'd']);
      for (const size of sizesIn(fit(arranged.root, { width: 1000, height: 800 }))) expect(size).to.be.within(1, 1000);
    };
    holds(fc.property(fc.nat(tokens.length - 1), fc.constantFrom(...values), check), 1500);
    expect(accepted).to.be.above(40);
  });
});
