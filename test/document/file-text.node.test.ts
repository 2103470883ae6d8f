import { describe, it } from 'node:test';
import { expect } from 'chai';
import { EditorDocument } from '../../components/runtime.js';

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
