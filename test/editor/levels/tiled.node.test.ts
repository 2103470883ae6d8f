import { describe, it } from 'node:test';
import { deflateSync, gzipSync } from 'node:zlib';
import { expect } from 'chai';
import fc from 'fast-check';
import { parseJson } from '../../../components/core/load/model/json-text.js';
import { apply } from '../../../components/editor/levels/model/affine.js';
import { changesToPlace } from '../../../components/editor/levels/model/placing.js';
import { levelKindOf } from '../../../components/editor/levels/model/recognise.js';
import { changedAreas } from '../../../components/editor/levels/model/scenery.js';
import { holds } from '../../support/property.js';
import { FLIP, map, object, objectLayer, tileLayer, tileset } from './fixtures.js';
import { changedLines, openLevel } from './open-level.js';

const FIRST = '/layers/0/objects/0';
const withObject = (one, more?, files?) => openLevel(map([objectLayer([one])], more), files);
const ISOMETRIC = { orientation: 'isometric', tilewidth: 32, tileheight: 16, width: 4, height: 4 };
const line = [
  { x: 0, y: 0 },
  { x: 50, y: 0 },
];

describe('a Tiled map', () => {
  it('is known by its content, also from before Tiled wrote a type', () => {
    expect(levelKindOf(map([], { type: undefined }))).to.equal('tiled');
    expect([tileset(), { layers: [] }, [], null].map(levelKindOf)).to.eql(Array(4).fill(undefined));
  });

  it('is refused as TMX, with the way to save it as JSON', () => {
    for (const start of [
      '',
      '<?xml version="1.0"?>\r\n',
      '\uFEFF<?xml version="1.0"?>\n<!DOCTYPE map SYSTEM "map.dtd">\n',
    ])
      expect(() => parseJson(`${start}<map version="1.10"></map>`)).to.throw('save it as a JSON map file (.tmj)');
  });
});

