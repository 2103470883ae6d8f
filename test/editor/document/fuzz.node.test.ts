import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { Check } from 'typebox/schema';
import { blankOf, newItemOf, switchVariant } from '../../../components/editor/document/schema/defaults.js';
import { parseJson } from '../../../components/core/load/model/json-text.js';
import { labelOfPath, variantLabel } from '../../../components/editor/document/schema/labels.js';
import { numberRange } from '../../../components/editor/document/schema/number-range.js';
import { draftOf, draftText, readDraft } from '../../../components/editor/document/drafts/stored-draft.js';
import { childPointer } from '../../../components/core/model/pointer.js';
import { EditorDocument } from '../../../components/runtime.js';
import { assertClear, garbled, mutated, resultOrClearError } from '../../support/fuzz.js';
import { holds } from '../../support/property.js';

const texts = [
  '\uFEFF// Level\r\n{\r\n\t"name": "a\\u00e9", /* id */ "id": 1234567890123456789,\r\n\t"at": [1.50, -2e3, {}],\r\n}\r\n',
  '{"a":[[1,2],[3]],"__proto__":{"b/~c":null},"":true}',
  '[\n  // Bosses\n\n  { "hp": 3 }, // big\n  [ ] /* none */ ,\n  "x"\n]',
  '{\r  "a": 1, // old Mac\r  "b": [2]\r}',
];

const pointersOf = (value, path = '') => [
  path,
  ...Object.entries(value instanceof Object ? value : {}).flatMap(([key, child]) =>
    pointersOf(child, childPointer(path, key)),
  ),
];
const pick = (list, number) => list[number % list.length];
/** As text, since -0 is stored as 0, and the order of keys is not part of a value. */
const canonical = (value) =>
  JSON.stringify(value, (_, each) =>
    each instanceof Object && !Array.isArray(each) ? Object.fromEntries(Object.entries(each).sort(byKey)) : each,
  );
const byKey = ([a], [b]) => (a < b ? -1 : 1);

const step = fc.record({
  op: fc.constantFrom('set', 'insert', 'remove', 'move', 'copy'),
  from: fc.nat(),
  to: fc.nat(),
  ending: fc.constantFrom('', '', '/-', '/0', '/a', '/__proto__', '/length', '/01', '/-1', '/1e9', '/~', '/4294967296'),
  value: mutated({ a: [1, 2], b: { c: 'd' } }, [[1], 2, 3], 7),
});

function take(store, { op, from, to, ending, value }) {
  const pointers = pointersOf(store.value);
  const [source, target] = [pick(pointers, from), pick(pointers, to) + ending];
  resultOrClearError(() => (op === 'move' || op === 'copy' ? store[op](source, target) : store[op](target, value)));
}

function assertSaves(store) {
  if (store.value !== undefined) assert.equal(canonical(parseJson(store.serialize())), canonical(store.value));
}

describe('any text', () => {
  it('is refused at a line and column, or can be edited, saved, and undone to itself', () => {
    const text = fc.oneof(garbled(...texts), fc.constantFrom(...texts));
    const property = fc.property(text, fc.array(step, { maxLength: 6 }), fc.boolean(), (original, steps, asOne) => {
      let store;
      try {
        store = EditorDocument.fromText(original);
      } catch (error) {
        return assert.match(error.message, /^At line \d+, column \d+, |^It is empty/);
      }
      const gesture = asOne ? store.begin('Gesture') : undefined;
      for (const each of steps) take(store, each);
      gesture?.commit();
      assertSaves(store);
      while (store.canUndo) store.undo();
      assert.equal(store.serialize(), original);
    });
    holds(property, 400);
  });

  it('gets the same characters for plain values, whether or not its items are also moved', () => {
    const change = fc.tuple(fc.nat(), fc.constantFrom(1.5, -2000, 3, 'x', null, 1234567890123456800));
    const property = fc.property(fc.constantFrom(...texts), fc.array(change), (original, changes) => {
      const store = EditorDocument.fromText(original);
      const plain = pointersOf(store.value).filter((path) => !(store.get(path) instanceof Object));
      for (const [place, value] of changes) store.set(pick(plain, place), value);
      const spliced = store.serialize();
      store.insert('/0', 0);
      store.remove('/0');
      assert.equal(store.serialize().replace(/\s/g, ''), spliced.replace(/\s/g, ''));
    });
    holds(property, 50);
  });

  it('that JSON.parse takes is read to the same value', () => {
    const property = fc.property(garbled(texts[1], '[1,-0.5e3,"a\\n",{"b":[]}]'), (text) => {
      let expected;
      try {
        expected = JSON.parse(text);
      } catch {
        return void resultOrClearError(() => parseJson(text));
      }
      try {
        assert.deepEqual(parseJson(text), expected);
      } catch (error) {
        assert.match(error.message, /a second time|too large|levels deep/);
      }
    });
    holds(property, 300);
  });
});

