import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { fileText } from '../../../components/editor/document/text/file-text.js';
import { EditorDocument } from '../../../components/runtime.js';
import { holds } from '../../support/property.js';

/** The text after some edits. Undoing them must give the first text back. */
function edited(text, change) {
  const store = EditorDocument.fromText(text);
  change(store);
  const result = store.serialize();
  while (store.canUndo) store.undo();
  expect(store.serialize()).to.equal(text);
  return result;
}

const lines = (...each) => each.join('\n');
const [ID, NEXT_ID] = ['1234567890123456789', '1234567890123456790'];

describe("a file's text", () => {
  it("changes only an edited value's characters", () => {
    const text = '\uFEFF// Level\r\n{\r\n\t"speed" :  1.50, /* fast */\r\n\t"n\\u0061me": "\\u00e9",\r\n}\r\n\r\n';
    expect(edited(text, (store) => store.set('/speed', 2))).to.equal(text.replace('1.50', '2'));
  });

  it('spells a number as before when it is set back', () => {
    const there = (store) => [2, 1.5].forEach((value) => store.set('/0', value));
    expect(edited('[1.50]', there)).to.equal('[1.50]');
  });

  it('keeps what two values have in common when a whole object is set', () => {
    const text = '{ "at": {"x": 1.0, /* up */ "y": 2e0} }';
    expect(edited(text, (store) => store.set('', { at: { x: 1, y: 3 } }))).to.equal(text.replace('2e0', '3'));
  });

  it('removes an item with its comma, wherever it stands', () => {
    const without = (index) => edited('[10,20,35]', (store) => store.remove(`/${index}`));
    expect([0, 1, 2].map(without)).to.eql(['[20,35]', '[10,35]', '[10,20]']);
    expect(edited('{\n  "a": 1\n}', (store) => store.remove('/a'))).to.equal('{}');
  });

  it("takes an item's own comments with it, and leaves a section's", () => {
    const text = lines('[', '  // Bosses', '', '  // slow', '  "a", // big', '  "b" // small', ']');
    expect(edited(text, (store) => store.move('/0', '/1'))).to.equal(
      lines('[', '  // Bosses', '', '  "b", // small', '  // slow', '  "a" // big', ']'),
    );
    expect(edited(text, (store) => store.remove('/0'))).to.equal(lines('[', '  // Bosses', '', '  "b" // small', ']'));
  });

  it('writes what is new in the style of its neighbours', () => {
    const add = (text, path, value) => edited(text, (store) => store.insert(path, value));
    expect(add('[\n\t{ "x": 1 },\n]', '/-', { x: 2 })).to.equal('[\n\t{ "x": 1 },\n\t{ "x": 2 },\n]');
    expect(add('{"a":[1]}', '/b', { c: [1, 2] })).to.equal('{"a":[1],"b":{"c":[1,2]}}');
    expect(add('{\r\n    "a": []\r\n}', '/a/0', { b: 1 })).to.equal(
      '{\r\n    "a": [\r\n        {\r\n            "b": 1\r\n        }\r\n    ]\r\n}',
    );
  });

  it('indents a moved value for its new depth, and renames a key in its place', () => {
    const text = lines('{', '  "a": [', '    1', '  ],', '  "b": {}', '}');
    expect(edited(text, (store) => store.move('/a', '/b/c'))).to.equal(
      lines('{', '  "b": {', '    "c": [', '      1', '    ]', '  }', '}'),
    );
    expect(edited(text, (store) => store.move('/a', '/z'))).to.equal(text.replace('"a"', '"z"'));
  });

  it('keeps 64-bit ids whole when they are moved, copied, pasted or sorted', () => {
    const [a, b] = [`{"id":${ID},"n":1}`, `{"id":${NEXT_ID},"n":2}`];
    const text = `[${a},${b}]`;
    expect(edited(text, (store) => store.move('/0', '/1'))).to.equal(`[${b},${a}]`);
    expect(edited(text, (store) => store.copy('/1', '/0'))).to.equal(`[${b},${a},${b}]`);
    expect(edited(text, (store) => store.set('', store.value.toReversed()))).to.equal(`[${b},${a}]`);
    expect(edited(`[${a}]`, (store) => store.insert('/-', store.get('/0')))).to.equal(`[${a},${a}]`);
  });

  it('keeps each comment on its item when a whole list is set', () => {
    const textOf = (...items) =>
      `[\n${items.map(([x, name]) => `  { "x": ${x}, "n": "${name}" }, // ${name}\n`).join('')}]`;
    const text = textOf([0, 'a'], [16, 'b'], [32, 'c']);
    const set = (change) => edited(text, (store) => store.set('', change(store.value)));
    expect(set((list) => list.map((item) => ({ ...item, x: item.x + 16 })))).to.equal(
      textOf([16, 'a'], [32, 'b'], [48, 'c']),
    );
    expect(set(([a, b, c]) => [c, { ...a, x: 16 }, b])).to.equal(textOf([32, 'c'], [16, 'a'], [16, 'b']));
    const unnamed = (each) => each.replace(/, "n": "."/g, '');
    const step = (store) =>
      store.set(
        '',
        store.value.map(({ x }) => ({ x: x + 16 })),
      );
    expect(edited(unnamed(text), step)).to.equal(unnamed(textOf([16, 'a'], [32, 'b'], [48, 'c'])));
    const editThenSort = (store) => {
      store.set('/0/x', 32);
      store.set('', store.value.slice(1).concat(store.value[0]));
    };
    expect(edited(text, editThenSort)).to.equal(textOf([16, 'b'], [32, 'c'], [32, 'a']));
  });

  it('edits anywhere in a long list or object, and leaves every other line', () => {
    const action = fc.tuple(fc.constantFrom('set', 'insert', 'remove', 'move'), fc.nat(), fc.nat());
    // Near the seams between the blocks that the rewriter keeps items in.
    const placeOf = (number) => Math.max(0, (number % 3) * 256 + (number % 5) - 2);
    const property = fc.property(fc.array(action, { maxLength: 12 }), (actions) => {
      const rows = Array.from({ length: 600 }, (_, index) => [`${index}.50`, ` // row ${index}`]);
      const textOf = () => `[\n${rows.map(([value, comment]) => `  ${value},${comment}\n`).join('')}]`;
      const store = EditorDocument.fromText(textOf());
      actions.forEach(([op, one, other], step) => {
        const [from, to] = [placeOf(one), placeOf(other)];
        if (op === 'set') (store.set(`/${to}`, step), (rows[to][0] = step));
        if (op === 'insert') (store.insert(`/${to}`, step), rows.splice(to, 0, [step, '']));
        if (op === 'remove') (store.remove(`/${to}`), rows.splice(to, 1));
        if (op === 'move') (store.move(`/${from}`, `/${to}`), rows.splice(to, 0, ...rows.splice(from, 1)));
      });
      expect(store.serialize()).to.equal(textOf());
    });
    holds(property, 50);

    const text = `{${Array.from({ length: 600 }, (_, index) => `"k${index}": 1.0`).join(', ')}}`;
    const change = (store) => [store.set('/k599', 2), store.remove('/k256'), store.move('/k255', '/first')];
    expect(edited(text, change)).to.equal(
      text.replace('"k255": 1.0, "k256"', '"first"').replace('"k599": 1.0', '"k599": 2'),
    );
  });

  it('duplicates and deletes every item of a long list', () => {
    const items = Array.from({ length: 1000 }, (_, index) => `${index}.0`);
    const store = EditorDocument.fromText(`[${items.join(', ')}]`);
    store.batch(() => items.forEach((_, index) => store.copy(`/${index}`, '/-')));
    expect(store.serialize()).to.equal(`[${[...items, ...items].join(', ')}]`);
    store.batch(() => [...items, ...items].forEach(() => store.remove('/0')));
    store.insert('/-', 1);
    expect(store.serialize()).to.equal('[1]');
  });

  it('keeps the rows of a tile map that is filled, cut or extended as a whole', () => {
    const mapOf = (tile, rows) => `[ // ground\n${Array(rows).fill(Array(100).fill(tile).join()).join(',\n')}\n]`;
    const fill = (tile, length) => edited(mapOf(0, 120), (store) => store.set('', Array(length).fill(tile)));
    expect([fill(12, 12_000), fill(0, 1000), fill(1, 12_002)]).to.eql([
      mapOf(12, 120),
      mapOf(0, 10),
      mapOf(1, 120).replace('\n]', ',1,1\n]'),
    ]);
  });

  it('is saved whole and restored after an edit takes it past the size limit', () => {
    const textOf = (note) => `{ "art": "${'x'.repeat(19_999_000)}", /* kept */ "note": "${note}" }`;
    const [store, restored] = [EditorDocument.fromText(textOf('')), EditorDocument.fromText('{}')];
    const note = 'y'.repeat(2000);
    store.set('/note', note);
    const draft = structuredClone({ value: store.value, edits: store.edits });
    restored.setText(fileText(draft.value, draft.edits));
    expect([store, restored].map((each) => each.serialize() === textOf(note))).to.eql([true, true]);
  });

  it('includes a running gesture, and not a cancelled one', () => {
    const store = EditorDocument.fromText('[ 1 ]');
    const drag = store.begin('Drag');
    store.set('/0', 2);
    expect(store.serialize()).to.equal('[ 2 ]');
    drag.cancel();
    expect(store.serialize()).to.equal('[ 1 ]');
  });

  it('keeps the edits that are too old to undo', () => {
    const store = EditorDocument.fromText('[ 0 ,0 ]');
    store.set('/0', 7);
    for (let value = 1; value <= 1100; value++) store.set('/1', value);
    expect(store.serialize()).to.equal('[ 7 ,1100 ]');
  });

  it('refuses a text past its limits, and names the limit', () => {
    expect(() => EditorDocument.fromText(`"${'é'.repeat(10_000_000)}"`)).to.throw('larger than 20 MB');
    expect(() => EditorDocument.fromText('['.repeat(201) + ']'.repeat(201))).to.throw('more than 200 levels');
    expect(() => EditorDocument.fromText('\uFEFF{ 1 }')).to.throw('At line 1, column 3');
  });
});
