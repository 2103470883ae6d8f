import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { EditorDocument } from '../../../components/editor/document/model/editor-document.js';
import { overlaps } from '../../../components/core/model/geometry.js';
import { isWithin, parentPointer, valueAt } from '../../../components/core/model/pointer.js';
import { projectionOf } from '../../../components/game/transform/model/projections.js';
import { BoxIndex } from '../../../components/editor/handles/model/view/box-index.js';
import { dragAxes, Arrows } from '../../../components/editor/handles/model/gizmos/arrows.js';
import { LabelLayout } from '../../../components/editor/handles/model/view/label-layout.js';
import { GripDrag } from '../../../components/editor/handles/model/edits/movement.js';
import { inDepthOrder, pick } from '../../../components/editor/handles/model/view/pick.js';
import { ProjectedViewport } from '../../../components/editor/handles/model/view/projected-viewport.js';
import { applyWrites } from '../../../components/editor/handles/model/edits/writes.js';
import { holds } from '../../support/property.js';
import { at, gunner, gunSchema, list, marked, object, rectSchema } from './fixtures.js';
import { treeOf } from './tree-of.js';

const transform = { $ref: 'gizmokit:transform' };

/** Presses where the world's point `from` is drawn, plus `beside`, and gives what a drag by some pixels stores. */
function drag(value, schema, from, by, { projection = 'screen', zoom = 1, plane, beside = at(0, 0), gizmo } = {}) {
  const viewport = new ProjectedViewport(projectionOf(projection), undefined, undefined, zoom);
  const { view } = viewport;
  const tree = treeOf(value, schema, { projection });
  const axesOf = (handle) => dragAxes(handle, plane ?? viewport.projection.ground, viewport.projection);
  const gizmos = gizmo ? [new Arrows(tree.handles[0], axesOf(tree.handles[0]), view, viewport.projection)] : [];
  const shown = view.toScreen({ z: 0, ...from });
  const press = at(shown.x + beside.x, shown.y + beside.y);
  const grip = pick(tree, press, { view, gizmos });
  const writes = new GripDrag(grip, axesOf(grip.handle), view, press).to(view, at(press.x + by.x, press.y + by.y));
  const store = new EditorDocument(value, { schema });
  applyWrites(store, writes);
  let branch = writes[0].path;
  while (!writes.every(({ path }) => isWithin(path, branch)) || valueAt(value, parentPointer(branch)) === undefined)
    branch = parentPointer(branch);
  return store.get(branch);
}

describe('a drag', () => {
  it('of a muzzle from (110, 45) to (130, 45) stores (30, -5)', () => {
    expect(drag(gunner, gunSchema, at(110, 45), at(20, 0))).to.eql(at(30, -5));
  });

  it('keeps the grab offset', () => {
    expect(drag(at(5, 5), undefined, at(5, 5), at(10, 10), { beside: at(4, -3) })).to.eql(at(15, 15));
  });

  it('rounds to what a pixel resolves, and leaves an axis that did not move exact', () => {
    const start = at(0.123456, 7.654321);
    const xs = [0.3, 1, 7, 100].map((zoom) => drag(start, undefined, start, at(10, 0), { zoom }));
    expect(xs).to.eql([33, 10, 1.6, 0.22].map((x) => at(x, 7.654321)));
  });

  it('leaves the handle within a pixel of the pointer, in any projection', () => {
    const pixels = fc.integer({ min: -300, max: 300 });
    const projections = fc.constantFrom('screen', 'front', 'top', '2.5d', 'isometric');
    holds(
      fc.property(projections, fc.constantFrom(0.05, 1, 3, 250), pixels, pixels, (projection, zoom, x, y) => {
        const start = at(1.234567, 2.345678, 3.456789);
        const end = drag(start, undefined, start, at(x, y), { projection, zoom });
        const { view } = new ProjectedViewport(projectionOf(projection), undefined, undefined, zoom);
        expect(view.toScreen(end).x - view.toScreen(start).x).to.be.closeTo(x, 1.01);
        expect(view.toScreen(end).y - view.toScreen(start).y).to.be.closeTo(y, 1.01);
        const held = projectionOf(projection).ground === 'xy' ? 'z' : 'y';
        expect(end[held]).to.equal(start[held]);
      }),
    );
  });

  it('of an arrow moves one axis, and the arrow is as long at any zoom', () => {
    for (const zoom of [0.1, 1, 10]) {
      const options = { zoom, gizmo: true, beside: at(66, 0) };
      expect(drag(at(0, 0.5), undefined, at(0, 0.5), at(20, 40), options)).to.eql(at(20 / zoom, 0.5));
    }
  });

  it("keeps a tuple a tuple, and keeps to the schema's integers and limits", () => {
    const schema = marked(true, list({ type: 'integer', maximum: 3 }));
    expect(drag([1, 1], schema, at(1, 1), at(130, 900), { zoom: 100 })).to.eql([2, 3]);
  });

  it('of a flat vector seen from above changes its y', () => {
    expect(drag(at(1, 2), undefined, at(1, 0, 2), at(0, -10), { projection: 'top' })).to.eql(at(1, 12));
  });
});

