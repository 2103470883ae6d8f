import { it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { findNodeAtLocation, parse, parseTree } from 'jsonc-parser';
import { EditorDocument } from '../../../components/runtime.js';
import { holds } from '../../support/property.js';

const gap = fc.constantFrom('', '', ' ', '\t', '\n', '\r\n  ', '\n\n    ', ' /* a, ] */ ', ' // b, "}\n', '/*\n//*/');
const spaced = (arbitrary) => fc.tuple(gap, arbitrary, gap).map((parts) => parts.join(''));
const key = fc.constantFrom('a', 'b', 'c', 'd', '7');
// They all round to a few numbers, so only their text tells them apart.
const id = fc.integer({ min: 100, max: 999 }).map((end) => `1234567890123456${end}`);
const plain = fc.oneof(id, fc.constantFrom('1.50', '1e3', '-0', 'null', 'true', '"\\u00e9"', '"// ,"'));
const between = (open, items, close) =>
  fc.tuple(items, fc.boolean(), gap).map(([each, comma, end]) => {
    return open + each.join(',') + (comma && each.length ? ',' : '') + end + close;
  });
const { container } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, plain, tie('container')),
  container: fc.oneof(
    between('[', fc.array(spaced(tie('value')), { maxLength: 4 }), ']'),
    between(
      '{',
      fc
        .uniqueArray(fc.tuple(key, gap, gap, spaced(tie('value'))), { selector: ([name]) => name })
        .map((each) => each.map(([name, before, after, value]) => `${before}"${name}"${after}:${value}`)),
      '}',
    ),
  ),
}));
const file = fc.tuple(fc.constantFrom('', '\uFEFF'), spaced(container)).map((parts) => parts.join(''));
const fresh = fc.oneof(
  fc.nat(9),
  fc.array(fc.nat(9)),
  fc.dictionary(key, fc.array(fc.string()), { noNullPrototype: true }),
);
const action = fc.record({
  op: fc.constantFrom('set', 'insert', 'remove', 'move', 'move', 'copy', 'undo', 'redo'),
  from: fc.nat(),
  to: fc.nat(),
  key,
  value: fresh,
});

const treeOf = (text) => parseTree(text.replace('\uFEFF', ' '), [], { allowTrailingComma: true });
const pointerOf = (keys) => keys.map((each) => `/${each}`).join('');
const pick = (list, number) => list[number % list.length];
const startsWith = (keys, start) => start.every((each, index) => each === keys[index]);

function placesOf(value, keys = []) {
  const children = value && typeof value === 'object' ? Object.entries(value) : [];
  const below = children.flatMap(([name, child]) => placesOf(child, [...keys, Array.isArray(value) ? +name : name]));
  return [keys, ...below];
}

function textAt(text, keys) {
  const node = findNodeAtLocation(treeOf(text), keys);
  return text.slice(node.offset, node.offset + node.length);
}

/** Makes one edit, and returns the places that it touched. */
function act(store, { op, from, to, key, value }) {
  const places = placesOf(store.value);
  const source = pick(places.slice(1), from);
  const isOutside = (keys) => op !== 'move' || !source || !startsWith(keys, source);
  // Moving out of a list shifts what follows it, so such a move goes to a parent that is not below that list.
  const staysPut = (keys) =>
    op !== 'move' || !source || keys.length < source.length || !startsWith(keys, source.slice(0, -1));
  const parents = places.filter(
    (keys) => store.get(pointerOf(keys)) instanceof Object && isOutside(keys) && staysPut(keys),
  );
  const parent = pick(parents, to);
  const holder = store.get(pointerOf(parent));
  const target = [...parent, Array.isArray(holder) ? to % (holder.length || 1) : key];
  if (op === 'insert' || !source) return (store.insert(pointerOf(target), value), { touched: [target] });
  if (op === 'set') return (store.set(pointerOf(source), value), { touched: [source] });
  if (op === 'remove') return (store.remove(pointerOf(source)), { touched: [source] });
  store[op](pointerOf(source), pointerOf(target));
  return { touched: op === 'move' ? [source, target] : [target], source, target };
}

it('a file parses to the value shown after any edits, and what was not edited keeps its characters', () => {
  const unindented = (text) => text.replace(/\n[ \t]*/g, '\n');
  const property = fc.property(file, fc.array(action, { maxLength: 12, size: 'max' }), (original, actions) => {
    const store = EditorDocument.fromText(original);
    const texts = [original];
    let steps = 0;
    expect(store.serialize()).to.equal(original);

    for (const each of actions) {
      const [before, old] = [texts[steps], store.value];
      if (each.op === 'undo' || each.op === 'redo') {
        steps = Math.min(texts.length - 1, Math.max(0, steps + (each.op === 'undo' ? -1 : 1)));
        store[each.op]();
        expect(store.serialize()).to.equal(texts[steps]);
        continue;
      }
      const { touched, source, target } = act(store, each);
      const text = store.serialize();
      const errors = [];
      const parsed = parse(text.replace('\uFEFF', ''), errors, { allowTrailingComma: true });
      expect([errors, JSON.parse(JSON.stringify(parsed))]).to.eql([[], store.value]);
      if (text === before) continue;
      texts.splice(++steps, Infinity, text);

      if (source) expect(unindented(textAt(text, target))).to.equal(unindented(textAt(before, source)));
      for (const keys of placesOf(old)) {
        if (touched.some((place) => startsWith(place, keys) || startsWith(keys, place))) continue;
        const hasShifted = touched.some(
          (place) => typeof place.at(-1) === 'number' && startsWith(keys, place.slice(0, -1)),
        );
        if (hasShifted) expect(text).to.include(textAt(before, keys));
        else expect(textAt(text, keys)).to.equal(textAt(before, keys));
      }
      if (each.op === 'set' && source === undefined && typeof each.value === 'number' && touched[0].length > 0) {
        const node = findNodeAtLocation(treeOf(before), touched[0]);
        const [start, end] = node ? [before.slice(0, node.offset), before.slice(node.offset + node.length)] : ['', ''];
        expect([text.startsWith(start), text.endsWith(end)]).to.eql([true, true]);
      }
    }
    while (store.canUndo) store.undo();
    expect(store.serialize()).to.equal(original);
  });
  holds(property, 150);
});
