import { documentSubject } from '../../contract/document-subject.js';

export const subjects = [
  documentSubject({
    tag: 'gz-outliner',
    data: (name) => ({ things: [name, 'Well'].map((each) => ({ name: each, at: { x: 0, y: 0 } })) }),
    lasting: (store) => ({ store }),
  }),
];
