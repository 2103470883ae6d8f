import { expect } from 'chai';
import { html } from 'lit';
import '../../../components/elements/document.js';
import '../../../components/elements/inspector.js';
import '../../../components/elements/vector-canvas.js';
import { holdFiles, serveFiles } from '../../support/files.js';
import { control, findAll, mount, part, settled, textOf, until } from '../../support/page.js';
import { keyboard, mouse, offset } from '../../support/user.js';
import { hasColor, showsColor, spotOf, zoomOf } from '../handles/canvas-harness.js';
import { BAT, DOOR, FLIP, ldtkLevel, map, object, objectLayer, project, tileLayer, tileset } from './fixtures.js';

const [RED, GREEN, BLUE, WHITE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 255],
];

/** The first tile is red on its left and white on its right. The second is green, and the third blue. */
function art() {
  const picture = Object.assign(document.createElement('canvas'), { width: 32, height: 32 });
  const brush = picture.getContext('2d');
  for (const [color, ...rect] of [
    [WHITE, 0, 0, 32, 32],
    [RED, 0, 0, 8, 16],
    [GREEN, 16, 0, 16, 16],
    [BLUE, 0, 16, 16, 16],
  ]) {
    brush.fillStyle = `rgb(${color})`;
    brush.fillRect(...rect);
  }
  return picture;
}

const artFile = () => new Promise((made) => art().toBlob(made));
const embedded = (more?) => ({ tilesets: [tileset({ image: art().toDataURL(), ...more })] });
const json = JSON.stringify;

const mountLevel = (value?, schema?) =>
  mount(html`<gz-vector-canvas .value=${value} .schema=${schema} style="width: 700px"></gz-vector-canvas>`);
const showsAt = (canvas, x, y, color) =>
  until(() => hasColor(canvas.toClient({ x, y }), color), `${color} at ${x}, ${y}`);
const says = (canvas, text) =>
  until(() => textOf(canvas.shadowRoot.querySelector('.base')).includes(text), `the words "${text}"`);

async function drop(canvas, files) {
  holdFiles(canvas, files)();
  await settled(canvas);
}

/** A row of the map's middle, away from the canvas's buttons. */
const row = (data, more?) => tileLayer(data.length, data, { offsetx: 64, offsety: 64, ...more });

describe('a level on a canvas', () => {
  it('is drawn with its flips, tints and transparent colour once it is ready', async () => {
    const layers = [row([1, FLIP.x + 1, FLIP.diagonal + 1, 3, 0]), row([0, 0, 0, 2, 4], { tintcolor: '#00ffff' })];
    const canvas = await mountLevel(map(layers, embedded({ transparentcolor: '#00ff00' })));
    expect(await hasColor(canvas.toClient({ x: 68, y: 72 }), RED)).to.equal(true);
    for (const [x, y, color] of [
      [92, 72, RED],
      [104, 68, RED],
      [104, 76, WHITE],
      [120, 72, BLUE],
      [136, 72, [0, 255, 255]],
    ])
      await showsAt(canvas, x, y, color);
  });

  it('takes a tile object along with a drag, and back with an undo', async () => {
    const door = object(1, 64, 128, { name: 'Door', gid: 2, width: 48, height: 48 });
    const canvas = await mountLevel(map([tileLayer(20, Array(200).fill(3)), objectLayer([door])], embedded()));
    const from = canvas.toClient({ x: 88, y: 104 });
    await mouse.drag(from, offset(from, 100 * zoomOf(canvas), 0));
    expect(canvas.store.get('/layers/1/objects/0/x')).to.be.closeTo(164, 1);
    await showsColor(from, BLUE);
    await keyboard.press('Control+z');
    await until(async () => !(await hasColor(from, BLUE)));
    await showsAt(canvas, 188, 104, BLUE);
  });

  it("gives Duplicate's copy of an LDtk entity its own iid", async () => {
    const canvas = await mountLevel(project());
    await mouse.click(spotOf(canvas, `${DOOR}/px`));
    await keyboard.press('Control+d');
    const iids = canvas.store.get(DOOR.slice(0, -2)).map(({ iid }) => iid);
    expect([iids.length, new Set(iids).size, iids[1]]).to.eql([3, 3, 'door']);
  });

  it('loads tilesets and templates from beside its file, and names those that are missing', async () => {
    const objects = ['a #1.tx', 'gone.tx'].map((template, index) => ({ id: index + 1, template, x: 200, y: 99 }));
    serveFiles({
      'maps/a.tmj': json(map([row([2]), objectLayer(objects)], { tilesets: [{ firstgid: 1, source: '../a.tsx' }] })),
      'game/a.tsx': `<tileset tilewidth="16" tileheight="16"><image source="${art().toDataURL()}"/></tileset>`,
      'maps/a%20%231.tx': '<template><object name="Lamp"/></template>',
    });
    const canvas = await mount('<gz-vector-canvas src="/game/maps/a.tmj"></gz-vector-canvas>');
    expect(canvas.handles.map(({ label }) => label)).to.eql(['Lamp', 'Things 2']);
    expect(canvas.store.issues.map(({ message }) => message.split(':')[0])).to.eql(['gone.tx']);
    await says(canvas, 'gone.tx: It could not be loaded');
    await showsAt(canvas, 72, 72, GREEN);
  });

  it("keeps to a schema of the user's own, but for its ids", async () => {
    const level = map([objectLayer([object(1, 0, 0)])], { ...embedded(), spawn: { x: 1, y: 2 } });
    const canvas = await mountLevel(level, { properties: { spawn: { 'x-handle': true } } });
    const paths = () => canvas.handles.map(({ path }) => path);
    canvas.store.copy('/layers/0/objects/0', '/layers/0/objects/1');
    expect([paths(), canvas.store.get('/layers/0/objects/1/id')]).to.eql([['/spawn'], 50]);
    canvas.schema = { $ref: 'gizmokit:tiled', ...canvas.schema };
    await canvas.ready;
    expect(paths()).to.eql(['/layers/0/objects/0', '/layers/0/objects/1', '/spawn']);
  });
});

