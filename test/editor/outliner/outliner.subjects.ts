import { documentSubject } from '../../contract/document-subject.js';

export const subjects = [
  documentSubject({
    tag: 'gz-outliner',
    data: (name) => ({ [name]: [0, 1].map((x) => ({ name, at: { x, y: 0 } })) }),
    lasting: (store) => ({ store }),
  }),
];
