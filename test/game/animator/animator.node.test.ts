import { expect } from 'chai';
import { describe, it } from 'node:test';
import { Animator } from '../../../components/runtime.js';
import { at, clip, enter, exit, playing, sheet, timed } from './logged.js';

const loop = { loop: true };
const onFrames = (...frames) => frames.map((frame) => ({ name: `f${frame}`, frame }));

describe('Animator', () => {
  it('starts in no state, where time and seeks do nothing', () => {
    const animator = new Animator({ states: [timed('a', 1)] });
    animator.advance(1);
    animator.seek(0.5);
    expect([animator.state, animator.progress, animator.sheetFrame, animator.speed]).to.eql([null, 0, null, 1]);
  });

  it('tells a listener the name, state, phase, progress, lap and payload', () => {
    const payload = { type: 'number', value: 12 };
    const { log, advance } = playing(timed('attack', 0.5, [{ name: 'hit', progress: 0.4, payload }], loop));
    advance(0.75);
    const hit = { name: 'hit', state: 'attack', phase: 'update', progress: 0.4, payload };
    expect(log).to.eql([0, 1].map((lap) => ({ ...hit, lap })));
  });

  it('calls a named listener for that name only, until it unsubscribes', () => {
    const { animator, advance } = playing(timed('a', 1, at(0.25, 0.5), loop));
    const laps = [];
    const stop = animator.on('0.5', ({ lap }) => laps.push(lap));
    advance(2);
    stop();
    advance(1);
    expect(laps).to.eql([0, 1]);
  });

  it("multiplies its speed by the state's", () => {
    const { animator, advance } = playing(timed('a', 4, [], { speed: 2 }));
    animator.speed = 0.5;
    advance(1);
    expect(animator.progress).to.equal(0.25);
    expect(() => (animator.speed = NaN)).to.throw('finite');
  });

  it('shows frames by their own durations, and none for a timed motion', () => {
    const { animator } = playing(clip('swing'), timed('wait', 1));
    const shown = [0, 0.09, 0.1 - 1e-10, 0.39, 0.4, 0.5, 1].map((to) => (animator.seek(to), animator.sheetFrame));
    expect(shown).to.eql([0, 0, 1, 1, 2, 3, 3]);
    animator.play('wait');
    expect(animator.sheetFrame).to.equal(null);
  });

  it('counts frames in playing order, and lets a frame win over a progress', () => {
    const { animator, advance } = playing(clip('back', [{ name: 'hit', frame: 1, progress: 0.1 }]));
    expect([advance(0.49), advance(0.01), animator.sheetFrame]).to.eql(['', 'hit', 2]);
  });

  it("adds a ping-pong's closing frame only to a state that does not loop", () => {
    const ending = (rest) => {
      const { animator } = playing(clip('bounce', [], rest));
      animator.seek(1);
      return animator.sheetFrame;
    };
    expect([ending({}), ending(loop)]).to.eql([0, 1]);
  });

  it('fires a `once` event once each time the state is entered', () => {
    const { animator, advance } = playing(timed('a', 1, [{ name: 'x', progress: 0.5, once: true }], loop));
    expect(advance(3)).to.equal('x');
    animator.play('a');
    expect(advance(3)).to.equal('x');
  });

  it('shares frozen data between animators', () => {
    const data = JSON.parse(JSON.stringify({ states: [clip('swing', at(0.9, 0.2))] }), (_, v) => Object.freeze(v));
    const progress = [0.1, 0.3].map((seconds) => {
      const animator = new Animator(data, { sheet });
      animator.play('swing');
      animator.advance(seconds);
      return animator.progress;
    });
    expect(progress).to.eql([0.1, 0.3]);
  });

  it('keeps the state and the playhead through setData, and fires nothing twice', () => {
    const { animator, advance } = playing(timed('a', 1, at(0.5)));
    expect(advance(0.5)).to.equal('0.5');
    animator.setData({ states: [timed('b', 1), timed('a', 2, at(0.25, 0.5, 0.75))] });
    expect([animator.state, animator.progress, advance(0.49), advance(0.01)]).to.eql(['a', 0.5, '', '0.75']);
    animator.setData({ states: [] });
    expect(animator.state).to.equal(null);
  });

  it('tells subscribers when the state or the playhead changed, and only then', () => {
    const { animator } = playing(timed('a', 1), timed('b', 1));
    const seen = [];
    animator.subscribe(() => seen.push(`${animator.state} ${animator.progress}`));
    for (const seconds of [0, 0.5, 9, 9]) animator.advance(seconds);
    animator.seek(0.25);
    animator.play('b');
    animator.stop();
    expect(seen).to.eql(['a 0.5', 'a 1', 'a 0.25', 'b 0', 'null 0']);
  });

  it('refuses another format, a newer version and a state that cannot play', () => {
    expect(() => new Animator({ format: 'gizmokit/camera-profile' })).to.throw('gizmokit/camera-profile');
    expect(() => new Animator({ version: 2, states: [] })).to.throw('version 2');
    expect(() => playing(clip('fly'))).to.throw('The sheet has no clip "fly"');
    expect(() => playing({ name: 'a', motion: { type: 'ragdoll' } })).to.throw('"ragdoll" is unknown');
    expect(() => new Animator({ states: [clip('swing')] }).play('swing')).to.throw('needs a sprite sheet');
  });
});

