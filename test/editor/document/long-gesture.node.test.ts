import { describe, it } from 'node:test';
import { expect } from 'chai';
import { EditorDocument } from '../../../components/runtime.js';

const TEXT = '{ "a": 0, /* height */ "b": 0 }';

function drag(store, from, to) {
  for (let step = from; step <= to; step++) {
    store.set('/a', step);
    store.set('/b', -step);
  }
}

describe('a long gesture', () => {
  it('holds one edit for each path while it runs', () => {
    const store = new EditorDocument({ a: 0, b: 0 });
    const gesture = store.begin();
    drag(store, 1, 200);
    expect(store.edits.map(({ path, value }) => [path, value])).to.eql([
      ['/a', 200],
      ['/b', -200],
    ]);
    gesture.cancel();
    expect(store.value).to.eql({ a: 0, b: 0 });
  });

  it('keeps its own sets when a nested gesture on the same paths is cancelled', () => {
    const store = EditorDocument.fromText(TEXT);
    const outer = store.begin();
    drag(store, 1, 3);
    const inner = store.begin();
    drag(store, 4, 6);
    inner.cancel();
    expect(store.serialize()).to.equal('{ "a": 3, /* height */ "b": -3 }');
    drag(store, 7, 8);
    outer.commit();
    expect(store.serialize()).to.equal('{ "a": 8, /* height */ "b": -8 }');
    store.undo();
    expect([store.serialize(), store.canUndo]).to.eql([TEXT, false]);
  });

  it("keeps the layout of a file's text that comes between two sets of the root", () => {
    const store = new EditorDocument({ a: 0, b: 0 });
    const gesture = store.begin();
    store.set('', { a: 1, b: 0 });
    store.setText(TEXT);
    store.set('', { a: 2, b: 0 });
    gesture.commit();
    expect(store.serialize()).to.equal('{ "a": 2, /* height */ "b": 0 }');
  });
});
