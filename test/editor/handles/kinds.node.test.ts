import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { EditorDocument } from '../../../components/editor/document/model/editor-document.js';
import { projectionOf } from '../../../components/game/transform/model/projections.js';
import { dragAxes } from '../../../components/editor/handles/model/gizmos/arrows.js';
import {
  copyItems,
  itemsOf,
  refusalOf,
  removeItems,
} from '../../../components/editor/handles/model/edits/list-edits.js';
import { GripDrag } from '../../../components/editor/handles/model/edits/movement.js';
import { pick } from '../../../components/editor/handles/model/view/pick.js';
import { handlesSelected, moversOf } from '../../../components/editor/handles/model/selection.js';
import { VisibleHandles } from '../../../components/editor/handles/model/view/visible-handles.js';
import { ProjectedViewport } from '../../../components/editor/handles/model/view/projected-viewport.js';
import { applyWrites } from '../../../components/editor/handles/model/edits/writes.js';
import { holds } from '../../support/property.js';
import { at, cone, gunner, gunSchema, list, marked, object, rectSchema, tiledSchema, vec2 } from './fixtures.js';
import { treeFor, treeOf } from './tree-of.js';

const transform = { $ref: 'gizmokit:transform' };
const number = { type: 'number' };
const positionsOf = (...given) => treeOf(...given).handles.map(({ position }) => Object.values(position).join());

/** Drags from where one point of the world is drawn to where another is, and gives the document's value. */
function drag(store, from, to, { projection = 'screen', selection, grid, locks, types } = {}) {
  const viewport = new ProjectedViewport(projectionOf(projection), { width: 4000, height: 4000 });
  const { view } = viewport;
  const tree = treeFor(store, { projection, types });
  const [press, release] = [from, to].map((point) => view.toScreen({ z: 0, ...point }));
  const grip = pick(tree, press, { view });
  const movers = selection ? moversOf([...handlesSelected(tree, selection)]) : [grip.handle];
  const axes = dragAxes(grip.handle, viewport.projection.ground, viewport.projection);
  const snapping = grid === undefined ? undefined : { grid, tree, viewport, ignores: (each) => movers.includes(each) };
  applyWrites(store, new GripDrag(grip, axes, view, press, movers).to(view, release, { locks, snapping }));
  return store.value;
}
const storeOf = (value, schema?) => new EditorDocument(value, { schema });

describe('a radius', () => {
  const schema = object({ center: marked(), range: marked({ kind: 'radius', origin: 'center' }, { maximum: 200 }) });
  const circle = { center: at(100, 100), range: 50 };

  it('is the distance to the pointer, from its dot or from anywhere on its rim', () => {
    expect(positionsOf(circle, schema)).to.eql(['100,100,0', '150,100,0']);
    expect(drag(storeOf(circle, schema), at(150, 100), at(160, 180)).range).to.equal(100);
    expect(drag(storeOf(circle, schema), at(100, 50), at(100, 20)).range).to.equal(80);
  });

  it('keeps to its schema, and snaps as a length', () => {
    expect(drag(storeOf(circle, schema), at(150, 100), at(900, 100)).range).to.equal(200);
    expect(drag(storeOf(circle, schema), at(150, 100), at(170, 100), { grid: 16 }).range).to.equal(64);
  });

  it('lies on the floor of a street', () => {
    const store = storeOf({ center: at(0, 0, 100), range: 50 }, schema);
    expect(drag(store, at(0, 0, 150), at(0, 0, 180), { projection: '2.5d' }).range).to.equal(80);
  });
});

