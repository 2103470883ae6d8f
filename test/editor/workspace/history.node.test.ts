import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { EditorDocument, Workspace } from '../../../components/runtime.js';
import { holds } from '../../support/property.js';

function workspaceOf(count) {
  const workspace = new Workspace();
  const stores = Array.from({ length: count }, () => new EditorDocument({ n: 0 }));
  const removers = stores.map((store) => workspace.add(store));
  return { workspace, stores, removers, numbers: () => stores.map((store) => store.get('/n')) };
}

describe('Workspace', () => {
  it('undoes and redoes the edits of all documents in the order in which they were made', () => {
    const { workspace, stores, numbers } = workspaceOf(2);
    [0, 1, 0].forEach((index, step) => stores[index].set('/n', step + 1));
    const seen = ['undo', 'undo', 'undo', 'redo', 'redo', 'redo'].map((way) => (workspace[way](), numbers().join()));
    expect(seen).to.eql(['1,2', '1,0', '0,0', '1,0', '1,2', '3,2']);
    expect([workspace.canUndo, workspace.canRedo, workspace.dirty]).to.eql([true, false, true]);
  });

  it("lets a document undo its own last step, below another's", () => {
    const { workspace, stores, numbers } = workspaceOf(2);
    stores.forEach((store) => store.set('/n', 1));
    stores[0].undo();
    expect(numbers()).to.eql([0, 1]);
    workspace.undo();
    expect([numbers(), workspace.canUndo, workspace.dirty]).to.eql([[0, 0], false, false]);
  });

  it('has nothing to redo after a new edit in another document', () => {
    const { workspace, stores, numbers } = workspaceOf(2);
    stores[0].set('/n', 1);
    workspace.undo();
    stores[1].set('/n', 2);
    workspace.redo();
    expect([numbers(), workspace.canRedo, stores[0].canRedo]).to.eql([[0, 2], false, true]);
  });

  it('makes one step of a gesture across documents, and ignores undo meanwhile', () => {
    const { workspace, stores, numbers } = workspaceOf(3);
    stores[2].set('/n', 9);
    const gesture = workspace.begin('Both');
    stores[0].set('/n', 1);
    workspace.undo();
    stores[1].set('/n', 2);
    gesture.commit();
    expect(numbers()).to.eql([1, 2, 9]);
    workspace.undo();
    expect(numbers()).to.eql([0, 0, 9]);
    workspace.redo();
    expect(numbers()).to.eql([1, 2, 9]);
  });

  it('cancels a gesture in every document, also in one that came during it', () => {
    const { workspace, stores } = workspaceOf(1);
    const gesture = workspace.begin();
    const late = new EditorDocument({ n: 0 });
    workspace.add(late);
    for (const store of [...stores, late]) store.set('/n', 1);
    gesture.cancel();
    expect([workspace.dirty, workspace.canUndo, late.get('/n')]).to.eql([false, false, 0]);
  });

  it('finishes an undo in every document although a listener throws', () => {
    const { workspace, stores, numbers } = workspaceOf(2);
    const gesture = workspace.begin();
    stores.forEach((store) => store.set('/n', 1));
    gesture.commit();
    stores[0].subscribe(() => {
      throw new Error('A fault in the game');
    });
    expect(() => workspace.undo()).to.throw('A fault in the game');
    expect(numbers()).to.eql([0, 0]);
  });

  it('forgets a document once each of its additions is removed, and the steps of one that is replaced', () => {
    const { workspace, stores, removers } = workspaceOf(2);
    const removeAgain = workspace.add(stores[0]);
    stores.forEach((store) => store.set('/n', 1));
    stores[1].reset({ n: 5 });
    removers[0]();
    removers[0]();
    expect([workspace.dirty, workspace.canUndo]).to.eql([true, true]);
    removeAgain();
    expect([workspace.dirty, workspace.canUndo, stores[0].canUndo]).to.eql([false, false, true]);
  });

  it('tells a subscriber of a change in any document, and refuses what is no document', () => {
    const { workspace, stores } = workspaceOf(2);
    const heard = [];
    const stop = workspace.subscribe(() => heard.push(workspace.dirty));
    stores[1].set('/n', 1);
    workspace.undo();
    stop();
    workspace.redo();
    expect(heard).to.eql([true, false]);
    expect(() => workspace.add({ n: 1 })).to.throw(TypeError, 'EditorDocument');
  });
});