describe('the handles of a Tiled map', () => {
  it('lie where the offsets of their layer and its groups put them, and follow those', async () => {
    const inner = objectLayer([object(1, 40, 30)], { offsetx: 50, offsety: 40 });
    const { at, store } = await openLevel(map([{ id: 5, type: 'group', offsetx: 5, layers: [inner] }]));
    expect(at('/layers/0/layers/0/objects/0')).to.eql([95, 70]);
    store.set('/layers/0/offsetx', 0);
    expect(at('/layers/0/layers/0/objects/0')).to.eql([90, 70]);
  });

  it('turn a polyline with its object', async () => {
    const { at, drag, store } = await withObject(object(1, 100, 100, { rotation: 90, polyline: line }));
    expect(at(`${FIRST}/polyline/1`)).to.eql([100, 150]);
    drag(`${FIRST}/polyline/1`, 10, 0);
    expect(store.get(`${FIRST}/polyline/1`)).to.eql({ x: 50, y: -10 });
  });

  for (const [name, more, set, expected] of [
    ['a rectangle hangs from its top left', {}, {}, [100, 100, 132, 116]],
    ['a turned one turns about that', { rotation: 90 }, {}, [84, 100, 100, 132]],
    ['a tile stands on its bottom left', { gid: 1 }, {}, [100, 84, 132, 100]],
    ['a flipped tile does too', { gid: FLIP.x + 1 }, {}, [100, 84, 132, 100]],
    ["a tile follows its tileset's alignment", { gid: 1 }, { objectalignment: 'center' }, [84, 92, 116, 108]],
    ["and its tileset's offset, scaled", { gid: 1 }, { tileoffset: { x: -2, y: 4 } }, [96, 88, 128, 104]],
    ['a tile with no size has its own', { gid: 1, width: 0, height: 0 }, {}, [100, 84, 116, 100]],
  ]) {
    it(`know that ${name}`, async () => {
      const one = object(1, 100, 100, { width: 32, height: 16, ...more });
      const { box, places } = await withObject(one, { tilesets: [tileset(set)] });
      expect(box(FIRST)).to.eql(expected);
      expect(places()).to.eql(more.gid ? [expected] : []);
    });
  }

  it('lie on the ground of an isometric map, where a tile stands upright on its bottom centre', async () => {
    const size = { width: 16, height: 16 };
    const objects = [
      object(1, 16, 0, size),
      object(2, 16, 0, { ...size, gid: 1 }),
      object(3, 0, 0, { polyline: line, rotation: 90 }),
    ];
    const { at, box } = await openLevel(map([objectLayer(objects)], ISOMETRIC));
    expect([at(FIRST), box(FIRST)]).to.eql([
      [80, 8],
      [64, 8, 96, 24],
    ]);
    expect(box('/layers/0/objects/1')).to.eql([72, -8, 88, 8]);
    // Tiled turns the shape on the screen, after the projection.
    expect(at('/layers/0/objects/2/polyline/1')).to.eql([39, 50]);
  });

  it('stay under the pointer, and change only x and y', () =>
    holds(
      fc.asyncProperty(
        fc.constantFrom({}, ISOMETRIC, { orientation: 'oblique', skewx: 8 }, { orientation: 'hexagonal' }),
        fc.integer({ min: -360, max: 360 }),
        fc.array(fc.integer({ min: -99, max: 99 }), { minLength: 3, maxLength: 3 }),
        async (grid, rotation, [offsetx, x, y]) => {
          const original = map([objectLayer([object(1, 7, 9, { width: 5, height: 6, rotation })], { offsetx })], grid);
          const { at, drag, store } = await openLevel(original);
          const start = at(FIRST);
          drag(FIRST, x, y);
          expect(Math.hypot(at(FIRST)[0] - start[0] - x, at(FIRST)[1] - start[1] - y)).to.be.below(0.05);
          for (const changed of changedLines(store, original)) expect(changed).to.match(/^"[xy]"/);
        },
      ),
      30,
    ));

  it('are labelled by name, else by class, else by layer and id', async () => {
    const objects = [{ name: 'Slime', type: 'Foe' }, { type: 'Foe' }, { class: 'Chest' }, { gid: 2 }, {}];
    const tilesets = [tileset({ tiles: [{ id: 1, type: 'Coin' }] })];
    const { labels } = await openLevel(
      map([objectLayer(objects.map((each, at) => object(at + 1, 0, 0, each)))], { tilesets }),
    );
    expect(labels()).to.eql(['Slime', 'Foe', 'Chest', 'Coin', 'Things 5']);
  });

  it('are dimmed in a hidden or locked layer or group', async () => {
    const layer = (more?) => objectLayer([object(1, 0, 0)], more);
    const { handle } = await openLevel(
      map([
        layer(),
        layer({ visible: false }),
        layer({ locked: true }),
        { type: 'group', visible: false, layers: [layer()] },
      ]),
    );
    const dimmed = ['/0', '/1', '/2', '/3/layers/0'].map((path) => handle(`/layers${path}/objects/0`).site.dimmed);
    expect(dimmed).to.eql([false, true, true, true]);
  });

  it('leave out the vectors in custom properties and tilesets', async () => {
    const properties = [{ name: 'aim', type: 'class', value: { x: 1, y: 2 } }];
    const { labels } = await withObject(object(1, 0, 0, { properties }), {
      tilesets: [tileset({ tileoffset: { x: 1, y: 2 } })],
    });
    expect(labels()).to.eql(['Things 1']);
  });
});

