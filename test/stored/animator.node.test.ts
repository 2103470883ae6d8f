// An animator as version 1 stores it. The file is never edited: every later release has to play it.
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { AnimatorEdits } from '../../components/editor/timeline/model/animator-edits.js';
import { AnimatorCheck } from '../../components/editor/timeline/model/issues.js';
import { animatorSchema } from '../../components/formats/animator.js';
import { Animator, EditorDocument, particlesAt } from '../../components/runtime.js';
import { sheet } from '../game/animator/logged.js';

const text = readFileSync(new URL('animator-1.json', import.meta.url), 'utf8');
const data = JSON.parse(text);

function playing(state) {
  const animator = new Animator(data, { sheet });
  const events = [];
  animator.on('*', (event) => events.push(event));
  animator.play(state);
  const log = () => events.map(({ name, phase, lap, progress }) => `${name} ${phase} ${+(lap + progress).toFixed(4)}`);
  return { animator, events, log };
}

describe('An animator of version 1', () => {
  it('opens whole and valid, and saves as it was', () => {
    const store = EditorDocument.fromText(text, { schema: animatorSchema });
    data.states.forEach((_, index) => new AnimatorEdits(store, '', sheet).sortEvents(index));
    expect([store.value, new AnimatorCheck(sheet).issuesOf(data)]).to.eql([data, []]);
    // A user's own payload is all that the format does not know.
    expect(store.issues.map(({ message }) => message)).to.eql(['Unknown type "shake"']);
    expect(store.serialize()).to.equal(text);
  });

  it('plays a one-shot at double speed, and then its next state for a lap and a half', () => {
    const { animator, events, log } = playing('attack');
    animator.advance(0.5 + 3);
    expect(log()).to.eql([
      ...['busy enter 0', 'say update 0', 'hit begin 0.1', 'spark update 0.4', 'hit end 0.5', 'puff update 0.6'],
      ...['push update 1', 'busy exit 1'],
      ...['clack update 0.25', 'step update 0.5', 'guard begin 0.75', 'guard end 1.125', 'step update 1.5'],
    ]);
    expect([animator.state, animator.sheetFrame]).to.eql(['walk', null]);
    expect([events[2].payload.value, events[8].payload.src, events[10].payload]).to.eql([12, 'clack.wav', undefined]);
  });

  it('plays a ping-pong backwards from its closing frame', () => {
    // Frames 0 1 2 3 2 1 0 last 1.5 s, and the fourth ends after 1 s.
    const { animator, events, log } = playing('rewind');
    expect(animator.sheetFrame).to.equal(0);
    animator.advance(0.6);
    expect([log(), animator.sheetFrame, events[0].payload.strength]).to.eql([['shake update 0.6667'], 3, 4]);
  });

  it('blends by one parameter and by two', () => {
    // A lap lasts 0.25 × 1 s + 0.75 × 1.4 s.
    const { animator, log } = playing('move');
    animator.setParameter('speed', 3);
    animator.advance(0.65);
    expect([animator.weights, log(), animator.sheetFrame]).to.eql([[0.25, 0.75], ['step update 0.5'], 3]);
    animator.play('aim');
    animator.setParameter('x', 1);
    expect([animator.weights, animator.sheetFrame]).to.eql([[0, 1, 0], 3]);
  });

  it('flies its particle up from the offset', () => {
    // After half of its life it has flown 40 × 0.5 × 0.75, and fallen 16 × 0.5² ÷ 2.
    const [{ x, ...rest }] = particlesAt(data.states[0].events[3].payload, 0.5);
    expect(x).to.be.closeTo(8, 1e-9);
    expect(rest).to.eql({ y: -15, size: 3, color: '#ff8800', alpha: 1 });
  });
});
