import { Animator } from '../../../components/index.js';
import { documentSubject } from '../../contract/document-subject.js';
import { part } from '../../support/page.js';
import { centerOf } from '../../support/user.js';

const animator = (name) => ({
  format: 'gizmokit/animator',
  version: 1,
  states: [{ name, motion: { type: 'timed', duration: 1 }, events: [{ name, progress: 0.25 }] }],
});

const models = [{ property: 'animator', provider: 'gz-animator', create: () => new Animator(animator('a')) }];

export const subjects = [
  {
    tag: 'gz-event-timeline',
    data: animator,
    models,
    grab: (timeline) => centerOf(part(timeline, 'marker')),
    lasting: (store) => ({ store, path: '/animator' }),
  },
  { tag: 'gz-animator', data: animator, wrapper: true },
  { tag: 'gz-animation-preview', data: animator, models },
].map(documentSubject);
