import { describe, it } from 'node:test';
import { expect } from 'chai';
import { newItemOf } from '../../../components/editor/document/schema/defaults.js';
import { parentPointer } from '../../../components/core/model/pointer.js';
import { ANGRY_TILE, BAT, batInToc, DOOR, ldtkLevel, project } from './fixtures.js';
import { changedLines, openLevel } from './open-level.js';

const field = (index) => `${BAT}/fieldInstances/${index}`;
const POINT = `${field(2)}/__value/0`;
const UUID = /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/;

describe('the handles of an LDtk project', () => {
  it("place an entity by its pivot and size, and a point in the middle of its cell, from the level's corner", async () => {
    const { at, box, labels, store } = await openLevel(project());
    expect([at(`${BAT}/px`), box(`${BAT}/px`), at(POINT)]).to.eql([
      [296, 176],
      [288, 144, 304, 176],
      [344, 152],
    ]);
    expect([labels(), store.issues]).to.eql([['Bat', 'Bat - patrol [0]', 'Door'], []]);
  });

  it('put the levels of a linear layout in a row, and a further world below', async () => {
    const levels = [0, 1].map(() => ldtkLevel({ worldX: -1, worldY: -1 }));
    const worlds = [
      { worldLayout: 'LinearHorizontal', levels },
      { worldLayout: 'Free', levels: [ldtkLevel()] },
    ];
    const { at } = await openLevel(project({ levels: [], worlds }));
    const doorOf = (level) => at(`/worlds/${level}/layerInstances/0/entityInstances/1/px`);
    expect(['0/levels/0', '0/levels/1', '1/levels/0'].map(doorOf)).to.eql([
      [128, 16],
      [336, 16],
      [384, 368],
    ]);
  });

  it('resize an entity only as its definition allows', async () => {
    const { level, store } = await openLevel(project());
    const shapeAt = (path) => level.shapeAt(store.value, path, store.get(path));
    expect(shapeAt(BAT).resizable).to.equal(false);
    expect([40.4, 99].map((height) => shapeAt(DOOR).allowSize({ width: 50, height }))).to.eql([
      { width: 16, height: 40 },
      { width: 16, height: 64 },
    ]);
  });
});

describe('an edit of an LDtk project', () => {
  it('moves an entity by whole pixels, and changes only what is derived from its place', async () => {
    const { drag, store } = await openLevel(project());
    drag(`${DOOR}/px`, 16.4, 0);
    expect(changedLines(store, project())).to.eql(['9', '144', '"__worldX": 400']);
    store.undo();
    expect([changedLines(store, project()), store.canUndo]).to.eql([[], false]);
  });

  it('counts an entity that stands on a grid line to the cell above', async () => {
    const { store } = await openLevel(project());
    store.set(`${BAT}/px/1`, 64);
    expect(store.get(`${BAT}/__grid`)).to.eql([2, 3]);
  });

  it('adds no derived key that the file lacks', async () => {
    const old = project();
    delete old.levels[0].layerInstances[0].entityInstances[1].__worldX;
    const { drag, store } = await openLevel(old);
    drag(`${DOOR}/px`, 1, 0);
    expect(changedLines(store, old)).to.eql(['129']);
  });

  for (const [index, value, entry] of [
    [0, 7, { id: 'V_Int', params: [7] }],
    [1, 'Calm', { id: 'V_String', params: ['Calm'] }],
    [3, '#FF0001', { id: 'V_Int', params: [0xff0001] }],
    [4, 'a\\b\nc', { id: 'V_String', params: ['a\\\\b\\nc'] }],
    [5, null, null],
  ]) {
    it(`stores ${JSON.stringify(value)} where LDtk reads it`, async () => {
      const { store } = await openLevel(project());
      store.set(`${field(index)}/__value`, value);
      expect([store.get(`${field(index)}/realEditorValues`), store.issues]).to.eql([[entry], []]);
    });
  }

  it('stores the points of a list as they are dragged, added and removed', async () => {
    const { drag, store } = await openLevel(project());
    const stored = () => store.get(`${field(2)}/realEditorValues`).map(({ params }) => params[0]);
    store.copy(POINT, `${field(2)}/__value/1`);
    drag(POINT, 20, -14);
    expect(stored()).to.eql(['6,0', '5,1']);
    store.remove(POINT);
    expect(stored()).to.eql(['5,1']);
  });

  it("gives an entity its fields' picture and colour", async () => {
    const { store } = await openLevel(project());
    store.set(`${field(1)}/__value`, 'very_Angry');
    store.set(`${field(3)}/__value`, '#00ff00');
    expect(store.get(BAT)).to.deep.include({ __tile: ANGRY_TILE, __smartColor: '#00FF00' });
  });

  it('gives a copy a new iid, and keeps the table of contents true', async () => {
    const { store, drag } = await openLevel(project());
    store.copy(BAT, DOOR);
    drag(`${DOOR}/px`, 4, 0);
    store.set(`${field(0)}/__value`, 9);
    const iid = store.get(`${DOOR}/iid`);
    expect(iid).to.match(UUID);
    expect(store.get('/toc/0/instancesData')).to.eql([batInToc('bat', 296, 176, 9), batInToc(iid, 300, 176, 3)]);
    store.remove(BAT);
    expect(store.get('/toc/0/instancesData')).to.eql([batInToc(iid, 300, 176, 3)]);
  });

  it('completes an added entity from its definition, and again when its type is changed', async () => {
    const { store } = await openLevel(project());
    const list = parentPointer(BAT);
    store.insert(BAT, newItemOf(store.schemas.at(store.value, list), store.get(list)));
    const { iid, fieldInstances } = store.get(BAT);
    expect(iid).to.match(UUID);
    expect(fieldInstances.map(({ __value }) => __value)).to.eql([3, null, [], '#000000', null, null]);
    store.set(`${BAT}/__identifier`, 'Door');
    expect(store.get(BAT)).to.deep.include({ iid, defUid: 2, __pivot: [0, 0], fieldInstances: [], __worldX: 256 });
    expect([store.issues, store.get('/toc/0/instancesData').length]).to.eql([[], 1]);
  });

  it('flags a value that its definition refuses, and a reference to an entity that is gone', async () => {
    const { store } = await openLevel(project());
    store.set(`${field(0)}/__value`, -1);
    store.set(`${field(1)}/__value`, 'Sleepy');
    store.remove(DOOR);
    expect(store.issues.map(({ path }) => path)).to.eql([0, 1, 5].map((index) => `${field(index)}/__value`));
  });
});