describe('a rectangle', () => {
  it('moves by its inside, and writes no field that keeps its default', () => {
    expect(drag({ type: 'rect' }, rectSchema, at(40, 20), at(5, 6))).to.eql({ type: 'rect', center: at(5, 6) });
  });

  it('resizes by any corner or edge, and the opposite one stays', () => {
    expect(drag({}, rectSchema, at(100, 50), at(21, 10))).to.eql({ center: at(10.5, 5), size: at(221, 110) });
    expect(drag({}, rectSchema, at(-100, -50), at(20, 10))).to.eql({ center: at(10, 5), size: at(180, 90) });
    expect(drag({}, rectSchema, at(30, -50), at(20, -10))).to.eql({ center: at(0, -5), size: at(200, 110) });
  });

  it('does not turn inside out', () => {
    expect(drag({}, rectSchema, at(100, 0), at(-900, 0))).to.eql({ center: at(-100, 0), size: at(0, 100) });
  });
});

describe('a transform', () => {
  const hero = { position: at(0, 80, 100) };
  const body = { projection: '2.5d', beside: at(-8, -30) };

  it('moves by its body in the chosen plane', () => {
    expect(drag(hero, transform, hero.position, at(5, -10), body)).to.eql(at(5, 80, 120));
    expect(drag(hero, transform, hero.position, at(5, -10), { ...body, plane: 'xy' })).to.eql(at(5, 90, 100));
  });

  it('moves by its shadow on the floor, whatever the plane', () => {
    expect(drag(hero, transform, at(0, 0, 100), at(5, -10), { projection: '2.5d', plane: 'xy' })).to.eql(
      at(5, 80, 120),
    );
  });

  it('has no height while it is locked to the floor', () => {
    const pool = { ...hero, floorLocked: true };
    expect(drag(pool, transform, at(0, 0, 100), at(5, -10), { projection: '2.5d', plane: 'xy' })).to.eql(at(5, 0, 120));
  });

  it('is drawn far to near, ties in the order of the document, and picked near to far', () => {
    const value = [10, 30, 10, 20].map((z) => ({ position: at(0, 0, z) }));
    const tree = treeOf(value, list(transform), { projection: '2.5d' });
    const { view } = new ProjectedViewport(projectionOf('2.5d'));
    expect(inDepthOrder(tree.handles.toReversed(), view).map(({ path }) => path)).to.eql(['/1', '/3', '/0', '/2']);
    expect(pick(tree, at(0, -40), { view }).handle.path).to.equal('/2');
  });
});

describe('picking', () => {
  const { view } = new ProjectedViewport();

  it('takes the nearest dot within reach', () => {
    const tree = treeOf([at(0, 0), at(10, 0)]);
    const picked = [4, 6, 18, 25].map((x) => pick(tree, at(x, 0), { view })?.handle.path);
    expect(picked).to.eql(['/0', '/1', '/1', undefined]);
  });

  it('prefers, of dots in one spot, the selected one and then one that can move', () => {
    const schema = marked(true, object({ c: { readOnly: true } }));
    const tree = treeOf({ a: at(0, 0), b: at(0, 0), c: at(0, 0) }, schema);
    expect(pick(tree, at(0, 0), { view }).handle.path).to.equal('/b');
    expect(pick(tree, at(0, 0), { view, selected: new Set([tree.at('/a')]) }).handle.path).to.equal('/a');
  });

  it('has an index that finds what a scan would, with few tests', () => {
    const item = (x, y) => ({ bounds: { min: at(x, y, 0), max: at(x, y, 0) } });
    const items = Array.from({ length: 20_000 }, (_, n) => item((n * 7919) % 1009, (n * 104729) % 997));
    const index = new BoxIndex();
    for (const each of items) index.add(each);
    index.search(() => false);
    for (const each of items.splice(0, 100)) index.delete(each);
    index.add((items[items.length] = item(505, 505)));
    const touches = ({ min, max }) => max.x >= 500 && min.x <= 530 && max.y >= 500 && min.y <= 530;
    let tests = 0;
    const found = index.search((box) => ++tests && touches(box));
    expect(found).to.have.members(items.filter(({ bounds }) => touches(bounds)));
    expect(found.length).to.be.above(5);
    expect(tests).to.be.below(300);
  });
});

describe('labels', () => {
  it('give way to each other and stay inside the view', () =>
    holds(
      fc.property(fc.array(fc.record({ x: fc.nat(300), y: fc.nat(200) }), { maxLength: 30 }), (dots) => {
        const layout = new LabelLayout({ left: 0, top: 0, right: 300, bottom: 200 }, []);
        const rects = dots.flatMap((dot) => layout.place({ text: '', at: dot }, { width: 60, height: 18 }) ?? []);
        expect(rects.length > 0).to.equal(dots.length > 0);
        for (const rect of rects) {
          expect(rect.left >= 0 && rect.top >= 0 && rect.right <= 300 && rect.bottom <= 200).to.equal(true);
          expect(rects.filter((other) => overlaps(rect, other))).to.have.length(1);
        }
      }),
    ));
});