describe('a template', () => {
  const files = {
    'parts/lamp.tx': `<?xml version="1.0"?>
      <template><tileset firstgid="1" source="../sets/art.tsx"/><object name="007" gid="2" width="32" height="16"/></template>`,
    'sets/art.tsx': '<tileset tilewidth="16" tileheight="16"><image source="../art.png" trans="ff00ff"/></tileset>',
    'fence.tx': '<template><object rotation="90"><polyline points="0,0 50,0"/></object></template>',
  };
  const instance = (template, more?) =>
    withObject({ id: 1, template, x: 100, y: 100, ...more }, { tilesets: [] }, files);

  it('gives an object its name, size and tile', async () => {
    const { labels, box, stamps } = await instance('parts/lamp.tx');
    expect([labels(), box(FIRST)]).to.eql([['007'], [100, 84, 132, 100]]);
    expect(stamps()[0]).to.deep.include({ source: { x: 16, y: 0, width: 16, height: 16 }, colorKey: 0xff00ff });
  });

  it('gives it its line and its rotation', async () => {
    expect((await instance('fence.tx')).box(FIRST)).to.eql([100, 100, 100, 150]);
  });

  it('keeps its size under half of another, as in Tiled', async () => {
    expect((await instance('parts/lamp.tx', { width: 8 })).box(FIRST)).to.eql([100, 84, 132, 100]);
  });

  it('is named if it is missing, and its object still has a handle', async () => {
    const { at, problems, store } = await instance('gone.tx');
    expect([at(FIRST), problems()]).to.eql([[100, 100], ['gone.tx is missing.']]);
    expect(store.issues).to.eql([{ path: `${FIRST}/template`, message: 'gone.tx is missing.' }]);
  });
});

describe('the ids of a Tiled map', () => {
  const ids = (store, layer = 0) => store.get(`/layers/${layer}/objects`).map(({ id }) => id);
  const two = () => openLevel(map([objectLayer([object(1, 0, 0), object(2, 0, 0)]), objectLayer([], { id: 3 })]));

  it('give a copy nextobjectid, in one undo step', async () => {
    const { store } = await two();
    store.copy('/layers/0/objects/1', FIRST);
    expect([ids(store), store.get('/nextobjectid')]).to.eql([[50, 1, 2], 51]);
    store.undo();
    expect([ids(store), store.get('/nextobjectid'), store.canUndo]).to.eql([[1, 2], 50, false]);
  });

  it('are fresh throughout a copied layer', async () => {
    const { store } = await two();
    store.copy('/layers/0', '/layers/1');
    expect([ids(store), ids(store, 1), store.get('/layers/1/id'), store.get('/nextlayerid')]).to.eql([
      [1, 2],
      [50, 51],
      10,
      11,
    ]);
  });

  it('stay with an object that is moved, or cut and pasted', async () => {
    const { store } = await two();
    store.move(FIRST, '/layers/1/objects/0');
    store.remove(FIRST);
    store.insert('/layers/1/objects/-', object(2, 0, 0));
    expect([ids(store, 1), store.get('/nextobjectid')]).to.eql([[1, 2], 50]);
  });

  it('stay unique, and below nextobjectid, whatever is added', () =>
    holds(
      fc.asyncProperty(fc.array(fc.nat(60), { maxLength: 6 }), async (pasted) => {
        const { store } = await two();
        for (const id of pasted) store.insert(FIRST, object(id, 0, 0));
        expect(new Set(ids(store)).size).to.equal(pasted.length + 2);
        expect(ids(store).every((id) => id > 0 && id < store.get('/nextobjectid'))).to.equal(true);
      }),
      30,
    ));
});

describe('custom properties', () => {
  it('have the schema of their own type', async () => {
    const properties = Object.entries({ int: 1, float: 1, bool: true, color: '', string: '1' }).map(
      ([type, value]) => ({
        name: type,
        type,
        value,
      }),
    );
    const { store } = await withObject(object(1, 0, 0, { properties }));
    const typeAt = (_, index) => store.schemas.at(store.value, `${FIRST}/properties/${index}/value`).types[0];
    expect([properties.map(typeAt), store.issues]).to.eql([['integer', 'number', 'boolean', 'string', 'string'], []]);
  });

  it('may be an object of values, as before Tiled 1.2', async () => {
    const { store } = await withObject(object(1, 0, 0, { properties: { life: 3 }, propertytypes: { life: 'int' } }));
    expect(store.issues).to.eql([]);
  });
});

