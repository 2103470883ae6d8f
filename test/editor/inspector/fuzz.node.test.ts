import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { pastedValue, resetValue } from '../../../components/editor/inspector/model/branch-edits.js';
import { pickerColor, readColorNumber, recolor } from '../../../components/editor/inspector/model/color.js';
import { chooseField } from '../../../components/editor/inspector/controls/choose-field.js';
import { flagsOf } from '../../../components/editor/inspector/model/flags.js';
import { formsOf, switchForm } from '../../../components/editor/inspector/model/forms.js';
import { freeKey } from '../../../components/editor/inspector/model/map-keys.js';
import { outlineOf } from '../../../components/editor/inspector/model/outline.js';
import {
  inspectChild,
  isEndless,
  isMap,
  keysOf,
  inspectRoot,
  writeValue,
} from '../../../components/editor/inspector/model/inspected-value.js';
import { choicesOf, hasForms, limitsOf, shapeOf } from '../../../components/editor/inspector/model/value-kind.js';
import { RowState } from '../../../components/editor/inspector/model/row-state.js';
import { RowIndex } from '../../../components/editor/inspector/model/search.js';
import { EditorDocument } from '../../../components/runtime.js';
import { garbled, mutated, resultOrClearError } from '../../support/fuzz.js';
import { holds } from '../../support/property.js';
import { everyRow } from './every-row.js';

const open = ({ value, schema }) => new EditorDocument(value, { schema });
const rootOf = (store) => inspectRoot(store, '', 'Value');
const search = (root, query) => new RowIndex(root, (each) => chooseField(each)).search(query);

/** The type of the field that edits a value, else the kind of its row. */
function kindOf(inspected) {
  const { kind, field } = chooseField(inspected);
  return field?.type ?? kind;
}

/** A place and all that would show below it, were nothing folded for its size. */
function rowsOf(inspected) {
  const { value } = inspected;
  const isOpen = value && ['object', 'list', 'variant'].includes(kindOf(inspected)) && !isEndless(inspected);
  const keys = !isOpen ? [] : Array.isArray(value) ? [...value.keys()] : keysOf(inspected);
  return [inspected, ...keys.flatMap((key) => rowsOf(inspectChild(inspected, key)))];
}

/** Asks of a row what its controls do. */
function use(inspected) {
  const { declared, value } = inspected;
  const kind = kindOf(inspected);
  expect(inspected.label).to.be.a('string');
  resetValue(inspected);
  for (const { label } of choicesOf(declared) ?? []) expect(label).to.be.a('string');
  if (hasForms(declared))
    for (const form of formsOf(declared)) expect(switchForm(inspected, form)).not.to.equal(undefined);
  if (kind === 'number') expect(Object.values(limitsOf(declared))).not.to.include(NaN);
  if (kind === 'object') outlineOf(inspected, new RowState());
  if (kind === 'object' && isMap(inspected.node)) expect(Object.keys(value)).not.to.include(freeKey(inspected));
  for (const flag of kind === 'flags' ? flagsOf(shapeOf(inspected)) : []) {
    expect([true, false].map((on) => flag.isIn(flag.switched(value, on)))).to.eql([true, false]);
  }
}

describe('any schema and value that a document takes', () => {
  it('give rows that work, and that a search can walk', () => {
    holds(
      fc.property(mutated(everyRow), (given) => {
        const store = given && resultOrClearError(() => open(given));
        if (store?.value === undefined) return;
        rowsOf(rootOf(store)).forEach(use);
        expect(search(rootOf(store), 'no such row').get('').keys).to.eql([]);
      }),
      150,
    );
  });

  const linksTo = ($ref) => Object.fromEntries([...'abcdefghij'].map((key) => [key, { $ref, default: {} }]));

  it('stop at a default inside one of its own kind, whichever property holds it', () => {
    expect(rowsOf(rootOf(open({ value: {}, schema: { properties: linksTo('#') } }))).length).to.equal(1 + 10 + 100);
  });

  it('stop at the third default inside others', () => {
    const levels = Array.from({ length: 30 }, (_, level) => [level, { properties: linksTo(`#/$defs/${level + 1}`) }]);
    const schema = { $ref: '#/$defs/0', $defs: { ...Object.fromEntries(levels), 30: {} } };
    expect(rowsOf(rootOf(open({ value: {}, schema }))).length).to.equal(1 + 10 + 100 + 1000);
  });

  it('offer no flag that a number cannot hold beside the others', () => {
    const rowOf = (value, names) => rootOf(open({ value, schema: { 'x-flags': names } }));
    expect(flagsOf(rowOf(1, Array(64).fill('layer')).node).length).to.equal(53);
    expect(kindOf(rowOf(2 ** 60, ['hero']))).to.equal('number');
  });
});

describe('any pasted text', () => {
  const texts = garbled('12', 'true', '"Rook"', 'Rook', '[1, 2]', JSON.stringify(everyRow.value, null, 2));

  it('is refused clearly, or is written and undone', () => {
    holds(
      fc.property(texts, fc.nat(), (text, index) => {
        const store = open(everyRow);
        const rows = rowsOf(rootOf(store));
        const inspected = rows[index % rows.length];
        const gesture = store.begin('Paste');
        resultOrClearError(() => writeValue(store, inspected, pastedValue(inspected, text)));
        gesture.commit();
        rowsOf(rootOf(store)).forEach(use);
        store.undo();
        expect(store.value).to.eql(everyRow.value);
      }),
      100,
    );
  });
});

describe('any query of the search box', () => {
  it('finds only rows that are there', () => {
    const root = rootOf(open(everyRow));
    const paths = rowsOf(root).map(({ path }) => path);
    const index = new RowIndex(root, (each) => chooseField(each));
    holds(
      fc.property(garbled('stun', 'life hp', 'rook', 's'), (query) => {
        const ways = [...index.search(query)];
        expect(paths).to.include.members(ways.flatMap(([path, { keys }]) => keys.map((key) => `${path}/${key}`)));
        expect(ways).to.eql([...search(root, query)]);
      }),
    );
  });
});

describe('any colour', () => {
  const texts = garbled('#f80', '#AABBCC80', '0xff8800', 'rgba(1, 2, 3, 0.5)', 'hsl(120 50% 50%)', 'teal', '');

  it('is refused clearly or is a number of 24 bits, and can be picked over', () => {
    holds(
      fc.property(texts, (text) => {
        const number = resultOrClearError(() => readColorNumber(text)) ?? 0;
        expect(number & 0xffffff).to.equal(number);
        expect(pickerColor(text)).to.match(/^#[\da-f]{6}$/);
        expect(pickerColor(recolor(text, '#ff0000'))).to.equal('#ff0000');
      }),
      500,
    );
  });

  it('is a number as in code after 0x', () => {
    expect(['0xff', '0x123', '0xff88'].map(readColorNumber)).to.eql([0xff, 0x123, 0xff88]);
    expect(() => readColorNumber('0xff8800cc')).to.throw('is not a colour');
  });

  it('leaves nothing of a text that was none', () => expect(recolor('#no colour', '#ff0000')).to.equal('#ff0000'));

  it('is at most 100 characters', () => {
    expect(() => readColorNumber(`rgb(${'9'.repeat(20_000)}`)).to.throw('is not a colour');
  });
});
