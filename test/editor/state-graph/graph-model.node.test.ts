import * as dagre from '@dagrejs/dagre';
import { expect } from 'chai';
import fc from 'fast-check';
import { describe, it } from 'node:test';
import { EditorDocument } from '../../../components/editor/document/model/editor-document.js';
import { flagsOf } from '../../../components/editor/state-graph/model/flags.js';
import { GraphEdits } from '../../../components/editor/state-graph/model/graph-edits.js';
import { graphOf } from '../../../components/editor/state-graph/model/graph.js';
import { GraphLayout } from '../../../components/editor/state-graph/model/layout.js';
import { Machine } from '../../../components/editor/state-graph/model/machine.js';
import { assertFinite } from '../../game/animator/finite.js';
import { holds } from '../../support/property.js';

const parameters = { speed: { type: 'number' }, armed: { type: 'flag' }, hit: { type: 'trigger' } };
const statesOf = (...names) => names.map((name) => ({ name, motion: { type: 'timed', duration: 1 } }));
const file = (transitions, states = statesOf('a', 'b')) => ({ start: 'a', parameters, states, transitions });
const flagged = (data) =>
  flagsOf(new Machine(data)).map(({ state, transition, message }) => `${state ?? transition}: ${message}`);
const speed = (is, value) => ({ when: [{ parameter: 'speed', is, value }] });
const thereAndBack = (there, back) =>
  flagged(
    file([
      { from: 'a', to: 'b', ...there },
      { from: 'b', to: 'a', ...back },
    ]),
  );

describe('The flags of a state graph', () => {
  it('name a circle whose conditions can all hold at once', () => {
    const message = 'These can go round with no time passing: a → b → a.';
    expect(thereAndBack(speed('>', 0.1), speed('<', 0.5))).to.eql([`0: ${message}`, `1: ${message}`]);
    expect(thereAndBack(speed('>=', 1), speed('<=', 1))).to.have.length(2);
  });

  it('leave a circle that needs time, a trigger, or two values at once', () => {
    const armed = (is, value) => ({ when: [{ parameter: 'armed', is, value }] });
    expect([
      ...thereAndBack(speed('>', 1), speed('<=', 1)),
      ...thereAndBack(armed('!=', false), armed('!=', true)),
      ...thereAndBack({}, { at: 1 }),
      ...thereAndBack({ when: [{ parameter: 'hit' }] }, {}),
    ]).to.eql([]);
  });

  it('name a state that neither a transition nor a next reaches from the start', () => {
    const states = statesOf('a', 'b', 'c', 'd', 'e');
    states[1].next = 'c';
    const flags = flagged(
      file(
        [
          { from: 'a', to: 'b' },
          { from: 'd', to: 'e' },
        ],
        states,
      ),
    );
    expect(flags).to.eql(['d: Nothing leads to "d" from the start.', 'e: Nothing leads to "e" from the start.']);
  });

  it('name each state, parameter and range that does not exist', () => {
    expect(flagged(file([{ from: ['a', 'x'], to: 'b', when: [{ parameter: 'sped' }], during: 'combo' }]))).to.eql([
      '0: There is no state "x".',
      '0: There is no parameter "sped".',
      '0: No state that it leaves has a range "combo".',
    ]);
  });
});

describe('The layout of a state graph', () => {
  const place = (data) => new GraphLayout(dagre).place(graphOf(new Machine(data), 'Any', () => ['always']));

  it('gives any file finite places, boxes that do not overlap, and a label for each transition', () => {
    const name = fc.constantFrom('a', 'b', 'c', 'constructor', '__proto__', '*', 'gone', '');
    const junk = fc.constantFrom(null, 3, [], {}, 'text');
    const transition = fc.record({
      from: fc.oneof(name, fc.array(name), junk),
      to: fc.oneof(name, junk),
      when: fc.oneof(junk, fc.array(junk)),
    });
    const property = fc.property(fc.array(fc.oneof(transition, transition, junk), { maxLength: 10 }), (transitions) => {
      const data = file(transitions, statesOf('a', 'b', 'c', 'constructor', '__proto__'));
      const { boxes, arrows, bounds } = place(data);
      assertFinite([boxes, arrows, bounds, flagged(data)]);
      const overlap = (a, b) =>
        a !== b && Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < a.height;
      expect(boxes.filter((a) => boxes.some((b) => overlap(a, b)))).to.eql([]);
      expect(new Set(arrows.flatMap(({ labels }) => labels.map(({ transition }) => transition.index))).size).to.equal(
        transitions.length,
      );
    });
    holds(property, 60);
  });

  it('copes with 40 states that all lead to each other', () => {
    const names = Array.from({ length: 40 }, (_, index) => `s${index}`);
    const data = {
      ...file(
        names.map((to) => ({ from: names, to })),
        statesOf(...names),
      ),
      start: 's0',
    };
    expect([place(data).arrows.length, flagged(data).length]).to.eql([1600, 40]);
  });
});

describe('The edits of a state graph', () => {
  it('put a transition from any state before the others', () => {
    const store = new EditorDocument(
      file([
        { from: '*', to: 'a' },
        { from: 'a', to: 'b' },
      ]),
    );
    new GraphEdits(store, '').addTransition('*', 'b');
    expect([store.get('/transitions/1'), store.selection]).to.eql([
      { from: '*', to: 'b', when: [] },
      ['/transitions/1'],
    ]);
  });

  it('rename a parameter in blend trees too, and refuse a name that is taken', () => {
    const store = new EditorDocument(
      file([], [{ name: 'a', motion: { type: 'blend2d', parameters: ['x', 'speed'] } }]),
    );
    const edits = new GraphEdits(store, '');
    expect(() => edits.renameParameter('speed', 'hit')).to.throw('Another parameter is already named "hit".');
    edits.renameParameter('speed', 'a/b');
    expect([store.get('/states/0/motion/parameters'), store.get('/parameters/a~1b')]).to.eql([
      ['x', 'a/b'],
      { type: 'number' },
    ]);
  });
});
