import { expect } from 'chai';
import { describe, it } from 'node:test';
import { AnimationClip, AnimationMixer, NumberKeyframeTrack, Object3D } from 'three';
import { attachThreeMixer } from '../../../components/game/engines/three/three-mixer.js';
import { Animator } from '../../../components/game/animator/model/animator.js';

/** Each clip lasts two seconds, and moves x up by 10 from its own start. Each state lasts one second. */
function model() {
  const starts = { idle: 0, run: 100, jump: 200 };
  const clips = Object.entries(starts).map(
    ([name, x]) => new AnimationClip(name, 2, [new NumberKeyframeTrack('.position[x]', [0, 2], [x, x + 10])]),
  );
  const names = [...Object.keys(starts), 'think'];
  const animator = new Animator({
    start: 'idle',
    parameters: Object.fromEntries(names.map((name) => [name, { type: 'trigger' }])),
    states: names.map((name) => ({ name, motion: { type: 'timed', duration: 1 } })),
    transitions: names.map((to) => ({ from: names, to, when: [{ parameter: to }], fade: 0.5 })),
  });
  const object = new Object3D();
  object.position.x = -1;
  const mixer = new AnimationMixer(object);
  const detach = attachThreeMixer(animator, mixer, clips);
  const x = () => +object.position.x.toFixed(3);
  const after = (seconds, trigger) => (trigger && animator.trigger(trigger), animator.advance(seconds), x());
  return { animator, mixer, detach, after, x };
}

describe('attachThreeMixer', () => {
  it("plays the state's clip at its progress, to its last pose, and follows a seek", () => {
    const { animator, mixer, after, x } = model();
    expect([x(), after(0.25), after(5)]).to.eql([-1, 2.5, 10]);
    animator.seek(0.5);
    mixer.update(0.3);
    expect(x()).to.equal(5);
  });

  it('mixes the old state in during a fade, even when it is the same state', () => {
    const { after } = model();
    expect([after(0.25), after(0.25, 'run'), after(0.25)]).to.eql([2.5, (5 + 102.5) / 2, 105]);
    expect(after(0.25, 'run')).to.equal((107.5 + 102.5) / 2);
  });

  it('does not jump when a fade cuts another short', () => {
    const { after } = model();
    after(0.25);
    expect([after(0.25, 'run'), after(0, 'jump'), after(0.5)]).to.eql([53.75, 53.75, 205]);
  });

  it('keeps its pose in a state with no clip, and gives the model back when it stops', () => {
    const { after, detach, x } = model();
    expect([after(0.5), after(1, 'think'), after(0.25, 'run')]).to.eql([5, 5, (5 + 102.5) / 2]);
    detach();
    expect([x(), after(0.1)]).to.eql([-1, -1]);
  });
});