describe('a direction', () => {
  const schemaOf = (field) => object({ aim: marked({ kind: 'direction', length: 100 }, field) });

  it('turns a vector and keeps its length', () => {
    expect(positionsOf({ aim: at(0, 5) }, schemaOf(vec2))).to.eql(['0,100,0']);
    expect(drag(storeOf({ aim: at(0, 5) }, schemaOf(vec2)), at(0, 100), at(-30, 40)).aim).to.eql(at(-3, 4));
    expect(drag(storeOf({ aim: at(0, 0) }, schemaOf(vec2)), at(100, 0), at(70, 70)).aim).to.eql(at(0.7071, 0.7071));
  });

  it('turns an angle within the range of its schema, by 15 degrees while snapping', () => {
    const turn = (field, to, options?) => drag(storeOf({ aim: 0 }, schemaOf(field)), at(100, 0), to, options).aim;
    expect(turn(number, at(0, -80))).to.equal(-90);
    expect(turn({ minimum: 0, maximum: 360 }, at(0, -80))).to.equal(270);
    expect(turn(number, at(100, 50), { grid: 0 })).to.equal(30);
  });
});

describe('a line', () => {
  const square = [at(0, 0), at(100, 0), at(100, 100), at(0, 100)];
  const { view } = new ProjectedViewport();
  const gripAt = (kind, point, more?) =>
    pick(treeOf(square, marked({ kind }, { ...list(vec2), ...more })), point, { view });

  it('has a handle for each point, and an edge back to the first unless it is a path', () => {
    expect(positionsOf(square, marked({ kind: 'loop' }, list(vec2)))).to.have.length(4);
    expect(gripAt('path', at(2, 40))).to.equal(undefined);
    const { anchor, splitsAfter } = gripAt('loop', at(2, 40));
    expect([anchor, splitsAfter.path]).to.eql([at(0, 40, 0), '/3']);
  });

  it('has an inside only as a polygon, and takes no point past maxItems', () => {
    expect([gripAt('loop', at(50, 50)), gripAt('polygon', at(50, 50)).name]).to.eql([undefined, 'inside']);
    expect(gripAt('path', at(50, 1), { maxItems: 4 }).splitsAfter).to.equal(undefined);
  });

  it('joins the items of each inner list of a list', () => {
    const tree = treeOf(
      [
        [
          [0, 0],
          [100, 0],
        ],
        [
          [0, 50],
          [100, 50],
        ],
      ],
      marked({ kind: 'path' }, list(list(list(number)))),
    );
    const lines = tree.search(() => true).filter(({ members }) => members);
    expect(lines.map(({ path }) => path)).to.have.members(['/0', '/1']);
  });

  it('that is only a default is shown, and comes into the document with its first edit', () => {
    const schema = object({ points: marked({ kind: 'polygon' }, { ...list(vec2), default: square }) });
    expect(drag(storeOf({}, schema), at(100, 0), at(120, 5))).to.eql({ points: square.with(1, at(120, 5)) });
  });
});

describe('an object with an x and a y among other fields', () => {
  const text = `{ "layers": [{ "x": 0, "y": 0, "objects": [
    { "id": 9007199254740993, "polyline": [{ "x":0, "y":0 }, { "x":70.50, "y":-35 }], "x":210, "y":980 }] }] }`;
  const open = () => EditorDocument.fromText(text, { schema: tiledSchema });

  it('is a point, which its polyline counts from', () => {
    expect(positionsOf(open().value, tiledSchema)).to.eql(['210,980,0', '210,980,0', '280.5,945,0']);
  });

  it('saves with only the dragged numbers changed', () => {
    const store = open();
    drag(store, at(280.5, 945), at(280.5, 900));
    expect(store.serialize()).to.equal(text.replace('-35', '-80'));
    drag(store, at(280.5, 900), at(290.5, 900), { selection: ['/layers'] });
    expect(store.serialize()).to.equal(text.replace('-35', '-80').replace('210', '220'));
  });
});

describe('an origin that is a transform', () => {
  const schema = object({ hero: transform, fist: marked({ origin: 'hero' }) });
  const valueOf = (scale) => ({ hero: { position: at(100, 0, 0), scale, facing: 'left' }, fist: at(20, 30) });

  it('scales and mirrors what counts from it, both ways', () => {
    expect(positionsOf(valueOf(2), schema)[1]).to.equal('60,60,0');
    expect(drag(storeOf(valueOf(2), schema), at(60, 60), at(50, 65)).fist).to.eql(at(25, 32.5));
  });

  it('counts a scale of 0 as 1', () => {
    expect(drag(storeOf(valueOf(0), schema), at(80, 30), at(70, 30)).fist).to.eql(at(30, 30));
  });
});

