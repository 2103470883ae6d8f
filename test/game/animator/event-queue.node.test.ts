import { expect } from 'chai';
import { describe, it } from 'node:test';
import { AnimationEventQueue } from '../../../components/runtime.js';

function queueWith(role, onOverflow) {
  const queue = new AnimationEventQueue(role && { role: () => role, onOverflow });
  const heard = [];
  queue.on('*', ({ name, phase }) => heard.push(phase ? `${name} ${phase}` : name));
  const push = (...names) => names.forEach((name) => queue.push(name.phase ? name : { name }));
  const tick = () => (queue.tick(), heard.splice(0));
  return { queue, push, tick, heard };
}

const [begin, end] = ['begin', 'end'].map((phase) => ({ name: 'hit', state: 'attack', phase }));

describe('AnimationEventQueue', () => {
  it('delivers in order on the tick, and once', () => {
    const { queue, push, tick, heard } = queueWith();
    const hits = [];
    queue.on('hit', ({ name }) => hits.push(name));
    push('step', 'hit');
    expect(heard).to.eql([]);
    expect([tick(), tick(), hits]).to.eql([['step', 'hit'], [], ['hit']]);
  });

  it('drops what is pushed on a proxy or in a re-simulation', () => {
    const role = { proxy: true, forward: true, authority: true };
    const { push, tick } = queueWith(role);
    push('on a proxy');
    Object.assign(role, { proxy: false, forward: false });
    push('simulated again');
    role.forward = true;
    expect(tick()).to.eql([]);
  });

  it('holds events until a forward tick with authority', () => {
    const role = { proxy: false, forward: true, authority: false };
    const { push, tick } = queueWith(role);
    push('hit');
    expect(tick()).to.eql([]);
    Object.assign(role, { forward: false, authority: true });
    expect(tick()).to.eql([]);
    role.forward = true;
    expect(tick()).to.eql(['hit']);
  });

  it('keeps the newest 1,000 waiting, and warns once', (t) => {
    const warn = t.mock.method(console, 'warn', () => {});
    const role = { authority: false };
    const { push, tick } = queueWith(role);
    push(...Array(1500).keys());
    role.authority = true;
    const heard = tick();
    expect([heard.length, heard[0], heard.at(-1)]).to.eql([1000, 500, 1499]);
    expect(warn.mock.callCount()).to.equal(1);
  });

  it('delivers the end of a range whose begin it delivered, and no other, through a re-simulation', () => {
    const role = { forward: true };
    const { push, tick } = queueWith(role);
    push(begin);
    expect(tick()).to.eql(['hit begin']);
    role.forward = false;
    push(end, 'step', begin);
    role.forward = true;
    push(end);
    expect(tick()).to.eql(['hit end']);
  });

  it('keeps that end through an overflow, drops the end of a dropped begin, and counts what it drops', () => {
    const role = { authority: true };
    let dropped = 0;
    const { push, tick } = queueWith(role, (count) => (dropped += count));
    push(begin);
    tick();
    role.authority = false;
    push(end, begin, ...Array(998).keys(), end, 998, 999);
    role.authority = true;
    const heard = tick();
    expect([heard.length, heard[0], heard[1], heard.at(-2), dropped]).to.eql([1000, 'hit end', 1, 998, 3]);
  });

  it('discards nothing in a re-simulated tick', () => {
    const role = { forward: true };
    const { push, tick } = queueWith(role);
    push(...Array(1500).keys());
    role.forward = false;
    tick();
    role.forward = true;
    expect(tick()).to.have.length(1500);
  });

  it('delivers up to 1,000 events that are pushed during a tick in it, and the rest in the next', () => {
    const { queue, push, tick } = queueWith();
    const stop = queue.on('echo', () => push('echo'));
    push('echo');
    expect(tick()).to.have.length(1001);
    stop();
    expect(tick()).to.eql(['echo']);
  });

  it('goes on past a listener that throws, and throws its error at the end', () => {
    const { queue, push, heard } = queueWith();
    queue.on('a', () => expect.fail('broken'));
    push('a', 'b');
    expect(() => queue.tick()).to.throw('broken');
    expect(heard).to.eql(['a', 'b']);
  });
});
