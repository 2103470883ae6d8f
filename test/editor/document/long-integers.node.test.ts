import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { draftOf, draftText, readDraft } from '../../../components/editor/document/drafts/stored-draft.js';
import { fileText } from '../../../components/editor/document/text/file-text.js';
import { digitsIn, withDigits } from '../../../components/core/model/snapshot/long-integers.js';
import { EditorDocument } from '../../../components/runtime.js';
import { holds } from '../../support/property.js';

// They all round to one number, which JavaScript prints as 76561197960287940.
const [A, B, C] = [76561197960287930n, 76561197960287931n, 76561197960287932n];
const idsIn = (text) => (text.match(/\d{17}/g) ?? []).map(BigInt);
const idsOf = (store) => idsIn(store.serialize());
const players = () =>
  EditorDocument.fromText(`[\n{"id":${A},"x":0}, // a\n{"id":${B},"x":16}, // b\n{"id":${C},"x":32} // c\n]`);

describe('a 64-bit integer', () => {
  for (const [source, open] of [
    ['a text', () => EditorDocument.fromText(`{ "id": ${A} }`)],
    ['no text', () => new EditorDocument({ id: A })],
  ]) {
    it(`that replaces one with the same rounded number is an edit, in a document from ${source}`, () => {
      const store = open();
      const heard = [];
      store.subscribe(() => heard.push(idsOf(store)), { path: '/id' });
      store.set('/id', B);
      expect([store.value, store.dirty, idsOf(store)]).to.eql([{ id: Number(A) }, true, [B]]);
      store.undo();
      expect([store.dirty, idsOf(store)]).to.eql([false, [A]]);
      store.redo();
      store.markSaved();
      store.set('/id', B);
      store.set('', { ...store.value });
      expect([store.dirty, idsOf(store), heard]).to.eql([false, [B], [[B], [A], [B]]]);
    });
  }

  it('is saved as given, also where that is how its rounded number prints', () => {
    const store = EditorDocument.fromText(`[${A}]`);
    store.set('/0', 76561197960287940n);
    expect(store.serialize()).to.equal('[76561197960287940]');
  });

  it('leaves a number with an exponent as it is written', () => {
    const text = '[1e21, 1000000000000000000001, 1e20, 0]';
    const store = EditorDocument.fromText(text);
    store.set('/3', 1);
    expect(store.serialize()).to.equal(text.replace('0]', '1]'));
  });

  it('comes back from a clone of the edits, and from a clone of the value with its digits', () => {
    const store = players();
    store.set('/0/id', C);
    store.insert('/-', { friends: [B, A] });
    store.set('', store.value.toReversed());
    const { value, edits, digits } = structuredClone({
      value: store.value,
      edits: store.edits,
      digits: digitsIn(store.value),
    });
    const restored = players();
    restored.setText(fileText(value, edits));
    expect([restored.serialize(), digitsIn(restored.value)]).to.eql([store.serialize(), digits]);
    expect(idsIn(fileText(withDigits(value, digits), []))).to.eql([B, A, C, B, C]);
  });

  it("takes its digits from a file's text when the data is replaced with a clone", () => {
    const [store, text] = [new EditorDocument(), players().serialize()];
    for (const x of [5, 6]) {
      store.reset(structuredClone(players().value).with(0, { id: Number(A), x }), text);
      expect(store.serialize()).to.equal(text.replace('"x":0', `"x":${x}`));
    }
  });

  it('comes back from the draft of a document that has no text', () => {
    const draft = structuredClone(draftOf(new EditorDocument([A, { id: B }]), {}, { time: 0 }));
    expect(idsIn(draftText(readDraft(draft)))).to.eql([A, B]);
  });

  it('is restored from a text that differs in nothing else', () => {
    const store = EditorDocument.fromText(`[${A}]`);
    store.setText(`[${B}]`);
    expect([store.dirty, idsOf(store), digitsIn(store.value)]).to.eql([true, [B], { 0: String(B) }]);
  });

  it('keeps its digits through any moves, copies, cancels and undos', () => {
    const ops = ['set', 'insert', 'remove', 'move', 'copy', 'cancel', 'undo'];
    const action = fc.tuple(fc.constantFrom(...ops), fc.nat(), fc.nat(), fc.constantFrom(A, B, C));
    const property = fc.property(fc.boolean(), fc.boolean(), fc.array(action), (hasText, isBare, actions) => {
      const itemOf = (id) => (isBare ? id : { id });
      const first = new EditorDocument([A, B, C].map(itemOf));
      const store = hasText ? EditorDocument.fromText(first.serialize()) : first;
      const states = [[A, B, C]];
      for (const [op, one, other, id] of actions) {
        const ids = [...states.at(-1)];
        const [from, to] = [one % ids.length, other % ids.length];
        const gesture = op === 'undo' ? undefined : store.begin('Edit');
        if (op === 'undo' && states.length > 1) (store.undo(), states.pop());
        if (op === 'set' || op === 'cancel') (store.set(`/${to}`, itemOf(id)), (ids[to] = id));
        if (op === 'insert') (store.insert(`/${to}`, itemOf(id)), ids.splice(to, 0, id));
        if (op === 'remove' && ids.length > 1) (store.remove(`/${to}`), ids.splice(to, 1));
        if (op === 'move') (store.move(`/${from}`, `/${to}`), ids.splice(to, 0, ...ids.splice(from, 1)));
        if (op === 'copy') (store.copy(`/${from}`, `/${to}`), ids.splice(to, 0, ids[from]));
        gesture?.[op === 'cancel' ? 'cancel' : 'commit']();
        if (gesture && op !== 'cancel' && ids.join() !== states.at(-1).join()) states.push(ids);
        expect([idsOf(store), idsIn(fileText(store.value, []))]).to.eql([states.at(-1), states.at(-1)]);
        expect(store.dirty).to.equal(states.at(-1).join() !== states[0].join());
      }
    });
    holds(property, 200);
  });

  it('keeps its digits when a drag is cancelled after code has edited it', () => {
    const store = players();
    const drag = store.beginUserGesture('Drag');
    drag.run(() => store.set('/0/x', 5));
    store.set('/0/id', C);
    store.move('/0', '/1');
    drag.cancel();
    expect([store.get('/1/x'), idsOf(store)]).to.eql([0, [B, C, C]]);
  });

  it('keeps its digits when its item is set while a game is watched', () => {
    const store = players();
    store.showLive([{ op: 'set', path: '/0/x', value: 99 }]);
    store.set('/0', { ...store.get('/0'), y: 1 });
    expect([digitsIn(store.value)[0], digitsIn(store.ownValue)[0]]).to.eql([{ id: String(A) }, { id: String(A) }]);
  });
});