describe('several handles', () => {
  it('all go the same distance, and one whose origin goes too is not moved twice', () => {
    const store = storeOf([gunner, { position: at(0.25, 300), muzzle: at(1, 1) }], list(gunSchema));
    expect(drag(store, at(110, 45), at(130, 55), { selection: [''] })).to.eql([
      { position: at(120, 60), muzzle: at(10, -5) },
      { position: at(20.25, 310), muzzle: at(1, 1) },
    ]);
    store.undo();
    expect(store.canUndo).to.equal(false);
  });

  it('keep their shape, and no other value changes', () =>
    holds(
      fc.property(fc.subarray([1, 2, 3, 4]), fc.integer({ min: 1, max: 99 }), (others, distance) => {
        const points = [0, 1, 2, 3, 4].map((index) => at(index * 100 + 0.125, 7));
        const chosen = [0, ...others];
        const selection = ['/area/center', ...chosen.map((index) => `/points/${index}`)];
        const store = storeOf(
          { points, area: { center: at(0, 500) } },
          object({ points: marked(true, {}), area: rectSchema }),
        );
        expect(drag(store, points[0], at(points[0].x + distance, 7), { selection })).to.eql({
          points: points.map((point, index) => (chosen.includes(index) ? at(point.x + distance, 7) : point)),
          area: { center: at(distance, 500) },
        });
      }),
    ));

  it('are meant by a selected list, and one by a selected coordinate', () => {
    const tree = treeOf({ a: at(0, 0), list: [at(1, 1), at(2, 2)], name: 'Ann' });
    const meant = (path) => [...handlesSelected(tree, [path])].map((handle) => handle.path).join();
    expect(['/list', '/a/x', '/name', '/gone/1'].map(meant)).to.eql(['/list/0,/list/1', '/a', '', '']);
  });
});

describe('snapping', () => {
  const to = (point, options) => drag(storeOf([at(3, 5), at(101.5, 203)]), at(3, 5), point, options)[0];

  it('goes to the grid along the axes that moved', () => {
    expect([to(at(45, 30), { grid: 16 }), to(at(45, 5), { grid: 16 })]).to.eql([at(48, 32), at(48, 5)]);
    expect(to(at(10, 5), { grid: 0.3 })).to.eql(at(9.9, 5));
  });

  it('goes onto another handle before the grid, and with no grid into line with one', () => {
    expect(to(at(98, 200), { grid: 16 })).to.eql(at(101.5, 203));
    expect([to(at(98, 60), { grid: 16 }), to(at(98, 60), { grid: 0 })]).to.eql([at(96, 64), at(101.5, 60)]);
  });

  it('with an axis locked keeps to the longer one', () => {
    expect([to(at(60, 30), { locks: true }), to(at(20, 90), { locks: true })]).to.eql([at(60, 5), at(3, 90)]);
  });
});

describe('the items of a list', () => {
  const schema = object({
    gunners: list(gunSchema),
    route: marked({ kind: 'path' }, { ...list(vec2), minItems: 2, maxItems: 4 }),
  });
  function choose(...selection) {
    const store = storeOf({ gunners: [gunner], route: [at(0, 0), at(1, 1), at(2, 2)] }, schema);
    const tree = treeFor(store);
    return { store, tree, items: itemsOf(store, tree, [...handlesSelected(tree, selection)]) };
  }

  it('go whole with the handle that the rest count from, but not with a lesser one', () => {
    expect(choose('/gunners/0/muzzle').items).to.eql([]);
    const { store, items } = choose('/gunners/0/position', '/route/1');
    removeItems(store, items);
    expect(store.value).to.eql({ gunners: [], route: [at(0, 0), at(2, 2)] });
  });

  it('are copied after themselves, within minItems and maxItems', () => {
    const two = choose('/route/0', '/route/2');
    expect([-1, 1].map((sign) => refusalOf(two.store, two.tree, two.items, sign).count)).to.eql([2, 4]);
    const { store, items } = choose('/route/1');
    copyItems(store, items);
    expect([store.value.route.map(({ x }) => x), store.selection]).to.eql([[0, 1, 1, 2], ['/route/2']]);
  });
});