describe('the tiles of a Tiled map', () => {
  const packed = (gids, compress = (bytes) => bytes) =>
    compress(Buffer.from(Uint32Array.from(gids).buffer)).toString('base64');
  const encoded = (data, compression, more?) =>
    tileLayer(2, [0, 0], { encoding: 'base64', compression, data, ...more });

  it('are the same as a list, in base64, and under zlib or gzip', async () => {
    const gids = [0, FLIP.y + 4];
    const { stamps } = await openLevel(
      map([
        tileLayer(2, gids),
        encoded(packed(gids), ''),
        encoded(packed(gids, deflateSync), 'zlib'),
        encoded(packed(gids, gzipSync), 'gzip'),
      ]),
    );
    expect(stamps().map(({ source, transform }) => [source.x, source.y, ...transform.map((each) => each + 0)])).to.eql(
      Array(4).fill([16, 16, 1, 0, 0, -1, 16, 16]),
    );
  });

  it('are mirrored in the diagonal first, and then flipped', async () => {
    const topRightOf = async (flips) => {
      const { stamps } = await openLevel(map([tileLayer(1, [flips + 1])]));
      return Object.values(apply(stamps()[0].transform, { x: 16, y: 4 }));
    };
    const all = [FLIP.x, FLIP.diagonal, FLIP.diagonal + FLIP.x, FLIP.diagonal + FLIP.y];
    expect(await Promise.all(all.map(topRightOf))).to.eql([
      [0, 4],
      [4, 16],
      [12, 16],
      [4, 0],
    ]);
  });

  it('are cut by the margin and the spacing of a tileset in its own file', async () => {
    const files = {
      'sets/a.tsj': tileset({ image: 'a.png', margin: 1, spacing: 2 }),
      'sets/a.png': { width: 36, height: 36 },
    };
    const { stamps } = await openLevel(
      map([tileLayer(1, [8])], { tilesets: [tileset(), { firstgid: 5, source: 'sets/a.tsj' }] }),
      files,
    );
    expect(stamps()[0].source).to.eql({ x: 19, y: 19, width: 16, height: 16 });
  });

  it('stand on the bottom left of their cell if they are larger, and are found from outside it', async () => {
    const tilesets = [{ firstgid: 1, tilewidth: 32, tiles: [{ id: 0, image: 'art.png' }] }];
    const { places } = await openLevel(map([tileLayer(1, [1], { offsetx: 100 })], { tilesets }));
    expect(places({ left: 125, top: -15, right: 126, bottom: -14 })).to.eql([[100, -16, 132, 16]]);
  });

  it('lie in chunks on an infinite map, which give its extent', async () => {
    const chunks = [{ x: -2, y: -1, width: 2, height: 1, data: [0, 1] }];
    const { places, scenery } = await openLevel(map([{ type: 'tilelayer', chunks }], { infinite: true }));
    expect([places(), scenery().extent]).to.eql([[[-16, -16, 0, 0]], { left: -32, top: -16, right: 0, bottom: 0 }]);
  });

  for (const [grid, corners] of [
    [{ renderorder: 'left-up' }, [16, 16, 0, 16, 16, 0, 0, 0]],
    [ISOMETRIC, [48, 0, 32, 8, 64, 8, 48, 16]],
    [{ orientation: 'staggered', staggeraxis: 'y', staggerindex: 'odd' }, [0, 0, 16, 0, 8, 8, 24, 8]],
    [
      { orientation: 'hexagonal', staggeraxis: 'x', staggerindex: 'even', hexsidelength: 8 },
      [12, 0, 0, 8, 12, 16, 0, 24],
    ],
  ]) {
    it(`come in Tiled's order and places with ${JSON.stringify(grid)}`, async () => {
      const { places } = await openLevel(map([tileLayer(2, [1, 1, 1, 1])], grid));
      expect(places().flatMap(([left, top]) => [left, top])).to.eql(corners);
    });
  }

  it('take opacity and tint from their groups, and are left out of a hidden one', async () => {
    const group = (more) => ({
      type: 'group',
      layers: [tileLayer(1, [1], { opacity: 0.5, tintcolor: '#ffff00' })],
      ...more,
    });
    const { stamps } = await openLevel(map([group({ opacity: 0.5, tintcolor: '#00ffff' }), group({ visible: false })]));
    expect(stamps().map(({ opacity, tint }) => [opacity, tint])).to.eql([[0.25, [0, 1, 0]]]);
  });

  it('are asked for only where they are in view, and thinned where they are too small to see', async () => {
    const { stamps } = await openLevel(map([tileLayer(256, Array(256 * 256).fill(1))]));
    expect(stamps({ left: 1600, top: 1600, right: 1760, bottom: 1760 }).length).to.be.within(100, 13 * 13);
    expect(stamps(undefined, 1 / 64)).to.have.length(16 * 16);
  });

  it('repeat in an image layer', async () => {
    const { places } = await openLevel(map([{ type: 'imagelayer', image: 'art.png', offsetx: 8, repeatx: true }]));
    expect(places({ left: -10, top: 0, right: 30, bottom: 99 })).to.eql([
      [-24, 0, 8, 32],
      [8, 0, 40, 32],
    ]);
  });

  it('change only where a tile object has moved', async () => {
    const objects = [object(1, 0, 16, { gid: 1 }), object(2, 200, 99, { gid: 1 })];
    const { scenery, drag } = await openLevel(map([objectLayer(objects), tileLayer(1, [1])]));
    const before = scenery();
    drag(FIRST, 32, 0);
    expect(changedAreas(before, scenery()).map(({ left }) => left)).to.eql([0, 32]);
  });

  for (const [layer, more, problem] of [
    [encoded('KLUv', 'zstd'), {}, 'The layer "Ground": Its tiles are compressed with zstd.'],
    [encoded('not base64!', ''), {}, 'Its tile data is broken'],
    [encoded(packed(Array(1e5).fill(1), deflateSync), 'zlib'), {}, 'Its tile data is broken'],
    [encoded('', 'zlib', { width: 1e5, height: 1e5 }), {}, 'It has more than 16777216 tiles.'],
    [tileLayer(1, [1], { height: 2 }), {}, 'does not match its width and height'],
    [tileLayer(1, [1], { type: 'Tiles' }), {}, 'Its type is not one that Tiled has.'],
    [tileLayer(1, [5]), {}, 'The tileset "art" lacks a tile'],
    [tileLayer(1, [1]), { tilesets: [] }, 'none of its tilesets has'],
    [tileLayer(1, [1]), { tilesets: [{ firstgid: 1, source: 'gone.tsx' }] }, 'gone.tsx is missing.'],
    [tileLayer(1, [1]), { tilesets: [tileset({ image: 'gone.png' })] }, 'gone.png is missing.'],
    [tileLayer(1, [1]), { orientation: 'round' }, 'The orientation "round" is not one of'],
  ]) {
    it(`say "${problem}", and the handles still work`, async () => {
      const { problems, at, stamps } = await openLevel(map([objectLayer([object(1, 3, 4)]), layer], more));
      expect([problems().length, stamps(), at(FIRST)]).to.eql([1, [], [3, 4]]);
      expect(problems()[0]).to.include(problem);
    });
  }
});

