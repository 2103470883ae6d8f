import '../../../components/elements/state-graph.js';
import { create, place } from '../../contract/place.js';
import { findAll } from '../../support/page.js';

const state = (name, rest) => ({ name, motion: { type: 'timed', duration: 1 }, ...rest });

/** Three states, of which nothing leads to `jump`. */
export const walker = () => ({
  format: 'gizmokit/animator',
  version: 1,
  start: 'idle',
  parameters: { speed: { type: 'number' }, grounded: { type: 'flag', default: true }, jump: { type: 'trigger' } },
  states: [state('idle', { loop: true }), state('run', { loop: true }), state('jump')],
  transitions: [
    { from: 'idle', to: 'run', when: [{ parameter: 'speed', is: '>', value: 0.1 }, { parameter: 'grounded' }] },
  ],
});

export const mountGraph = (properties = {}) =>
  place(create('gz-state-graph', { value: walker(), ...properties }), 'width: 1000px; height: 480px');

export const boxOf = (graph, name) => findAll(graph, '[part~=state]').find((box) => box.ariaLabel === name);
