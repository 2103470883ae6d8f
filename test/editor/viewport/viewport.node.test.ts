import { describe, it } from 'node:test';
import { expect } from 'chai';
import { gridMarks } from '../../../components/editor/viewport/model/grid.js';
import { centerAfterResize, resizedLength } from '../../../components/editor/viewport/model/rect-grips.js';
import { Viewport } from '../../../components/editor/viewport/model/viewport.js';
import { viewportAfterKey } from '../../../components/editor/viewport/viewport-keys.js';

const size = { width: 800, height: 600 };

describe('a viewport on plain 2D content', () => {
  it('zooms about a point, pans by pixels, and goes back at a new size', () => {
    const start = new Viewport(size);
    const moved = start.zoomedBy(2, { x: 500, y: 300 }).panned(10, -20);
    expect(moved.toScreen({ x: 100, y: 0 })).to.eql({ x: 510, y: 280 });
    expect(moved.toContent({ x: 530, y: 300 })).to.eql({ x: 110, y: 10 });
    const small = { width: 200, height: 100 };
    expect(moved.with({ size: small }).restoredTo(start)).to.eql(new Viewport(small));
  });

  it('fits a rectangle inside its margins', () => {
    const fitted = new Viewport(size).fitting({ left: 0, top: 0, right: 1200, bottom: 100 });
    expect([fitted.zoom, fitted.toScreen({ x: 0, y: 50 })]).to.eql([0.5, { x: 100, y: 300 }]);
  });

  it('pans and zooms by keys, and leaves other keys alone', () => {
    const start = new Viewport(size, { x: 0, y: 0 }, 2);
    expect(viewportAfterKey(start, 'ArrowRight').center).to.eql({ x: 20, y: 0 });
    expect([viewportAfterKey(start, '0').zoom, viewportAfterKey(start, 'q')]).to.eql([1, undefined]);
  });

  it('has grid lines on round numbers, or on the cells that drags snap to', () => {
    const shown = (marks) => marks.map(({ value, major }) => value + (major ? '!' : '')).join(' ');
    expect(shown(gridMarks(-25, 105, 1))).to.equal('-20 0! 20 40 60 80 100!');
    expect(shown(gridMarks(1, 70, 1, 16))).to.equal('16 32 48 64!');
  });
});

describe("a rectangle's grip", () => {
  it('leaves the opposite side in place, and stops at the least length', () => {
    const drag = (sign, by) => {
      const length = resizedLength(10, sign, (from) => from + by, 1);
      return [centerAfterResize(5, sign, 10, length), length];
    };
    expect([drag(1, 4), drag(-1, 4), drag(-1, 50), drag(0, 4)].map(String)).to.eql(['7,14', '7,6', '9.5,1', '5,10']);
  });
});

describe('a viewport that fills itself', () => {
  it('takes the largest whole zoom that fits', () => {
    const viewport = new Viewport({ width: 800, height: 400 });
    const level = { left: 0, top: 0, right: 200, bottom: 100 };
    expect([viewport.fitting(level).zoom, viewport.fitting(level, undefined, true).zoom]).to.eql([1, 2]);
  });
});