describe('the changes that a game is told of', () => {
  const told = (before, after) => changesToPlace(before, after).map((each) => [each.before?.path, each.after?.path]);

  it('start with the objects that are gone, and include those that have another path', async () => {
    const { store } = await openLevel(map([objectLayer([1, 2, 3].map((id) => object(id, 0, 0)))]));
    const before = store.value;
    store.remove('/layers/0/objects/1');
    expect(told(before, store.value)).to.eql([
      ['/layers/0/objects/1', undefined],
      ['/layers/0/objects/2', '/layers/0/objects/1'],
    ]);
  });

  it('go by id when the file is read again', () => {
    const version = (x) => map([objectLayer([object(1, x, 0), object(2, 0, 0)])]);
    expect(told(version(0), version(5))).to.eql([[FIRST, FIRST]]);
  });

  it("are those of list items and top-level objects in a game's own format", async () => {
    const { store } = await openLevel(map([]));
    store.set('', { spawn: { x: 0, y: 0 }, foes: [{ patrol: [{ x: 0, y: 0 }] }] });
    const before = store.value;
    store.set('/spawn/x', 1);
    store.set('/foes/0/patrol/0/x', 1);
    expect(told(before, store.value).map(([path]) => path)).to.have.members(['/spawn', '/foes/0']);
  });
});