describe('a whole list with ids that round to one number', () => {
  const rowsOf = (store) =>
    [...store.serialize().matchAll(/(\d+),"x":(\d+).*\/\/ (\w)/g)].map((row) => row.slice(1).join());
  const paired = {
    'the same items in another order': [(list) => list.toReversed(), [`${C},32,c`, `${B},16,b`, `${A},0,a`]],
    'some of the same items': [(list) => list.slice(1), [`${B},16,b`, `${C},32,c`]],
    'one changed copy among them': [([a, b, c]) => [c, { ...a, x: 16 }, b], [`${C},32,c`, `${A},16,a`, `${B},16,b`]],
    'unchanged clones in another order': [
      (list) => structuredClone(list).slice(1).reverse(),
      [`${C},32,c`, `${B},16,b`],
    ],
    'clones in place, with one changed': [
      ([a, b, c]) => structuredClone([a, { ...b, x: 7 }, c]),
      [`${A},0,a`, `${B},7,b`, `${C},32,c`],
    ],
  };
  for (const [name, [change, rows]] of Object.entries(paired)) {
    it(`keeps each id and comment on its item, given ${name}`, () => {
      const store = players();
      store.set('', change(store.value));
      expect(rowsOf(store)).to.eql(rows);
    });
  }

  const guesses = {
    'copies that all changed': (store) =>
      store.set(
        '',
        store.value.map((item) => ({ ...item, x: item.x + 16 })),
      ),
    'one changed copy of several items': (store) => store.set('', [{ ...store.get('/1'), x: 1 }]),
    'a copy as a new item': (store) => store.insert('/-', { ...store.get('/1') }),
    'the rounded number by itself': (store) => store.set('/0/friend', store.get('/1/id')),
  };
  for (const [name, change] of Object.entries(guesses)) {
    it(`refuses ${name}, and names the ids`, () => {
      const store = players();
      expect(() => change(store)).to.throw(`The ids ${A} and ${B} round to the same number`);
      expect([store.canUndo, store.serialize()]).to.eql([false, players().serialize()]);
    });
  }

  it('takes an addition to bare ids, and refuses a removal', () => {
    const store = EditorDocument.fromText(`[${A},${B}]`);
    expect(() => store.set('', store.value.slice(1))).to.throw('round to the same number');
    store.set('', [...store.value, 5]);
    expect(store.serialize()).to.equal(`[${A},${B},5]`);
  });

  it('takes any copies where no two ids round alike, also of an item that has been removed', () => {
    const far = A + 1000n;
    const store = EditorDocument.fromText(`[{"id":${A}},{"id":${far}}]`);
    const [first, second] = store.value;
    store.set('', [{ ...second, x: 1 }]);
    store.insert('/-', { ...first });
    expect(idsOf(store)).to.eql([far, A]);
  });
});
