import { documentSubject } from '../../contract/document-subject.js';

export const subjects = [
  { tag: 'gz-document', data: (name) => ({ name }), wrapper: true },
  { tag: 'gz-toolbar', data: (name) => ({ name }) },
].map(documentSubject);