describe('any work in a workspace', () => {
  const TEXTS = [
    '{\n  // the level\n  "n": 1.50,\n  "list": [1, /* two */ 2, 3],\n}\n',
    '\uFEFF{\r\n\t"id": 1234567890123456789, "list": [\r\n\t\t{ "x": 0 } // first\r\n\t]\r\n}',
    '{"list":[],"n":0}',
    '{ "list": ["a", "b"] }',
  ];
  const edits = {
    set: (store, n) => store.set('/n', n),
    insert: (store, n) => store.insert('/list/0', { x: n }),
    remove: (store) => store.value.list.length > 0 && store.remove('/list/0'),
    move: (store) => store.value.list.length > 1 && store.move('/list/0', '/list/-'),
  };
  const actions = (...names) =>
    fc.array(fc.tuple(fc.constantFrom(...names), fc.nat(TEXTS.length - 1), fc.nat(99)), { maxLength: 60, size: 'max' });
  const textsOf = (stores) => stores.map((store) => store.serialize());

  it('is undone to the first text of every file, whatever gestures ran and documents came and went', () => {
    const names = [...Object.keys(edits), ...Object.keys(edits), 'undo', 'redo', 'ownUndo', 'ownRedo'];
    let undone = 0;
    const check = (steps) => {
      const workspace = new Workspace();
      const stores = TEXTS.map((text) => EditorDocument.fromText(text));
      const removers = stores.map((store) => workspace.add(store));
      const gestures = [];
      const others = {
        undo: () => workspace.undo(),
        redo: () => workspace.redo(),
        ownUndo: (store) => store.undo(),
        ownRedo: (store) => store.redo(),
        begin: (store, n) => gestures.push((n % 2 ? workspace : store).begin('Drag')),
        commit: (_, n) => gestures.splice(n % 2 ? -1 : 0, 1)[0]?.commit(),
        cancel: () => gestures.pop()?.cancel(),
        comeOrGo: (store, _, index) => (removers[index] = removers[index] ? removers[index]() : workspace.add(store)),
      };
      for (const [name, index, n] of steps) (edits[name] ?? others[name])(stores[index], n, index);
      for (const gesture of gestures.reverse()) gesture.commit();
      for (const store of stores) workspace.add(store);

      const last = textsOf(stores);
      let count = 0;
      for (; workspace.canUndo; count++) {
        expect(count).to.be.below(steps.length);
        workspace.undo();
      }
      expect([textsOf(stores), workspace.dirty]).to.eql([TEXTS, false]);
      for (undone += count; count > 0; count--) workspace.redo();
      expect(textsOf(stores)).to.eql(last);
    };
    holds(fc.property(actions(...names, 'begin', 'commit', 'commit', 'cancel', 'comeOrGo'), check), 120);
    expect(undone).to.be.above(200);
  });

  it('goes through the same states as one list of snapshots does', () => {
    const check = (steps) => {
      const workspace = new Workspace();
      const stores = TEXTS.map((text) => EditorDocument.fromText(text));
      stores.forEach((store) => workspace.add(store));
      const states = [textsOf(stores)];
      let at = 0;
      for (const [name, index, n] of steps) {
        if (name === 'undo' || name === 'redo') {
          workspace[name]();
          at = Math.max(0, Math.min(states.length - 1, at + (name === 'undo' ? -1 : 1)));
        } else {
          const gesture = name === 'several' ? workspace.begin() : undefined;
          for (const store of gesture ? stores.slice(index) : [stores[index]]) edits.insert(store, n);
          gesture?.commit();
          states.splice(++at, Infinity, textsOf(stores));
        }
        expect([textsOf(stores), workspace.canUndo, workspace.canRedo]).to.eql([
          states[at],
          at > 0,
          at < states.length - 1,
        ]);
      }
    };
    holds(fc.property(actions('one', 'several', 'undo', 'undo', 'redo'), check), 25);
  });
});
