import { describe, it } from 'node:test';
import { expect } from 'chai';
import { arrange } from '../../../components/editor/handles/model/edits/arrange.js';
import { applyWrites } from '../../../components/editor/handles/model/edits/writes.js';
import { boardOf } from './drags.js';
import { at, list, marked, object, rectSchema } from './fixtures.js';
import { treeOf } from './tree-of.js';

const boxSchema = (mark = {}, properties = {}) => marked({ kind: 'box', ...mark }, object(properties));
const box = (x, y, width, height) => ({ x, y, width, height });
const door = box(100, 100, 80, 40);

describe('a box', () => {
  it('moves by its inside or its dot, and changes only x and y', () => {
    const named = { ...door, name: 'Door' };
    expect(boardOf(named, boxSchema()).drag(at(140, 120), at(150, 100))).to.eql({ ...named, x: 110, y: 80 });
    expect(boardOf(door, boxSchema()).drag(at(100, 100), at(90, 90))).to.eql(box(90, 90, 80, 40));
  });

  it('resizes by an edge or a corner, and the opposite one stays', () => {
    expect(boardOf(door, boxSchema()).drag(at(180, 140), at(200, 150))).to.eql(box(100, 100, 100, 50));
    expect(boardOf(door, boxSchema()).drag(at(100, 125), at(70, 150))).to.eql(box(70, 100, 110, 40));
    expect(boardOf(door, boxSchema()).drag(at(180, 120), at(0, 120))).to.eql(box(100, 100, 0, 40));
  });

  it('has the grip of the corner under its dot just outside, while it is selected', () => {
    expect(boardOf(door, boxSchema(), { select: [''] }).drag(at(90, 90), at(80, 70))).to.eql(box(90, 80, 90, 60));
  });

  it('lies around its pivot, which may be a property', () => {
    const foot = { ...door, anchor: at(0.5, 1) };
    const { board, drag } = boardOf(foot, boxSchema({ pivot: 'anchor' }));
    expect([board.tree.size, board.tree.at('').bounds]).to.eql([1, { min: at(60, 60, 0), max: at(140, 100, 0) }]);
    expect(drag(at(140, 60), at(160, 50))).to.eql({ ...foot, x: 110, width: 100, height: 50 });
  });

  it('resizes along its own sides when it is turned', () => {
    const { drag } = boardOf({ ...door, angle: 90 }, boxSchema({ rotation: 'angle' }));
    expect(drag(at(80, 180), at(85, 200))).to.eql({ ...box(100, 100, 100, 40), angle: 90 });
  });

  it('keeps to its schema, and the opposite side still stays', () => {
    const schema = boxSchema({}, { width: { multipleOf: 16, maximum: 96 }, height: { readOnly: true } });
    expect(boardOf(door, schema).drag(at(100, 140), at(0, 200))).to.eql(box(84, 100, 96, 40));
  });

  it('is taken before a larger one around it, and moves by its middle however small it is', () => {
    const { drag } = boardOf([box(100, 100, 16, 16), box(0, 0, 400, 400)], list(boxSchema()));
    expect(drag(at(109, 109), at(119, 109))[0]).to.eql(box(110, 100, 16, 16));
  });
});

describe('a negative size', () => {
  it('of a rect grows outward like any other', () => {
    const { drag } = boardOf({ center: at(0, 0), size: at(-120, 80) }, rectSchema);
    expect(drag(at(-60, -40), at(-100, -40))).to.eql({ center: at(-20, 0), size: at(160, 80) });
  });

  it('of a box keeps its sign, since x and y depend on it', () => {
    expect(boardOf(box(0, 0, -120, 80), boxSchema()).drag(at(-120, 80), at(-160, 80))).to.eql(box(0, 0, -160, 80));
  });
});

describe('a mark that does not fit its value', () => {
  const issuesOf = (value, mark) =>
    treeOf({ it: value }, object({ it: marked(mark, {}) })).issues.map(({ path, message }) => `${path} ${message}`);

  it('says what the kind needs, and which kind would fit', () => {
    const cases = [
      [door, { kind: 'rect' }, /^\/it .*"rect".*use "box"/],
      [[door], { kind: 'rect' }, /^\/it\/0 .*use "box"/],
      [{ center: at(0, 0), size: at(1, 1) }, { kind: 'box' }, /use "rect"/],
      [door, true, /"point" or "box"/],
      [at(1, 2), { kind: 'radius' }, /needs a number/],
      [at(1, 2), { kind: 'polygon' }, /needs a list of points/],
      [{ position: at(1, 2) }, { kind: 'pose' }, /x, y and z/],
      [{ ...door, angle: '90' }, { kind: 'box', rotation: 'angle' }, /"angle" must be a number of degrees, not "90"/],
      [{ position: at(0, 0, 0), rotation: { ...at(0, 0, 0), w: 1 } }, { kind: 'pose' }, /Euler/],
    ];
    for (const [value, mark, pattern] of cases)
      expect(issuesOf(value, mark).join('|')).to.match(pattern).and.not.include('|');
  });

  it('is not a null, an empty list or an object that only holds vectors', () => {
    for (const [value, mark] of [
      [null, { kind: 'box' }],
      [[], { kind: 'box' }],
      [{ ...door, exit: at(1, 1) }, true],
      [{ hp: 3 }, true],
    ])
      expect(issuesOf(value, mark)).to.eql([]);
  });
});

describe('labels from the data', () => {
  it('start at the nearest named item, and follow a rename', () => {
    const slime = { name: 'Slime', ...at(0, 0), patrol: [at(1, 1), at(2, 2)] };
    const schema = object({ rooms: list(object({ enemies: marked({ kind: 'point' }, {}) })) });
    const { board, store } = boardOf({ rooms: [{ name: 'Cave', enemies: [slime, at(5, 5)] }] }, schema);
    const labels = () => board.tree.handles.map(({ label }) => label);
    expect(labels()).to.eql(['Slime', 'Slime - Patrol [0]', 'Slime - Patrol [1]', 'Cave - Enemies [1]']);
    store.set('/rooms/0/enemies/0/name', '');
    expect(labels()[1]).to.equal('Cave - Enemies [0] - Patrol [0]');
  });
});

describe('arranging boxes', () => {
  const arranged = (how, axis = 'x', sign = 1) => {
    const { board, store } = boardOf([box(0, 0, 10, 10), box(90, 30, 30, 10), box(20, 7, 20, 10)], list(boxSchema()));
    applyWrites(store, arrange(board.tree.handles, how, { axis, sign }, at(1, 1, 1)));
    return store.value.map((each) => each[axis]);
  };

  it('lines up their sides or their middles', () => {
    expect(['start', 'middle', 'end'].map((how) => arranged(how))).to.eql([
      [0, 0, 0],
      [55, 45, 50],
      [110, 90, 100],
    ]);
    expect(arranged('start', 'y', -1)).to.eql([30, 30, 30]);
  });

  it('makes the gaps equal, and leaves the outer two', () => expect(arranged('spread')).to.eql([0, 90, 40]));
});