describe('the tiles of an LDtk project', () => {
  it("lie at the level's place, flipped and faded, on its colour", async () => {
    const { stamps, places } = await openLevel(project({ levels: [ldtkLevel({ __bgColor: '#123456' })] }));
    expect(places()).to.eql([
      [256, 128, 416, 224],
      [272, 128, 288, 144],
    ]);
    expect(stamps()[1].transform).to.eql([-1, 0, 0, 1, 288, 128]);
    expect(places({ left: 300, top: 0, right: 400, bottom: 400 })).to.have.length(1);
  });

  it('name a tileset that a browser cannot show', async () => {
    const level = ldtkLevel();
    level.layerInstances[1].__tilesetRelPath = 'art.aseprite';
    expect((await openLevel(project({ levels: [level] }))).problems()[0]).to.match(
      /^art\.aseprite: .*Export it as a PNG/,
    );
  });
});

describe('LDtk levels in files of their own', () => {
  const whole = project({ levels: [ldtkLevel({ layerInstances: null, externalRelPath: 'cave/Cave.ldtkl' })] });
  const entity = BAT.replace('/levels/0', '');

  it('are drawn in their project, which says where their entities are', async () => {
    const { places, problems, store } = await openLevel(whole, { 'cave/Cave.ldtkl': ldtkLevel() });
    expect([places(), store.issues]).to.eql([[[272, 128, 288, 144]], []]);
    expect(problems()[0]).to.include('Open a .ldtkl file');
  });

  it('take the enums and the pictures of their project', async () => {
    const { store, places } = await openLevel(ldtkLevel(), {
      '../cave.ldtk': whole,
      '../art.png': { width: 32, height: 32 },
    });
    store.set(`${entity}/fieldInstances/1/__value`, 'Sleepy');
    expect([places().length, store.issues.length]).to.eql([1, 1]);
  });

  it('can be edited without their project, which is named', async () => {
    const { store, drag } = await openLevel(ldtkLevel());
    drag(`${entity}/px`, 16, 0);
    expect(store.get(entity)).to.deep.include({ px: [56, 48], __grid: [3, 2], __worldX: 312 });
    expect(store.issues.map(({ message }) => message)).to.eql(['Its project is missing: ../cave.ldtk is missing.']);
  });
});
