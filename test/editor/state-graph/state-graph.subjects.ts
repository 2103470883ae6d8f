import { Animator } from '../../../components/index.js';
import { documentSubject } from '../../contract/document-subject.js';
import { part } from '../../support/page.js';
import { centerOf } from '../../support/user.js';

const animator = (name) => ({
  format: 'gizmokit/animator',
  version: 1,
  start: name,
  parameters: { [name]: { type: 'trigger' } },
  states: [{ name, motion: { type: 'timed', duration: 1 } }],
  transitions: [{ from: name, to: name, when: [{ parameter: name }] }],
});

export const subjects = [
  documentSubject({
    tag: 'gz-state-graph',
    data: animator,
    models: [{ property: 'animator', provider: 'gz-animator', create: () => new Animator(animator('a')) }],
    grab: (graph) => centerOf(part(graph, 'state-selected')),
    lasting: (store) => ({ store, path: '/animator' }),
  }),
];
