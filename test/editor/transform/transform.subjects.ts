import { documentSubject, grabLabel } from '../../contract/document-subject.js';

export const subjects = [
  documentSubject({
    tag: 'gz-transform-inspector',
    data: (name) => ({ position: { x: 0, y: 10, z: 20 }, scale: 1, name }),
    grab: grabLabel('Scale'),
  }),
];
