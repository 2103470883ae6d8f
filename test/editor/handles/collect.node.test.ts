import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { EditorDocument } from '../../../components/editor/document/model/editor-document.js';
import { holds } from '../../support/property.js';
import { at, gunner, gunSchema, list, marked, object, rectSchema, vec2 } from './fixtures.js';
import { treeFor, treeOf } from './tree-of.js';

const pathsOf = (...given) => treeOf(...given).handles.map(({ path }) => path);
const labelsOf = (...given) => treeOf(...given).handles.map(({ label }) => label);
const positionsOf = (...given) => treeOf(...given).handles.map(({ position }) => Object.values(position).join());
const one = at(1, 2);

describe('which values have handles', () => {
  it('every vector, with no schema', () => {
    const value = { a: one, deep: [{ b: at(1, 2, 3) }], pair: [1, 2], named: { ...one, name: 'n' }, text: at('1', 2) };
    expect(pathsOf(value)).to.eql(['/a', '/deep/0/b']);
    expect(pathsOf(one)).to.eql(['']);
    expect(pathsOf(JSON.parse('{ "a/b": { "x": 0, "y": 0 }, "__proto__": { "x": 0, "y": 0 } }'))).to.eql([
      '/a~1b',
      '/__proto__',
    ]);
  });

  it('only the marked ones, with a schema, and no null', () => {
    const schema = object({ a: marked(), b: vec2, c: marked() });
    expect(pathsOf({ a: one, b: one, c: null, extra: one }, schema)).to.eql(['/a']);
  });

  it('all below a marked object, through polymorphic fields, less what is taken out', () => {
    const move = object({ type: { const: 'move' }, to: vec2, speed: marked(false) });
    const wait = object({ type: { const: 'wait' }, to: { ...vec2, 'x-hidden': true } });
    const schema = marked(true, object({ steps: list({ oneOf: [move, wait] }), off: marked(false, list(marked())) }));
    const value = {
      steps: [
        { type: 'move', to: one, speed: one },
        { type: 'wait', to: one },
      ],
      off: [one],
    };
    expect(pathsOf(value, schema)).to.eql(['/steps/0/to']);
  });

  it('wherever a marked type is used, unless the field says no', () => {
    const spot = { $ref: '#/$defs/spot' };
    const schema = { ...object({ a: spot, b: list(spot), c: marked(false, spot) }), $defs: { spot: marked() } };
    expect(pathsOf({ a: one, b: [one], c: one }, schema)).to.eql(['/a', '/b/0']);
  });

  it('marked tuples, but not any two numbers in a marked object', () => {
    const numbers = list({ type: 'number' });
    const schema = object({
      a: marked(true, numbers),
      b: marked(true, list(numbers)),
      c: marked(true, object({ frames: numbers })),
    });
    const value = { a: [1, 2, 3], b: [[4, 5], [6]], c: { frames: [7, 8] } };
    expect(positionsOf(value, schema)).to.eql(['1,2,3', '4,5,0']);
  });

  it('the vectors of a kind that is not known', () => {
    expect(pathsOf({ patrol: [one, one] }, object({ patrol: marked({ kind: 'spline' }, list(vec2)) }))).to.have.length(
      2,
    );
  });

  it('read-only ones, with no axis to move along', () => {
    const schema = marked(
      true,
      object({ fixed: { ...list(vec2), readOnly: true }, rail: object({ y: { readOnly: true } }) }),
    );
    expect(treeOf({ fixed: [one], rail: one }, schema).handles.map(({ axes }) => axes)).to.eql([[], ['x']]);
  });

  it('a rectangle whose fields are missing, by their defaults', () => {
    expect(positionsOf({}, rectSchema)).to.eql(['0,0,0', '100,50,0']);
    expect(pathsOf({ area: { center: one } }, object({ area: rectSchema }), { path: '/area' })).to.eql([
      '/area/center',
      '/area/size',
    ]);
  });

  it('a transform, once, and not the origin of a space', () => {
    const schema = marked(true, object({ hero: { $ref: 'gizmokit:transform' }, space: { $ref: 'gizmokit:space' } }));
    expect(pathsOf({ hero: { position: at(1, 2, 3) }, space: { origin: one } }, schema)).to.eql(['/hero']);
  });

  it('flat vectors, which lie on the ground when it is seen from above', () => {
    expect(positionsOf({ a: one }, undefined, { projection: 'top' })).to.eql(['1,0,2']);
  });
});

describe('labels', () => {
  const value = { waves: [{ spawnPoints: [] }, { spawnPoints: [one] }] };
  const schemaWith = (mark) => object({ waves: list(object({ spawnPoints: marked(mark, list(vec2)) })) });

  it('join the names on the way down, each with its indexes', () => {
    expect(labelsOf(value)).to.eql(['Waves [1] - Spawn Points [0]']);
    expect(labelsOf({ grid: [[one]] })).to.eql(['Grid [0] [0]']);
    expect(labelsOf({ a: one }, object({ a: { ...marked(), title: 'Start' } }))).to.eql(['Start']);
  });

  it("take the mark's name for the marked field, or are hidden", () => {
    expect(labelsOf(value, schemaWith({ label: 'Gate' }))).to.eql(['Waves [1] - Gate [0]']);
    expect(treeOf(value, schemaWith({ label: false })).handles[0].site.showsLabel).to.equal(false);
  });

  it('start at the branch on show', () => {
    expect(labelsOf(value, undefined, { path: '/waves/1' })).to.eql(['Spawn Points [0]']);
    expect(labelsOf({ hero: one }, undefined, { path: '/hero' })).to.eql(['Hero']);
  });
});

