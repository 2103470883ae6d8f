import { expect } from 'chai';
import { EditorDocument } from '../../../components/index.js';

describe("an element's own document", () => {
  it('is an EditorDocument, and keeps the layout of a text before the element has rendered', () => {
    const { store } = document.createElement('gz-document');
    expect(Object.getPrototypeOf(store)).to.equal(EditorDocument.prototype);
    store.setText('{ "hp": 3 /* hearts */ }');
    store.set('/hp', 4);
    expect(store.serialize()).to.equal('{ "hp": 4 /* hearts */ }');
  });
});
