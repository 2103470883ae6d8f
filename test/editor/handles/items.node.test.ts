import { describe, it } from 'node:test';
import { expect } from 'chai';
import { EditorDocument } from '../../../components/editor/document/model/editor-document.js';
import { copyText, pasteItems, planPaste } from '../../../components/editor/handles/model/edits/clipboard-items.js';
import { emptyLists, firstItemOf } from '../../../components/editor/handles/model/edits/first-item.js';
import { at, list, marked, object, rectSchema, vec2 } from './fixtures.js';
import { treeFor, treeOf } from './tree-of.js';

describe('pasting items', () => {
  const schema = object({
    coins: marked(true, list(vec2)),
    gems: marked(true, list(vec2)),
    walls: marked({ kind: 'box' }, list({ required: ['width'] })),
    fence: marked({ kind: 'path' }, list(list({ type: 'number' }))),
  });
  const wall = { x: 0, y: 0, width: 5, height: 5 };
  const level = { coins: [at(1, 1)], gems: [at(2, 2)], walls: [wall], fence: [[3, 3]] };
  const targetsOf = (store, text, selected?) => {
    const tree = treeFor(store);
    return planPaste(store, tree, text, selected ? [tree.at(selected)] : [])?.map(({ list, items }) => [
      list,
      items.length,
    ]);
  };

  it('goes to the selected list if the item suits it, else to where the item came from', () => {
    const store = new EditorDocument(level, { schema });
    const text = copyText(store, [{ list: '/gems', indexes: [0] }]);
    expect(JSON.parse(text)).to.eql(at(2, 2));
    const targets = [undefined, '/coins/0', '/walls/0'].map((selected) => targetsOf(store, text, selected)[0][0]);
    expect(targets).to.eql(['/gems', '/coins', '/gems']);
  });

  it('finds a list by the shape of a text from elsewhere, and refuses what suits none', () => {
    const store = new EditorDocument({ ...level, walls: [] }, { schema });
    const texts = [JSON.stringify([wall, wall]), '[7, 8]', '[[7, 8], [9, 9]]', '{ "hp": 3 }', '[]', '12', 'hello'];
    expect(texts.map((text) => targetsOf(store, text))).to.eql([
      [['/walls', 2]],
      [['/fence', 1]],
      [['/fence', 2]],
      ...Array(4),
    ]);
  });

  it('returns items to their several lists, with all the digits of their ids', () => {
    const store = EditorDocument.fromText('{"a":[{"id":9007199254740993,"p":{"x":0,"y":0}}],"b":[{"x":1,"y":1}]}');
    const text = copyText(
      store,
      ['/a', '/b'].map((list) => ({ list, indexes: [0] })),
    );
    pasteItems(store, planPaste(store, treeFor(store), text, []), undefined);
    expect(store.selection).to.have.members(['/a/1', '/b/1']);
    expect(store.serialize().match(/9007199254740993/g)).to.have.length(2);
  });
});

describe('the first item of an empty list', () => {
  const number = { type: 'number' };
  const schemas = {
    'marked vectors': marked(true, list(vec2)),
    'a marked list with no items': marked(true, { type: 'array' }),
    tuples: marked({ kind: 'path' }, list(list(number))),
    boxes: list(marked({ kind: 'box' }, object({ x: number, y: number, width: number, height: number }))),
    rects: list(rectSchema),
    'bare rects': marked({ kind: 'rect' }, { type: 'array' }),
    transforms: list({ $ref: 'gizmokit:transform' }),
    poses: marked({ kind: 'pose' }, { type: 'array' }),
    'an optional position': list({ ...object({ name: { type: 'string' }, position: marked() }), required: ['name'] }),
    'lists in its items': list(object({ spawns: marked(true, list(vec2)) })),
  };

  for (const [name, things] of Object.entries(schemas)) {
    it(`has a handle and no issue, for ${name}`, () => {
      const schema = object({ tags: list({ type: 'string' }), things });
      const store = new EditorDocument({ tags: [], things: [] }, { schema });
      const lists = emptyLists(store, '');
      expect(lists.map(({ path }) => path)).to.eql(['/things']);
      store.insert('/things/0', firstItemOf(lists[0], at(0, 0)));
      const tree = treeOf(store.value, schema);
      expect([tree.size > 0, tree.issues, store.issues]).to.eql([true, [], []]);
    });
  }
});