describe("a user's kind", () => {
  const schema = object({ eye: marked(), sight: marked({ kind: 'cone', origin: 'eye' }, {}) });
  const value = { eye: at(10, 10), sight: { reach: 100, spread: 180 } };

  it('has handles that count from the origin, and stores what it gives', () => {
    const { handles } = treeOf(value, schema, { types: [cone] });
    expect(handles.map(({ label }) => label)).to.eql(['Eye', 'Sight - Reach', 'Sight - Spread']);
    expect(drag(storeOf(value, schema), at(10, 110), at(60, 60), { types: [cone] }).sight).to.eql({
      reach: 100,
      spread: 90,
    });
  });

  it('is an issue if it is unknown, throws or gives no point', () => {
    const messageWith = (types) => treeOf(value, schema, { types }).issues[0].message;
    expect(messageWith([])).to.match(/^The handle kind "cone" is not one of point, path/);
    const handles = () => [{ position: at(NaN, 0) }];
    expect(messageWith([{ ...cone, handles }])).to.equal('The handle kind "cone" failed: (NaN, 0) is not a point.');
  });
});

describe('a mark that takes a branch out', () => {
  it('does not hide what the path points at', () => {
    const schema = object({ camera: marked(false, object({ area: rectSchema })), hero: marked(false, transform) });
    const value = { camera: { area: {} }, hero: { position: at(1, 2, 3) } };
    const counts = ['', '/camera/area', '/hero'].map((path) => treeOf(value, schema, { path }).handles.length);
    expect(counts).to.eql([0, 2, 1]);
  });
});

describe('the handles in view', () => {
  it('are those of a fresh look after any edits, and a drag leaves the still ones alone', () =>
    holds(
      fc.property(
        fc.array(fc.tuple(fc.constantFrom('set', 'insert', 'remove'), fc.nat(9), fc.nat(400)), { maxLength: 9 }),
        (edits) => {
          const store = storeOf(Array.from({ length: 20 }, (_, index) => at(index * 20, 0)));
          const [tree, visible, viewport] = [
            treeFor(store),
            new VisibleHandles(),
            new ProjectedViewport(undefined, { width: 400, height: 400 }),
          ];
          const look = () => visible.update(tree.update(store.value), viewport);
          look();
          for (const [method, index, x] of [...edits, ['set', 0, 0.5]]) {
            store[method](`/${index}`, at(x, 0));
            look();
            expect([...visible.still, ...visible.moving]).to.have.members(
              tree.handles.filter(({ position }) => position.x <= 210),
            );
          }
          const { still } = visible;
          store.set('/0/y', 5);
          look();
          expect(visible.still).to.equal(still);
        },
      ),
      60,
    ));
});

describe('a list of radii', () => {
  it('has a circle for each, also when it is as long as a vector', () => {
    for (const radii of [
      [10, 20],
      [10, 20, 30],
      [10, 20, 30, 40],
    ])
      expect(positionsOf(radii, marked({ kind: 'radius' }, list(number)))).to.eql(
        radii.map((radius) => `${radius},0,0`),
      );
  });
});

describe('a limit that is no multiple of the step', () => {
  it('stops a drag at the last multiple inside it', () => {
    const x = { type: 'number', multipleOf: 16, maximum: 100 };
    const store = new EditorDocument(at(0, 0), {
      schema: marked(true, object({ x, y: { type: 'integer', minimum: -2.5 } })),
    });
    expect(drag(store, at(0, 0), at(300, -50))).to.eql(at(96, -2));
  });
});

describe('a kind that was renamed', () => {
  it('answers to its former name', () => {
    const types = [{ ...cone, replaces: ['fan'] }];
    const tree = treeOf({ reach: 100, spread: 40 }, marked({ kind: 'fan' }, {}), { types });
    expect([tree.size, tree.issues]).to.eql([2, []]);
  });
});
