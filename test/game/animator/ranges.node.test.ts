import { expect } from 'chai';
import { describe, it } from 'node:test';
import { clip, exit, playing, timed } from './logged.js';

const range = (name, progress, endProgress, rest = {}) => ({ name, progress, endProgress, ...rest });
const looping = (...events) => timed('a', 1, events, { loop: true });

/** Like `playing`, but `fired()` and `advance()` tell the phase and the progress too. */
function watching(...states) {
  const { animator, log } = playing(...states);
  const fired = () => log.splice(0).map(({ name, phase, progress }) => `${name} ${phase} ${+progress.toFixed(6)}`);
  return { animator, fired, advance: (seconds) => (animator.advance(seconds), fired()) };
}

describe('A range', () => {
  it('begins and ends, also when one step jumps all of it', () => {
    expect(watching(timed('a', 1, [range('hit', 0.2, 0.4)])).advance(1)).to.eql(['hit begin 0.2', 'hit end 0.4']);
  });

  it('lasts through its end frame, and in reverse begins there', () => {
    const events = [{ name: 'hit', frame: 1, endFrame: 2, endProgress: 0.2 }];
    expect(watching(clip('swing', events)).advance(1)).to.eql(['hit begin 0.1', 'hit end 0.5']);
    expect(watching(clip('swing', events, { speed: -1 })).advance(1)).to.eql(['hit begin 0.5', 'hit end 0.1']);
  });

  it('ends before any exit event when it is interrupted', () => {
    const { animator, advance, fired } = watching(timed('a', 1, [exit('out'), range('hit', 0.2, 0.8)]));
    advance(0.5);
    animator.stop();
    expect(fired()).to.eql(['hit end 0.5', 'out exit 0.5']);
  });

  it('ends on a seek, and is not begun by one', () => {
    const { animator, advance, fired } = watching(timed('a', 1, [range('hit', 0.2, 0.8)]));
    advance(0.3);
    animator.seek(0.5);
    expect([fired(), advance(1)]).to.eql([['hit end 0.3'], []]);
    animator.seek(0.2);
    expect(advance(1)).to.eql([]);
  });

  it("wraps round a loop's seam, and lasts to the end of a one-shot", () => {
    const events = [range('guard', 0.8, 0.2)];
    expect(watching(looping(...events)).advance(1.5)).to.eql(['guard begin 0.8', 'guard end 0.2']);
    expect(watching(timed('a', 1, events)).advance(1.5)).to.eql(['guard begin 0.8', 'guard end 1']);
  });

  it('is a whole lap from a frame through the one before', () => {
    const { advance } = watching(clip('swing', [{ name: 'x', frame: 2, endFrame: 1 }], { loop: true }));
    expect(advance(1.45)).to.eql(['x begin 0.4', 'x end 0.4', 'x begin 0.4']);
  });

  it('ends before another begins at that instant, and one of no length begins first', () => {
    const { advance } = watching(
      looping(range('b', 0.5, 0.5), range('a', 0.2, 0.5), range('d', 1, 0.1), range('c', 0.9, 0)),
    );
    expect(advance(1).join()).to.equal('a begin 0.2,a end 0.5,b begin 0.5,b end 0.5,c begin 0.9,c end 1,d begin 1');
  });

  it('ends where it began if the playhead turns round inside it, also on the seam', () => {
    const { animator, advance } = watching(looping(range('hit', 0, 0.6)));
    advance(1);
    animator.speed = -1;
    expect(advance(0.1)).to.eql(['hit end 1']);
    expect(advance(0.5)).to.eql(['hit begin 0.6']);
    animator.speed = 1;
    expect(advance(0.3)).to.eql(['hit end 0.6']);
  });

  it('stays open through new data, unless that takes it from under the playhead', () => {
    const { animator, advance, fired } = watching(timed('a', 1, [range('hit', 0.2, 0.6)]));
    advance(0.5);
    animator.setData({ states: [timed('a', 1, [{ name: 'hit', progress: 0 }, range('hit', 0.1, 0.9)])] });
    expect([fired(), advance(0.25)]).to.eql([[], []]);
    animator.setData({ states: [timed('a', 1, [range('hit', 0.1, 0.7)])] });
    expect([fired(), advance(1)]).to.eql([['hit end 0.75'], []]);
  });

  it('with `once` begins and ends once', () => {
    expect(watching(looping(range('hit', 0.2, 0.4, { once: true }))).advance(3)).to.have.length(2);
  });
});
