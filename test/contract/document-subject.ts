import { EditorDocument } from '../../components/index.js';
import { findAll, textOf } from '../support/page.js';
import { centerOf } from '../support/user.js';

const documentModel = { property: 'store', provider: 'gz-document', create: () => new EditorDocument() };

/** Completes the subject of an element that reads a document. */
export const documentSubject = ({ models = [], ...subject }) => ({
  properties: { value: subject.data('first') },
  models: [documentModel, ...models],
  scrolls: true,
  ...subject,
});

/** A `grab` for the label with this text. */
export const grabLabel = (text) => (element) =>
  centerOf(findAll(element, '[part~=label]').find((each) => textOf(each) === text));
