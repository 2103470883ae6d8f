import { documentSubject, grabLabel } from '../../contract/document-subject.js';

export const subjects = [
  documentSubject({
    tag: 'gz-inspector',
    data: (name) => ({ speed: 1, [name]: name }),
    grab: grabLabel('Speed'),
    lasting: (store) => ({ store, path: '/guard' }),
  }),
];