describe('any pointer', () => {
  it('names a place, or is refused and changes nothing', () => {
    const pointer = fc.oneof(garbled('/a/0/1', '/__proto__/b~1~0c', '/a/-', '/'), mutated('/a'));
    const method = fc.constantFrom('get', 'set', 'insert', 'remove', 'move', 'copy');
    const property = fc.property(method, pointer, pointer, fc.boolean(), (name, first, second, fromKnown) => {
      const store = EditorDocument.fromText(texts[1]);
      resultOrClearError(() => store.select([second]));
      resultOrClearError(() => store.subscribe(() => {}, { path: first }));
      const moves = name === 'move' || name === 'copy';
      resultOrClearError(() => store[name](moves && fromKnown ? '/a/0' : first, moves ? second : 5));
      assertSaves(store);
      store.undo();
      assert.equal(store.serialize(), texts[1]);
      assert.deepEqual(Object.keys(Object.prototype), []);
    });
    holds(property, 300);
  });
});

describe('any schema', () => {
  const ref = (name) => ({ $ref: `#/$defs/${name}` });
  const task = (type, properties) => ({ type: 'object', properties: { ...properties, type: { const: type } } });
  const samples = [
    {
      schema: {
        type: 'object',
        properties: { root: ref('task'), tags: { type: 'array', items: { enum: ['a', 'b'] }, uniqueItems: true } },
        required: ['root'],
        additionalProperties: false,
        $defs: {
          task: { oneOf: [ref('all'), ref('wait'), { type: 'null' }] },
          all: task('all', { children: { type: 'array', items: ref('task'), minItems: 1 } }),
          wait: task('wait', { time: { type: 'number', exclusiveMinimum: 0, multipleOf: 0.5, default: 1 } }),
        },
      },
      value: { root: { type: 'all', children: [{ type: 'wait', time: 2 }, null] }, tags: ['a'] },
    },
    {
      schema: {
        allOf: [ref('named'), { if: { required: ['hp'] }, then: { required: ['id'] }, else: { maxProperties: 4 } }],
        properties: {
          hp: { anyOf: [{ type: 'integer', minimum: 1, maximum: 9 }, { oneOf: [{ const: 'all' }, { minLength: 2 }] }] },
          at: { prefixItems: [{ type: 'number' }, true], contains: { const: 1 }, maxContains: 1 },
          owner: { $ref: '#' },
        },
        patternProperties: { '^x-': { not: { type: ['string', 'null'] } } },
        propertyNames: { maxLength: 8 },
        dependentRequired: { at: ['id'] },
        dependentSchemas: { owner: ref('named') },
        $defs: { named: { properties: { id: { type: 'string', pattern: '^[a-z]+$' } } } },
      },
      value: { id: 'rook', hp: 3, at: [1, 2], owner: { id: 'king' }, 'x-a': 1 },
    },
    {
      schema: {
        $id: 'level.json',
        items: [{ $ref: 'level.json#/definitions/a' }, { $ref: '#b' }, { $ref: 'gizmokit:transform' }],
        additionalItems: { 'x-kind': 'any', anyOf: [{ format: 'email' }], unevaluatedProperties: false },
        definitions: {
          a: { type: 'object', properties: { b: { $ref: '#b' } }, required: ['b'], dependencies: { b: ['c'] } },
          b: { $id: '#b', title: 'B', type: 'object', properties: { a: { $ref: '#/definitions/a' } } },
        },
      },
      value: [{ b: {}, c: 1 }, { a: { b: {} } }, { position: { x: 0, y: 0, z: 0 } }, 'a@b.c'],
    },
  ];

  /** All that an editor asks of a schema, at every place of a value. */
  function use(store) {
    for (const { message } of store.issues) assertClear(message);
    const { schemas, value } = store;
    assert.equal(schemas.root.accepts(value), store.issues.length === 0);
    for (const path of pointersOf(value).slice(0, 30)) {
      const node = schemas.at(value, path);
      const union = node.polymorphic;
      const made = [blankOf(node), newItemOf(node.narrow(store.get(path)), store.get(path))];
      for (const variant of union?.variants ?? []) {
        assert.equal(typeof variantLabel(variant, union.variants), 'string');
        made.push(switchVariant(node, union, variant, store.get(path)));
      }
      const { min = 0, max = 0 } = numberRange(node.present);
      assert.ok(Number.isFinite(min) && Number.isFinite(max));
      assert.equal(typeof labelOfPath(schemas.root, value, path), 'string');
      // A `default` may be too deep for the place. Nothing else may go wrong.
      for (const each of made) resultOrClearError(() => new EditorDocument(each));
    }
  }

  const open = (value, schema) => resultOrClearError(() => new EditorDocument(value, { schema }));
  const sample = fc.constantFrom(...samples);

  it('is refused by name, or can be walked, validate a value and start one', () => {
    const schemas = sample.chain(({ schema, value }) => {
      const typed = garbled(JSON.stringify(schema)).map((text) => resultOrClearError(() => parseJson(text)));
      return fc.tuple(fc.oneof(mutated(schema), mutated(schema), typed), fc.oneof(fc.constant(value), mutated(value)));
    });
    const property = fc.property(schemas, ([schema, value]) => {
      const store = open(value, schema);
      if (store?.value === undefined) return;
      use(store);
      resultOrClearError(() => store.set('', blankOf(store.schemas.root)));
      use(store);
    });
    holds(property, 400);
  });

  it('finds, edit after edit, the issues of the whole value', () => {
    const property = fc.property(sample, fc.array(step, { maxLength: 5 }), ({ schema, value }, steps) => {
      const store = open(value, schema);
      const sorted = ({ issues }) => issues.map(({ path, message }) => `${path} ${message}`).sort();
      for (const each of steps) {
        take(store, each);
        assert.deepEqual(sorted(store), sorted(open(store.value, schema)));
      }
    });
    holds(property, 60);
  });

  it("passes the values that the library's own validator passes", () => {
    const name = fc.constantFrom('a', 'b');
    const { schema, value } = fc.letrec((tie) => {
      const [one, some] = [tie('schema'), fc.array(tie('schema'), { minLength: 1, maxLength: 3 })];
      const byName = fc.dictionary(name, one, { noNullPrototype: true });
      const keyword = (key, argument) => argument.map((each) => ({ [key]: each }));
      const plain = fc.oneof(
        keyword('type', fc.constantFrom('integer', 'number', 'string', 'object', 'array', 'null', ['null', 'object'])),
        keyword('const', fc.constantFrom(0, 1, 'a', null)),
        keyword('enum', fc.subarray([0, 1, 'a', null], { minLength: 1 })),
        keyword('required', fc.subarray(['a', 'b'])),
        fc.constantFrom({}, { minimum: 1 }, { maximum: 1 }, { minItems: 1 }, { properties: { a: { const: 0 } } }),
      );
      const nesting = fc.oneof(
        ...['allOf', 'anyOf', 'oneOf', 'prefixItems'].map((key) => keyword(key, some)),
        ...['not', 'items', 'contains', 'additionalProperties', 'propertyNames'].map((key) => keyword(key, one)),
        ...['properties', 'dependentSchemas'].map((key) => keyword(key, byName)),
        fc.record({ if: one, then: one, else: one }),
      );
      const merged = (...pieces) => fc.tuple(...pieces).map((each) => Object.assign({}, ...each));
      return {
        schema: fc.oneof({ maxDepth: 3 }, plain, merged(nesting), merged(nesting, plain), merged(nesting, nesting)),
        value: fc.oneof(
          { maxDepth: 2 },
          fc.constantFrom(0, 1, 2, 0.5, 'a', null),
          fc.array(tie('value'), { maxLength: 2 }),
          fc.dictionary(name, tie('value'), { noNullPrototype: true }),
        ),
      };
    });
    const property = fc.property(schema, fc.array(value, { minLength: 4, maxLength: 4 }), (given, values) => {
      const store = open(undefined, given);
      for (const each of values) {
        store.set('', each);
        assert.equal(store.issues.length === 0, Check(given, each), JSON.stringify(each));
      }
    });
    holds(property, 300);
  });
});

describe('any stored draft', () => {
  const store = EditorDocument.fromText(texts[0]);
  store.set('/name', 'b');
  store.copy('/id', '/at/0');
  store.move('/at/1', '/speed');
  store.insert('/at/-', { a: 1 });
  store.remove('/at/1');
  const draft = draftOf(store, { name: 'a.json', url: 'https://example.com/a.json', text: texts[0] }, { time: 5 });

  it('is passed over, or gives back its value whatever else is damaged', () => {
    const property = fc.property(mutated(draft), (stored) => {
      const read = readDraft(stored);
      if (!read) return;
      assert.equal(typeof new Date(read.time).toLocaleString('en'), 'string');
      const isJson = resultOrClearError(() => new EditorDocument(stored.value));
      if (isJson) assert.equal(canonical(parseJson(draftText(read))), canonical(isJson.value));
      else assert.throws(() => draftText(read), /JSON cannot hold|levels deep/);
    });
    holds(property, 300);
  });
});
