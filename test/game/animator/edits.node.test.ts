import { expect } from 'chai';
import { describe, it } from 'node:test';
import { timed } from './logged.js';
import { machine, range } from './machine.js';

/** Plays a loop with these events up to a progress, swaps in other events, and gives what then fires in its first lap. */
function firedAfter(progress, before, after) {
  const file = (events) => structuredClone({ states: [timed('a', 1, events, { loop: true })] });
  const { animator } = machine(file(before));
  animator.advance(progress);
  const fired = [];
  animator.on('*', ({ phase, progress, payload }) => fired.push([phase, progress, payload?.value].join(' ').trim()));
  animator.setData(file(after));
  animator.advance(1);
  return fired;
}
const number = (value) => ({ payload: { type: 'number', value } });
const once = (progress) => ({ name: 'roar', progress, once: true });

describe('setData tells events apart by what they are', () => {
  const [early, open] = [range('hit', 0.1, 0.2), range('hit', 0.5, 0.9)];

  it('when an earlier range of the same name is removed or added', () => {
    expect(firedAfter(0.6, [early, open], [open])).to.eql(['end 0.9', 'begin 0.5']);
    expect(firedAfter(0.6, [open], [early, open])).to.eql(['end 0.9', 'begin 0.1', 'end 0.2', 'begin 0.5']);
  });

  it('when the open one is edited at the same time', () => {
    expect(firedAfter(0.6, [early, open], [range('hit', 0.45, 0.8)])).to.eql(['end 0.8', 'begin 0.45']);
  });

  it('when two lie in one place', () => {
    const [weak, strong] = [1, 2].map((value) => range('hit', 0.5, 0.9, number(value)));
    expect(firedAfter(0.6, [weak, strong], [strong])).to.eql(['end 0.6 1', 'end 0.9 2', 'begin 0.5 2']);
  });

  it('when an earlier `once` event is added or removed', () => {
    expect(firedAfter(0.6, [once(0.5)], [once(0.2), once(0.5)])).to.eql(['update 0.2']);
    expect(firedAfter(0.3, [once(0.2), once(0.5)], [once(0.5)])).to.eql(['update 0.5']);
  });
});