describe('dropping a level', () => {
  const dropped = json(
    map([row([2]), objectLayer([object(1, 200, 99)])], { tilesets: [tileset({ image: '../x/art.png' })] }),
  );

  it('opens it with its pictures, and again without them', async () => {
    const canvas = await mountLevel();
    await drop(canvas, { 'art.png': await artFile(), 'a.tmj': dropped });
    await showsAt(canvas, 72, 72, GREEN);
    await drop(canvas, { 'a.tmj': dropped.replace('"data":[2]', '"data":[3]') });
    await showsAt(canvas, 72, 72, BLUE);
  });

  it('asks for a picture that it lacks, and takes it later', async () => {
    const canvas = await mountLevel();
    await drop(canvas, { 'a.tmj': dropped });
    await says(canvas, '../x/art.png: Drop this file here too.');
    await drop(canvas, { 'Art.png': await artFile() });
    await showsAt(canvas, 72, 72, GREEN);
    expect(textOf(canvas.shadowRoot.querySelector('.base'))).not.to.include('art.png');
  });

  it('refuses TMX and two levels at once, and keeps what is open', async () => {
    const canvas = await mountLevel(JSON.parse(dropped));
    await drop(canvas, { 'a.tmx': '<?xml version="1.0"?>\n<map version="1.10"></map>', 'art.png': await artFile() });
    expect(textOf(part(canvas, 'error'))).to.match(/^a\.tmx: .*JSON map file/);
    await drop(canvas, { 'a.tmj': dropped, 'b.tmj': dropped });
    expect([textOf(part(canvas, 'error')), canvas.handles.length]).to.eql([
      'These are 2 levels. Drop one, with the files that it uses.',
      1,
    ]);
  });

  it('goes from an LDtk project to one of its level files, and then to data of another kind', async () => {
    const canvas = await mountLevel();
    const whole = project({ levels: [ldtkLevel({ layerInstances: null, externalRelPath: 'cave/a.ldtkl' })] });
    await drop(canvas, { 'cave.ldtk': json(whole), 'art.png': await artFile() });
    await says(canvas, 'Open a .ldtkl file');
    await drop(canvas, { 'a.ldtkl': json(ldtkLevel()) });
    expect([canvas.handles.length, canvas.store.issues, canvas.store.schemas.types.at(-1).problems()]).to.eql([
      3,
      [],
      [],
    ]);
    await drop(canvas, { 'b.json': json({ spawn: { x: 1, y: 2 } }) });
    expect(canvas.handles.map(({ path }) => path)).to.eql(['/spawn']);
  });
});

describe('a level in the inspector', () => {
  const inspect = (value, path) =>
    mount(html`<gz-inspector .value=${value} path=${path} style="width: 400px"></gz-inspector>`);

  it("shows Tiled's custom properties as named rows", async () => {
    const properties = [
      { name: 'maxHp', type: 'int', value: 3 },
      { name: 'glow', type: 'color', value: '#80ff0000' },
    ];
    const inspector = await inspect(map([objectLayer([object(1, 0, 0, { properties })])]), '/layers/0/objects/0');
    await keyboard.fill(control(inspector, 'maxHp'), '7');
    expect(inspector.store.get('/layers/0/objects/0/properties/0')).to.eql({ name: 'maxHp', type: 'int', value: 7 });
    expect(part(inspector, 'swatch').value).to.equal('#ff0000');
  });

  it("shows LDtk's fields as named rows, with the values of an enum as they are written", async () => {
    const inspector = await inspect(project(), BAT);
    await keyboard.fill(control(inspector, 'life'), '7');
    expect(inspector.store.get(`${BAT}/fieldInstances/0/realEditorValues`)).to.eql([{ id: 'V_Int', params: [7] }]);
    await mouse.click(control(inspector, 'mood'));
    const options = () => findAll(inspector, '[part~=option]');
    await until(() => options().length > 0);
    expect(options().map(textOf)).to.eql(['Calm', 'very_Angry', 'None']);
    await mouse.click(options()[1]);
    expect(inspector.store.get(`${BAT}/fieldInstances/1/__value`)).to.equal('very_Angry');
  });
});
