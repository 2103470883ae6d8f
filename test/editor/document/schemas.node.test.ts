import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { Check } from 'typebox/schema';
import { blankOf, switchVariant } from '../../../components/editor/document/schema/defaults.js';
import { wordsOf } from '../../../components/core/model/words.js';
import { labelOfPath } from '../../../components/editor/document/schema/labels.js';
import { EditorDocument } from '../../../components/runtime.js';
import { holds } from '../../support/property.js';

const issuesOf = (value, schema) =>
  new EditorDocument(value, { schema }).issues.map(({ path, message }) => `${path}: ${message}`);
const nodeOf = (schema) => new EditorDocument(null, { schema }).schemas.root;

const weapon = {
  oneOf: [
    {
      properties: { type: { const: 'club' }, damage: { type: 'number' }, reach: { type: 'string', default: 'short' } },
      type: 'object',
    },
    {
      type: 'object',
      properties: {
        type: { const: 'bow' },
        damage: { type: 'number' },
        reach: { type: 'number', minimum: 5, default: 50 },
      },
      required: ['type', 'reach'],
    },
    { type: 'null' },
  ],
};

describe('issues', () => {
  it('flags invalid data and keeps it', () => {
    const schema = { properties: { hp: { type: 'integer' }, speed: { minimum: 0 } }, required: ['name'] };
    expect(issuesOf({ hp: '3', speed: -1 }, schema)).to.have.members([
      '/name: Required, but missing',
      '/hp: Must be a whole number, not "3"',
      '/speed: Must be at least 0',
    ]);
    expect(new EditorDocument({ hp: '3' }, { schema }).get('/hp')).to.equal('3');
  });

  it('lists more than eight', () => {
    expect(issuesOf(Array(30).fill('x'), { items: { type: 'number' } })).to.have.length(30);
  });

  it("gives only the chosen type's issues, and names an unknown type", () => {
    expect(issuesOf({ type: 'bow', reach: 1 }, weapon)).to.eql(['/reach: Must be at least 5']);
    expect(issuesOf({ type: 'laser' }, weapon)).to.eql([': Unknown type "laser"']);
    expect(issuesOf(null, weapon)).to.eql([]);
  });

  it('follows a local $ref in both drafts, recursive ones too', () => {
    const tree = { properties: { size: { type: 'number' }, children: { items: { $ref: '#' } } } };
    expect(issuesOf({ children: [{ children: [{ size: true }] }] }, tree)).to.eql([
      '/children/0/children/0/size: Must be a number, not true',
    ]);
    const draft7 = {
      definitions: { n: { type: 'number' } },
      items: [{ $ref: '#/definitions/n' }],
      additionalItems: false,
    };
    expect(issuesOf(['a', 2], draft7)).to.eql(['/0: Must be a number, not "a"', '/1: Not allowed here']);
  });

  it("knows the kit's formats by name", () => {
    const schema = {
      properties: { hero: { $ref: 'gizmokit:transform' }, camera: { $ref: 'gizmokit:camera-profile' } },
    };
    const value = {
      hero: { position: { x: 0, y: 0, z: 0 }, scale: 0 },
      camera: { units: [{ action: { type: 'warp' } }] },
    };
    expect(issuesOf(value, schema)).to.eql([
      '/hero/scale: Must be more than 0',
      '/camera/units/0/action: Unknown type "warp"',
    ]);
  });

  it('refuses a schema that cannot be used, naming the cause', () => {
    expect(() => nodeOf({ items: { $ref: '#/$defs/gone' } })).to.throw('"#/$defs/gone" points at nothing');
    expect(() => nodeOf({ $ref: 'other.json' })).to.throw('a file beside its schema-src');
    expect(() => nodeOf({ allOf: [{ $ref: '#' }] })).to.throw('leads back to itself');
    expect(() => nodeOf({ pattern: '(' })).to.throw(SyntaxError);
  });

  it('agrees with a whole validation after any edits', () => {
    const schema = {
      type: 'object',
      properties: { a: weapon, b: { type: 'array', items: { type: 'integer', maximum: 2 }, maxItems: 2 } },
      additionalProperties: { type: ['string', 'number'] },
      required: ['b'],
    };
    const item = fc.oneof(
      fc.constantFrom(null, 1, 3, 'club', 'bow', [], [1, 2], [1, 2, 2], {}),
      fc.record({ type: fc.constantFrom('club', 'bow', 'axe'), reach: fc.constantFrom(1, 9, 'far') }),
    );
    const edit = fc.tuple(fc.constantFrom('/a', '/b', '/c', '/a/type', '/a/reach', '/b/0', '/b/-'), item);
    holds(
      fc.property(fc.array(edit, { maxLength: 12 }), (edits) => {
        const store = new EditorDocument({ a: null, b: [] }, { schema });
        for (const [path, value] of edits) {
          const parent = store.get(path.slice(0, path.lastIndexOf('/')));
          if (!parent || typeof parent !== 'object' || Array.isArray(parent) !== path.startsWith('/b/')) continue;
          store.set(path, value);
          expect(store.issues).to.eql(new EditorDocument(store.value, { schema }).issues);
          expect(store.issues.length === 0).to.equal(Check(schema, store.value));
        }
      }),
    );
  });
});

describe('defaults', () => {
  it('keeps, on a switch of type, the fields of the same name that are still valid', () => {
    const node = nodeOf(weapon);
    const old = { type: 'club', damage: 12, reach: 'long' };
    expect(switchVariant(node, node.polymorphic, node.polymorphic.variants[1], old)).to.eql({
      type: 'bow',
      damage: 12,
      reach: 50,
    });
  });

  it('starts a recursive type without end', () => {
    const schema = { type: 'object', properties: { size: { type: 'integer', minimum: 2 }, next: { $ref: '#' } } };
    expect(blankOf(nodeOf(schema))).to.eql({ size: 2 });
  });
});

describe('labels', () => {
  it('puts a key into words', () => {
    const keys = ['spawnPoints', 'spawn_points', 'maxHP', 'minZ', 'HTMLBody', '체력'];
    expect(keys.map(wordsOf)).to.eql(['Spawn Points', 'Spawn Points', 'Max HP', 'Min Z', 'HTML Body', '체력']);
  });

  it('joins the names on the way down', () => {
    const value = { waves: [{}, { spawnPoints: [{}] }] };
    expect(labelOfPath(nodeOf(true), value, '/waves/1/spawnPoints/0')).to.equal('Waves [1] - Spawn Points [0]');
  });
});