describe('Animator.play', () => {
  it("fires the old state's exit events and then the new one's enter events, in list order", () => {
    const { animator, fired } = playing(
      timed('a', 1, [exit('x1'), enter('in'), exit('x2')]),
      timed('b', 1, [enter('n1'), enter('n2'), exit('out')]),
    );
    animator.play('b');
    animator.stop();
    expect(fired()).to.equal('in x1 x2 n1 n2 out');
  });

  it('restarts the current state', () => {
    const { animator, advance, fired } = playing(timed('a', 1, [enter('in'), exit('out')]));
    advance(0.5);
    animator.play('a');
    expect([fired(), animator.progress]).to.eql(['out in', 0]);
  });

  it('throws on an unknown name, lists the known ones, and stays as it was', () => {
    const { animator } = playing(timed('a', 1), timed('b', 1));
    expect(() => animator.play('c')).to.throw('There is no state "c". The states are: "a", "b".');
    expect(animator.state).to.equal('a');
  });
});

describe('Animator.advance', () => {
  it('fires in time order, with ties in list order', () => {
    const events = [{ name: 'late', progress: 0.9 }, ...at(0.4), ...onFrames(2), { name: 'tie', progress: 0.4 }];
    expect(playing(clip('swing', events)).advance(1)).to.equal('0.4 f2 tie late');
  });

  it('fires an event at the starting point on the first advance, even of zero', () => {
    const { advance, fired } = playing(timed('a', 1, at(0)));
    expect([fired(), advance(0), advance(0), advance(0.5)]).to.eql(['', '0', '', '']);
  });

  it("fires 1 and then the next lap's 0 when a step ends on the seam", () => {
    const { advance, log } = playing(timed('a', 1, at(1, 0), loop));
    expect([advance(1), advance(0.5)]).to.eql(['0 1 0', '']);
    expect(log.map(({ lap }) => lap)).to.eql([0, 0, 1]);
  });

  it('counts a point within 1e-9 as reached', () => {
    expect(playing(timed('a', 1, at(0.5))).advance(0.5 - 5e-10)).to.equal('0.5');
    expect(playing(timed('a', 1, at(0.5))).advance(0.5 - 5e-9)).to.equal('');
  });

  it('fires 0, 0.5, 1, 0, 0.5, 1, 0 over 2.25 s, in one step or in 225', () => {
    for (const steps of [1, 225]) {
      const { animator, fired } = playing(timed('a', 1, at(0, 0.5, 1), loop));
      for (let step = 0; step < steps; step++) animator.advance(2.25 / steps);
      expect(fired()).to.equal('0 0.5 1 0 0.5 1 0');
      expect(animator.progress).to.be.closeTo(0.25, 1e-9);
    }
  });

  it('holds the last frame of a one-shot', () => {
    const { animator, advance } = playing(clip('swing', [...at(1), exit('out')]));
    expect([advance(5), advance(5), animator.progress, animator.sheetFrame]).to.eql(['1', '', 1, 3]);
  });

  it('goes to `next` with the leftover time', () => {
    const { animator, advance } = playing(
      timed('a', 0.5, [...at(1), exit('out')], { next: 'b' }),
      timed('b', 1, [...at(0), enter('in')]),
    );
    expect([advance(0.75), animator.state, animator.progress]).to.eql(['1 out in 0', 'b', 0.25]);
  });

  it('reports a `next` that does not exist once, and holds', () => {
    const { animator } = playing(timed('a', 1, [], { next: 'gone' }));
    expect(() => animator.advance(2)).to.throw('There is no state "gone"');
    animator.advance(1);
    expect([animator.state, animator.progress]).to.eql(['a', 1]);
  });
});

