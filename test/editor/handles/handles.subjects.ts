import { documentSubject } from '../../contract/document-subject.js';

export const subjects = [
  documentSubject({
    tag: 'gz-vector-canvas',
    data: (name) => ({ [name]: { x: 10, y: 20 }, other: { x: 200, y: 120 } }),
    grab: (canvas) => canvas.toClient(canvas.handles[0].position),
    lasting: (store) => ({ store, backgroundPath: '/background' }),
  }),
];