describe('origins', () => {
  const from = (origin, schema = vec2) => marked({ origin }, schema);

  it('put a muzzle of (10, -5) on a position of (100, 50) at (110, 45)', () => {
    expect(positionsOf(gunner, gunSchema)).to.eql(['100,50,0', '110,45,0']);
  });

  it('are looked up once, from the holder of the marked field outward', () => {
    const schema = object({ hero: object({ guns: from('position', list(object({ position: vec2, tip: vec2 }))) }) });
    const value = { position: at(100, 50), hero: { guns: [{ position: at(1, 1), tip: at(2, 2) }] } };
    expect(positionsOf(value, schema)).to.eql(['101,51,0', '102,52,0']);
    expect(positionsOf(value, schema, { path: '/hero/guns/0/tip' })).to.eql(['102,52,0']);
  });

  it('add up along a chain, and down a tree whose nodes use one name', () => {
    expect(positionsOf({ c: one, b: one, a: one }, object({ c: from('b'), b: from('a') }))).to.eql(['3,6,0', '2,4,0']);
    const node = object({ position: from('position'), child: { $ref: '#/$defs/node' } });
    const schema = { ...object({ child: { $ref: '#/$defs/node' } }), $defs: { node } };
    expect(positionsOf({ position: one, child: { position: one, child: { position: one } } }, schema)).to.eql([
      '2,4,0',
      '3,6,0',
    ]);
  });

  it('may be a transform', () => {
    const schema = object({ hero: { $ref: 'gizmokit:transform' }, hand: from('hero') });
    expect(positionsOf({ hero: { position: at(10, 20, 30) }, hand: one }, schema)[1]).to.equal('11,22,30');
  });

  it('are issues when missing, circular or no vector, and the handles stay', () => {
    const schema = object({ a: from('b'), b: from('a'), self: from('self'), lost: from('nowhere'), odd: from('name') });
    const tree = treeOf({ a: one, b: one, self: one, lost: one, odd: one, name: 'Ann' }, schema);
    expect(tree.issues.map(({ path, message }) => `${path} ${message.split(/[:.]/)[0]}`)).to.eql([
      '/a The origin "b" is circular',
      '/b The origin "a" is circular',
      '/self The origin "self" is circular',
      '/lost The origin "nowhere" is missing',
      '/odd The origin "name" is not a vector',
    ]);
    expect(tree.handles.map(({ position }) => position)).to.eql(Array(5).fill(at(1, 2, 0)));
  });
});

describe('after an edit', () => {
  it('untouched handles are the same objects, and local ones follow their origin', () => {
    const store = new EditorDocument([gunner, gunner], { schema: list(gunSchema) });
    const tree = treeFor(store);
    const before = tree.handles;
    store.set('/1/position/x', 0);
    const after = tree.update(store.value).handles;
    expect(after.map((handle, index) => handle === before[index])).to.eql([true, true, false, false]);
    expect(after[3].position).to.eql(at(10, 45, 0));
  });

  it('only the changed item of a long list is read again', () => {
    const value = { base: one, spots: Array.from({ length: 5000 }, (_, x) => at(x, 0)) };
    const store = new EditorDocument(value, { schema: object({ spots: list(marked({ origin: 'base' })) }) });
    const tree = treeFor(store);
    const before = new Set(tree.handles);
    store.set('/spots/77/y', 5);
    expect(tree.update(store.value).handles.filter((handle) => !before.has(handle))).to.have.length(1);
  });

  it('the handles, the issues and the index are those of a fresh walk', () => {
    const part = object({
      tip: marked({ origin: 'position' }),
      position: marked({ origin: 'base' }),
      area: rectSchema,
    });
    const schema = object({
      base: marked({ origin: 'far' }),
      parts: list(part),
      loose: marked({ origin: 'base' }, list(vec2)),
    });
    const vectors = fc.record({ x: fc.nat(9), y: fc.nat(9) });
    const values = fc.oneof(
      vectors,
      vectors,
      fc.constant(null),
      fc.array(vectors, { maxLength: 2 }),
      fc.record({ tip: vectors, position: vectors, area: fc.constant({}) }, { requiredKeys: [] }),
    );
    const paths = fc.constantFrom(
      '/base',
      '/far',
      '/position',
      '/loose',
      '/loose/0',
      '/parts/0',
      '/parts/1',
      '/parts/0/position',
      '/parts/0/base',
      '/parts/1/tip',
      '/parts/0/area/size',
    );
    const edits = fc.array(fc.tuple(fc.constantFrom('set', 'set', 'insert', 'remove', 'undo'), paths, values), {
      maxLength: 25,
      size: 'max',
    });
    const summary = (tree) => ({
      handles: tree.handles.map(({ path, label, position, site }) => [
        path,
        label,
        position,
        site.rank,
        tree.at(path)?.position,
      ]),
      issues: tree.issues.map((issue) => JSON.stringify(issue)).sort(),
      indexed: tree
        .search(() => true)
        .map(({ path }) => path)
        .sort(),
      size: tree.size,
    });
    holds(
      fc.property(edits, (steps) => {
        const start = {
          base: one,
          parts: [{ tip: one, position: one, area: {} }, { tip: one }],
          loose: [one],
          far: one,
        };
        const store = new EditorDocument(start, { schema });
        const tree = treeFor(store);
        for (const [method, path, value] of steps) {
          try {
            store[method](path, value);
          } catch (error) {
            // Not every path exists at every step.
            expect(error).to.be.instanceOf(RangeError);
          }
          expect(summary(tree.update(store.value))).to.eql(summary(treeFor(store)));
        }
      }),
    );
  });
});
