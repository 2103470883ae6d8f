// Input that once hung a reader, overflowed its stack or was misread.
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { blankOf } from '../../../components/editor/document/schema/defaults.js';
import { numberRange } from '../../../components/editor/document/schema/number-range.js';
import { childSpans, rootSpan } from '../../../components/editor/document/text/text-span.js';
import { EditorDocument } from '../../../components/runtime.js';
import { resultOrClearError } from '../../support/fuzz.js';

const nodeOf = (schema) => new EditorDocument(null, { schema }).schemas.root;
const issuesOf = (value, schema) => new EditorDocument(value, { schema }).issues.map(({ message }) => message);
const ref = (name) => ({ $ref: `#/$defs/${name}` });
const range = (length) => [...Array(length).keys()];
const nested = (depth, wrap, innermost) => range(depth).reduce(wrap, innermost);

/** A schema of `length` definitions, each made from a reference to the next. */
const chain = (length, link, last = { type: 'integer' }) => ({
  ...ref(0),
  $defs: { ...range(length).map((index) => link(ref(index + 1))), [length]: last },
});

describe('a text', () => {
  it('whose brackets do not match is refused at the first, however many follow', () => {
    expect(() => EditorDocument.fromText('[},'.repeat(100_000))).to.throw('At line 1, column 2, a value is expected');
  });

  it('with very long blanks and comments can be edited', () => {
    const [blanks, comment] = [' '.repeat(200_000), `/*${'x'.repeat(6_000_000)}*/`];
    const store = EditorDocument.fromText(`${blanks}\n[1, ${comment}\n\n${blanks}\n 2]`);
    store.insert('/-', 3);
    expect(store.serialize().slice(-8)).to.equal('\n 2,\n 3]');
  });

  it('of two million tiles is saved within the heap that tests have', () => {
    const tiles = (first) => `"tiles": [${first},${'0,'.repeat(2e6)}1]`;
    const store = EditorDocument.fromText(`{ ${tiles(0)} }`);
    store.set('/tiles/0', 7);
    store.insert('/objects', []);
    store.insert('/tiles/0', 8);
    expect(store.serialize() === `{ ${tiles('8,7')}, "objects": [] }`).to.equal(true);
  });

  it('with CR for its line ends gets new lines like them', () => {
    const store = EditorDocument.fromText('[\r\t1\r]');
    store.insert('/-', [2]);
    expect(store.serialize()).to.equal('[\r\t1,\r\t[\r\t\t2\r\t]\r]');
  });

  it('that is still bytes is refused with the cure', () => {
    expect(() => EditorDocument.fromText(Buffer.from('{}'))).to.throw('Decode bytes as UTF-8 first');
  });
});

describe('an edit', () => {
  it('that would move a branch deeper than a file may be is refused', () => {
    const deep = nested(150, (inner) => [inner], 0);
    const store = new EditorDocument({ a: deep, b: deep });
    expect(() => store.move('/a', `/b${'/0'.repeat(150)}`)).to.throw('more than 200 levels');
    expect(store.canUndo).to.equal(false);
  });

  it('with a path that is no text says so', () => {
    for (const method of ['get', 'set', 'insert', 'remove', 'move', 'copy']) {
      expect(() => new EditorDocument([1])[method](0, 0)).to.throw('A path must be text');
    }
  });

  it('of many items in one drag is kept once for each, and not for each frame', () => {
    const store = new EditorDocument({ a: { x: 0 }, b: { x: 0 } });
    const drag = store.begin('Drag');
    for (const frame of range(100)) for (const path of ['/a/x', '/b/x']) store.set(path, frame);
    store.set('/a', { x: 1, y: 1 });
    store.set('/a/x', 2);
    drag.commit();
    expect(store.edits.map(({ path }) => path)).to.eql(['/a/x', '/b/x', '/a', '/a/x']);
    store.undo();
    expect(store.value).to.eql({ a: { x: 0 }, b: { x: 0 } });
    store.redo();
    expect(store.value).to.eql({ a: { x: 2, y: 1 }, b: { x: 99 } });
  });
});

