import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { EditorDocument } from '../../../components/editor/document/model/editor-document.js';
import { PROJECTION_NAMES, projectionOf } from '../../../components/game/transform/model/projections.js';
import { kindsWith } from '../../../components/editor/handles/kinds/index.js';
import { Board } from '../../../components/editor/handles/model/board.js';
import { gridLines } from '../../../components/editor/handles/model/view/ground-grid.js';
import { HandleTree } from '../../../components/editor/handles/model/handle-tree.js';
import { GripDrag } from '../../../components/editor/handles/model/edits/movement.js';
import { dotGrip, handlesIn } from '../../../components/editor/handles/model/view/pick.js';
import { applyWrites } from '../../../components/editor/handles/model/edits/writes.js';
import { assertClear, garbled, mutated, resultOrClearError } from '../../support/fuzz.js';
import { holds } from '../../support/property.js';
import { at, cone, list, marked, object, vec2 } from './fixtures.js';
import { richLevel, richSchema, richSpace } from './rich-level.js';
import { treeOf } from './tree-of.js';

const isFinitePoint = (point) => Object.values(point).every(Number.isFinite);
const placesOf = ({ handles }) => handles.map(({ path, position }) => [path, position]);

/** A user's kind must mind odd values itself. */
const carefulCone = {
  ...cone,
  handles: (value) =>
    typeof value?.reach === 'number' && typeof value.spread === 'number' ? cone.handles(value) : undefined,
};

/** Does what a canvas and its user would: collects, frames, draws the grid, picks, and drags one handle with snapping. */
function work({ value, schema, space }, name, choice) {
  const store = resultOrClearError(() => new EditorDocument(value, { schema }));
  const projection = resultOrClearError(() => projectionOf(name, space));
  if (!store || !projection) return;
  const options = { schema: store.schemas.root, path: '', world: projection, kinds: kindsWith([carefulCone]) };
  const tree = new HandleTree(options).update(store.value);
  for (const { message } of tree.issues) assertClear(message);
  expect(tree.handles.filter(({ position }) => !isFinitePoint(position))).to.eql([]);

  const handle = tree.handles[choice % tree.handles.length];
  const nothing = () => undefined;
  const board = new Board({
    tree: () => tree,
    selection: () => (handle ? [handle.path] : []),
    drivers: () => [],
    plane: () => 'xz',
    extent: nothing,
    background: nothing,
    changed: nothing,
  });
  board.project(projection);
  board.resize({ width: 800, height: 400 });
  expect(gridLines(board.viewport, 16).length).to.be.at.most(1200);
  board.frame();
  const { viewport } = board;
  const { view } = viewport;
  expect(view.matrix.every(Number.isFinite)).to.equal(true);
  expect(gridLines(viewport).every(({ from, to }) => isFinitePoint(from) && isFinitePoint(to))).to.equal(true);
  expect(handlesIn(tree, view, viewport.rect).length).to.be.at.most(tree.size);
  if (!handle) return;

  const from = view.toScreen(handle.position);
  const grip = board.gripAt(from, 9) ?? dotGrip(handle, view);
  const drag = new GripDrag(grip, board.axesOf(grip.handle), view, from);
  const snapping = choice % 2 ? { grid: 16, tree, viewport, ignores: () => false } : undefined;
  resultOrClearError(() => applyWrites(store, drag.to(view, at(from.x + 30, from.y - 20), { snapping })));
  expect(placesOf(tree.update(store.value))).to.eql(placesOf(new HandleTree(options).update(store.value)));
}

describe('handles work, or say why not', () => {
  const rich = { value: richLevel, schema: richSchema, space: richSpace };
  const projections = fc.constantFrom(...PROJECTION_NAMES, '2.5d');
  const holdsFor = (inputs, runs = 50) => holds(fc.property(inputs, projections, fc.nat(), work), runs);
  const withOdd = (key) => mutated(rich[key]).map((odd) => ({ ...rich, [key]: odd }));

  it('for odd values', () => holdsFor(withOdd('value')));
  it('for odd values with no schema', () => holdsFor(mutated(richLevel).map((value) => ({ value }))));
  it('for odd schemas', () => holdsFor(withOdd('schema')));
  it('in odd spaces', () => holdsFor(withOdd('space')));

  it('for any origins among a few fields', () => {
    const keys = ['a', 'b', 'c'];
    const mark = fc.record(
      {
        origin: fc.constantFrom(...keys, '.', '', '__proto__'),
        kind: fc.constantFrom('point', 'path', 'radius', 'transform'),
      },
      { requiredKeys: [] },
    );
    const node = { ...at(1, 2), a: at(3, 4), b: [at(1, 1), at(2, 2)] };
    const value = { ...node, c: { ...node, c: { position: at(1, 2, 3), scale: 2, ...node } } };
    const schemaOf = (marks) =>
      object(Object.fromEntries(keys.map((key, index) => [key, marked(marks[index], { $ref: '#' })])));
    return holdsFor(fc.tuple(mark, mark, mark).map((marks) => ({ value, schema: schemaOf(marks) })));
  });

  it('for garbled files', () => {
    const open = (text) => resultOrClearError(() => EditorDocument.fromText(text).value);
    return holdsFor(garbled(JSON.stringify(richLevel)).map((text) => ({ ...rich, value: open(text) })));
  });
});

describe('the limits of handles', () => {
  const messagesOf = (tree) => tree.issues.map(({ path, message }) => `${path}: ${message}`);

  it('follow the defaults of a recursive schema three levels down', () => {
    const schema = object({
      spot: marked(true, { default: at(1, 2) }),
      next: marked(true, { $ref: '#', default: {} }),
    });
    expect(treeOf({}, schema).handles.map(({ path }) => path)).to.eql(['/spot', '/next/spot', '/next/next/spot']);
  });

  it('leave out what reaches beyond 1e15, and say so', () => {
    const tree = treeOf([at(1e15, -1e15), at(1e308, 0)]);
    expect([tree.size, messagesOf(tree)]).to.eql([
      1,
      ['/1: The handle reaches further than 1e+15 from (0, 0), so it is not shown.'],
    ]);
    const circle = treeOf({ reach: 1e308 }, object({ reach: marked({ kind: 'radius' }, {}) }));
    expect([circle.size, circle.issues.length]).to.eql([0, 1]);
  });

  it('follow 200 origins and no more, in either order', () => {
    for (const step of [1, -1]) {
      const chainOf = (length) => {
        const numbers = Array.from({ length }, (_, index) => index);
        const markOf = (n) => (n + step in numbers ? { origin: `p${n + step}` } : true);
        const fieldsOf = (make) => Object.fromEntries(numbers.map((n) => [`p${n}`, make(n)]));
        return treeOf(
          fieldsOf(() => at(1, 0)),
          object(fieldsOf((n) => marked(markOf(n), {}))),
        );
      };
      const longest = chainOf(201);
      expect([longest.at(step > 0 ? '/p0' : '/p200').position.x, longest.issues]).to.eql([201, []]);
      expect(chainOf(3000).issues[0].message).to.match(/^The origin "p\d+" leads through more than 200 origins\.$/);
    }
  });

  it('hold a tree of nodes as deep as a document can be', () => {
    const schema = { ...object({ position: marked({ origin: 'position' }, vec2), children: list({ $ref: '#' }) }) };
    const tree = Array.from({ length: 98 }).reduce((child) => ({ position: at(1, 0), children: [child] }), {
      position: at(1, 0),
    });
    expect(treeOf(tree, schema).handles.at(-1).position.x).to.equal(99);
  });
});