describe("An Animator's listener", () => {
  it("changes state at its event's instant, after the other listeners, and the last request wins", () => {
    const { animator, advance } = playing(
      timed('a', 1, [...at(0.25), { name: 'tie', progress: 0.25 }, ...at(0.5), exit('out')]),
      timed('b', 1, [enter('b')]),
      timed('c', 1, [enter('c'), ...at(0.1)]),
    );
    const seen = [];
    animator.on('0.25', () => animator.play('b'));
    animator.on('0.25', () => (seen.push(animator.state), animator.play('c')));
    expect([advance(0.75), animator.state, animator.progress, seen]).to.eql(['0.25 out c 0.1', 'c', 0.5, ['a']]);
  });

  it('waits for the whole list of enter or exit events', () => {
    const { animator, fired } = playing(
      timed('a', 1, [exit('x1'), exit('x2')]),
      timed('b', 1, [enter('b')]),
      timed('c', 1, [enter('c1'), enter('c2'), exit('out')]),
    );
    animator.on('x1', () => animator.play('c'));
    animator.on('c1', () => animator.stop());
    animator.play('b');
    expect([fired(), animator.state]).to.eql(['x1 x2 c1 c2 out', null]);
  });

  it('stops neither the others nor the clock by throwing', () => {
    const { animator, fired } = playing(timed('a', 1, at(0.25, 0.5)));
    const heard = [];
    animator.on('*', ({ name }) => expect.fail(`broken at ${name}`));
    animator.on('*', ({ name }) => heard.push(name));
    expect(() => animator.advance(0.75)).to.throw('broken at 0.25');
    expect([fired(), heard, animator.progress]).to.eql(['0.25 0.5', ['0.25', '0.5'], 0.75]);
  });
});

describe('An Animator in reverse, and after a seek', () => {
  it('enters at 1 and fires in descending order', () => {
    const { animator, advance } = playing(timed('a', 1, at(0, 0.5, 1), { loop: true, speed: -1 }));
    expect([animator.progress, advance(1.25), animator.progress]).to.eql([1, '1 0.5 0 1', 0.75]);
  });

  it("fires a frame's event on entering the frame from its end", () => {
    const { animator, advance } = playing(clip('swing', onFrames(1, 3), { speed: -1 }));
    expect([advance(0), advance(0.59), advance(0.01), animator.sheetFrame]).to.eql(['f3', '', 'f1', 1]);
  });

  it('fires what it crosses again after turning round, but not the event at the turning point', () => {
    const { animator, advance } = playing(timed('a', 1, at(0.25, 0.5)));
    expect(advance(0.5)).to.equal('0.25 0.5');
    animator.speed = -1;
    expect(advance(0.4)).to.equal('0.25');
    animator.speed = 1;
    expect(advance(1)).to.equal('0.25 0.5');
  });

  it('fires nothing for a seek, nor afterwards for an event exactly there', () => {
    const { animator, advance } = playing(clip('swing', [...at(0, 0.4, 0.75), ...onFrames(2)], loop));
    animator.seek(0.4);
    expect([advance(0), advance(0.5), advance(0.5)]).to.eql(['', '0.75', '0 0.4 f2']);
  });
});

describe("An Animator's limits", () => {
  it('fires only the last 1,000 laps of a step, and counts the skipped ones', () => {
    const { animator, log } = playing(timed('a', 1, at(0.5), loop));
    animator.advance(5000.25);
    expect([log.length, log[0].lap, log.at(-1).lap, animator.progress]).to.eql([1000, 4000, 4999, 0.25]);
  });

  it('follows at most 1,000 next links in a step', () => {
    const { animator, log } = playing(timed('a', 1, [exit('out')], { next: 'a' }));
    animator.advance(1e9);
    expect(log).to.have.length(1000);
  });

  it('fires the events of a motion of zero length once', () => {
    const { advance } = playing(timed('a', 0, at(0, 0.5, 1), loop));
    expect([advance(1), advance(1)]).to.eql(['0 0.5 1', '']);
  });

  it('throws, naming the states, after 1,000 changes with no time passing', () => {
    const linked = playing(timed('a', 0, [], { next: 'b' }), timed('b', 0, [], { next: 'a' }));
    expect(() => linked.advance(1)).to.throw(/1,000 times.*"b", "a"/);
    const { animator } = playing(timed('a', 1, [enter('in')]));
    animator.on('in', () => animator.play('a'));
    expect(() => animator.play('a')).to.throw(/1,000 times.*"a"/);
  });

  it('throws on a negative or non-finite step', () => {
    const { animator } = playing(timed('a', 1));
    for (const step of [-0.1, NaN, Infinity, undefined]) expect(() => animator.advance(step)).to.throw(RangeError);
  });
});
