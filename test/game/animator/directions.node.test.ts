import { expect } from 'chai';
import { describe, it } from 'node:test';
import { readSpriteSheet } from '../../../components/runtime.js';
import { timed } from './logged.js';
import { machine } from './machine.js';
import { asepriteJson } from './sheets.js';

/** Each clip lasts a second. `down` and `side` have four frames, and `up` has two. */
const sheet = readSpriteSheet(
  asepriteJson(
    [...Array(8).fill(250), 500, 500],
    [
      { name: 'down', from: 0, to: 3 },
      { name: 'side', from: 4, to: 7 },
      { name: 'up', from: 8, to: 9 },
    ],
  ),
);
const FOUR_WAYS = { down: 'down', right: 'side', up: 'up' };
const directional = (name, clips, events = []) => {
  const children = Object.entries(clips).map(([direction, clip]) => ({ clip, direction }));
  return { name, motion: { type: 'directional', children }, events };
};
function hero(events, ...others) {
  const made = machine({ states: [directional('attack', FOUR_WAYS, events), ...others] }, { sheet });
  const { animator } = made;
  animator.play('attack');
  const face = (x, y) => (animator.face({ x, y }), animator.direction + (animator.flipped ? ' flipped' : ''));
  return { ...made, face };
}
const box = (x) => ({ type: 'hitbox', center: { x, y: -4 }, size: { x: 6, y: 8 }, value: 3 });

describe('A directional state', () => {
  it('plays the nearest child, and mirrors a missing side', () => {
    const { animator, face } = hero();
    expect([animator.direction, animator.sheetFrame]).to.eql(['down', 0]);
    expect([face(1, 0.9), animator.sheetFrame, face(-3, 1), animator.sheetFrame]).to.eql([
      'right',
      4,
      'left flipped',
      4,
    ]);
    expect([face(0.1, -1), animator.sheetFrame]).to.eql(['up', 8]);
    expect(() => face(NaN, 0)).to.throw('The direction must be a finite number');
  });

  it('keeps its direction for a zero vector or a tie, but never faces away from the vector', () => {
    const { face } = hero();
    expect([face(1, 1), face(1, 0), face(1, 1), face(1, -1), face(0, 0)]).to.eql(['down', ...Array(4).fill('right')]);
    expect(face(-1, 1)).to.equal('left flipped');
  });

  it('mirrors diagonals, and with only sides keeps the last side', () => {
    const { animator, face } = hero(
      [],
      directional('eight', { 'up-left': 'up', down: 'down' }),
      directional('two', { right: 'side' }),
    );
    animator.play('eight');
    expect([face(1, -1), face(-1, -1)]).to.eql(['up-right flipped', 'up-left']);
    animator.play('two');
    expect([face(0, 1), face(0, -1)]).to.eql(['left flipped', 'left flipped']);
  });

  it('remembers the facing in another state, and in none', () => {
    const { animator, face } = hero([], timed('rest', 1));
    animator.play('rest');
    expect(face(-1, 0.6)).to.equal('left');
    animator.play('attack');
    expect(animator.flipped).to.equal(true);
    animator.stop();
    face(0, -1);
    animator.play('attack');
    expect(animator.sheetFrame).to.equal(8);
  });

  it('turns in silence with its progress, and tells subscribers', () => {
    const { animator, face, after, log } = hero([{ name: 'side', frame: 2, direction: 'right' }]);
    after(0.5);
    let told = 0;
    animator.subscribe(() => told++);
    expect([face(1, 0), face(2, 0), told, animator.sheetFrame]).to.eql(['right', 'right', 1, 6]);
    expect([after(0.25), log]).to.eql(['attack 0.75', []]);
  });

  it('fires an event with a direction only for that child, mirrored or not, on its frames', () => {
    const events = [
      { name: 'side', frame: 1, direction: 'right' },
      { name: 'up', timing: 'enter', direction: 'up' },
      { name: 'all', frame: 1 },
    ];
    const fired = (x, y) => {
      const { animator, face, after, log } = hero(events);
      face(x, y);
      animator.play('attack');
      after(0.3);
      return log.map((line) => line.split(/[. ]/)[1]).join();
    };
    expect([fired(1, 0), fired(-1, 0), fired(0, 1), fired(0, -1)]).to.eql(['side,all', 'side,all', 'all', 'up']);
  });

  it('fires a shared event once in a lap, though a turn moves its frame past the playhead', () => {
    for (const [first, second] of [
      [1, -1],
      [-1, 1],
    ]) {
      const { face, after, log } = hero([{ name: 'shoot', frame: 1 }]);
      face(0, first);
      after(0.3);
      face(0, second);
      after(0.7);
      expect(log).to.eql(['attack.shoot update']);
    }
  });

  it('lists its open hitboxes, mirrored when flipped, and keeps them open through a turn', () => {
    const { animator, face, after, log } = hero([
      { name: 'hit', frame: 1, endFrame: 2, direction: 'right', payload: box(10) },
      { name: 'hit', frame: 1, endFrame: 2, direction: 'down', payload: box(0) },
    ]);
    face(1, 0);
    after(0.3);
    expect(animator.hitboxes).to.eql([{ name: 'hit', center: { x: 10, y: -4 }, size: { x: 6, y: 8 }, value: 3 }]);
    const xs = () => animator.hitboxes.map(({ center }) => center.x);
    expect([face(-1, 0), xs(), face(0, 1), after(0.3), xs()]).to.eql([
      'left flipped',
      [-10],
      'down',
      'attack 0.6',
      [-10],
    ]);
    after(0.2);
    expect([xs(), log]).to.eql([[], ['attack.hit begin', 'attack.hit end']]);
  });
});