describe('a schema', () => {
  const holdsItself = { properties: {} };
  holdsItself.properties.next = holdsItself;
  const refused = [
    [{ properties: { hp: { minimum: '5' } } }, '/properties/hp: "minimum" in a schema must be a number.'],
    [
      { items: ref('a'), $defs: { a: { required: true } } },
      '/$defs/a: "required" in a schema must be a list of names.',
    ],
    [{ exclusiveMinimum: true }, '"exclusiveMinimum" in a schema must be a number.'],
    [{ multipleOf: 0 }, '"multipleOf" in a schema must be a number above 0.'],
    [{ minItems: -1 }, '"minItems" in a schema must be a whole number from 0.'],
    [{ type: 'float' }, 'A schema has no type "float". It has null, boolean, integer, number,'],
    [{ not: [] }, 'A schema must be an object, not a list.'],
    [{ pattern: '(' }, 'The pattern "(" cannot be read'],
    [{ default: NaN }, '/default is NaN'],
    [{ $ref: '#/$defs/100%' }, 'points at nothing'],
    [{ dependentSchemas: { a: { $ref: '#' } } }, 'leads back to itself'],
    [holdsItself, 'The schema holds itself'],
    [nested(10_000, (items) => ({ items }), {}), 'nested more than 200 levels deep'],
    [chain(10_000, (next) => next), 'nested more than 32 levels deep'],
    [chain(14, (next) => ({ anyOf: [next, next] })), 'More than 10000 schemas apply to one value.'],
  ];
  for (const [schema, message] of refused) {
    it(`is refused: ${message}`, () => expect(() => nodeOf(schema)).to.throw(message));
  }

  it('may say Infinity for no limit, and have a % in a name', () => {
    const schema = { ...ref('100%'), $defs: { '100%': { minimum: 1, maximum: Infinity } } };
    expect([issuesOf(0, schema), issuesOf(1e300, schema)]).to.eql([['Must be at least 1'], []]);
  });

  it('may have a chain of 3,000 definitions, of which a new value takes the first few', () => {
    const schema = chain(3000, (next) => ({ properties: { next }, required: ['next'] }));
    expect(blankOf(nodeOf(schema))).to.eql(nested(49, (next) => ({ next }), {}));
  });

  it('with a recursive union that has no tag validates 100 levels', () => {
    const form = (name) => ({ properties: { next: { $ref: '#' }, [name]: { type: 'number' } } });
    const schema = { type: 'object', anyOf: ['a', 'b', 'c'].map(form) };
    const chainTo = (end) => nested(100, (next) => ({ next }), end);
    expect(issuesOf(chainTo({}), schema)).to.eql([]);
    expect(issuesOf(chainTo(1), schema)).to.eql(['Fits none of the allowed forms']);
  });

  it('counts an anyOf inside a oneOf as one form', () => {
    const schema = { oneOf: [{ anyOf: [{ minimum: 0 }, { maximum: 5 }] }, { const: 1 }] };
    expect([issuesOf(2, schema), issuesOf(1, schema)]).to.eql([[], ['Fits more than one of the allowed forms']]);
  });

  it('does not find on an object what every object inherits', () => {
    expect(issuesOf({}, { not: { required: ['toString'] } })).to.eql([]);
  });
});

describe('a new value', () => {
  it('stops at 10,000 values, however many the schema asks for', () => {
    const list = (items) => ({ type: 'array', minItems: 1e9, items });
    expect(blankOf(nodeOf(list({ type: 'integer' })))).to.have.length(10_000);
    expect(blankOf(nodeOf(list(list(list({})))))[0][0]).to.have.length(9998);
  });

  it('leaves out the optional fields by which types hold each other', () => {
    const properties = { ...range(12).map(ref), hp: { type: 'integer' } };
    const schema = { ...ref(0), $defs: { ...range(12).map(() => ({ properties: { ...properties } })) } };
    expect(blankOf(nodeOf(schema))).to.eql({ hp: 0 });
  });

  for (const [schema, min, max] of [
    [{ type: 'integer', exclusiveMinimum: 0.5, maximum: 3.5 }, 1, 3],
    [{ type: 'number', minimum: 3, exclusiveMaximum: 9, multipleOf: 2 }, 4, 8],
    [{ type: 'number', minimum: 0.3, exclusiveMaximum: 0.7, multipleOf: 0.1 }, 0.3, 0.6],
    [{ type: 'number', exclusiveMinimum: 0, multipleOf: 5 }, 5, undefined],
  ]) {
    it(`of ${JSON.stringify(schema)} is ${min}, the least that is valid`, () => {
      expect({ ...numberRange(nodeOf(schema)), blank: blankOf(nodeOf(schema)) }).to.include({ min, max, blank: min });
    });
  }
});

it('a run of blanks that would fill the memory is refused at its start', () => {
  expect(() => EditorDocument.fromText(`[1,${' '.repeat(19e6)}2]`)).to.throw(
    'column 4, there are more than 1000000 blanks',
  );
});

it('deep data under a deep schema is refused by name, before the stack overflows', () => {
  const value = range(199).reduce((inner) => [inner], 0);
  const schemaOf = (wrap) => range(28).reduce(wrap, { items: { $ref: '#' } });
  expect(() =>
    issuesOf(
      value,
      schemaOf((not) => ({ not })),
    ),
  ).to.throw('together are nested more than 1000 levels');
  for (const keyword of ['anyOf', 'oneOf', 'allOf']) {
    const schema = schemaOf((member) => ({ [keyword]: [member, keyword === 'allOf' ? {} : { type: 'null' }] }));
    expect(resultOrClearError(() => issuesOf(value, schema)) ?? []).to.eql([]);
  }
});

it('a bracket inside a text that an edit takes for a list is followed no further than the end', () => {
  expect([...childSpans(rootSpan('"[1"'))].map(({ start, end }) => [start, end])).to.eql([[1, 4]]);
});
