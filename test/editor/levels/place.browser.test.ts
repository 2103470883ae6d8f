import { expect } from 'chai';
import '../../../components/elements/workspace.js';
import { phaserView } from '../../../components/game/engines/index.js';
import { startPhaser } from '../../support/engines.js';
import { serveFiles } from '../../support/files.js';
import { mount, part, settled, textOf, until } from '../../support/page.js';
import { keyboard, mouse, offset } from '../../support/user.js';
import { map, object, objectLayer, tileLayer, tileset } from './fixtures.js';

const level = map(
  [
    tileLayer(20, Array(200).fill(0)),
    objectLayer([object(1, 48, 48, { name: 'Door', width: 48, height: 48 }), object(2, 200, 20, { name: 'Key' })]),
  ],
  { tilesets: [tileset({ imagewidth: 32, imageheight: 32, margin: 0, spacing: 0 })] },
);
const DOOR = '/layers/1/objects/0';

async function mountTools() {
  serveFiles({ 'cave.tmj': JSON.stringify(level) });
  return mount('<gz-workspace open style="width: 1000px; height: 400px"><div></div></gz-workspace>');
}

describe('tools.level', () => {
  for (const version of [3, 4]) {
    it(`moves a door in a running Phaser ${version} game, which can load the edited map`, async () => {
      const tools = await mountTools();
      const { Phaser, scene } = await startPhaser(version, { parent: tools.firstChild, width: 320, height: 160 });
      const door = scene.add.rectangle(48, 48, 48, 48, 0xff0000).setOrigin(0);
      tools.view = phaserView(scene);
      const place = ({ id, x, y }) => id === 1 && door.setPosition(x, y);
      const canvas = tools.level('cave.tmj', { place });
      await settled(tools);
      const from = canvas.toClient({ x: 48, y: 48 });
      await mouse.hold(from, offset(from, 40, 20));
      await until(() => door.x === 88 && door.y === 68);
      await mouse.up();
      await keyboard.press('Control+d');

      const data = JSON.parse(canvas.store.serialize());
      scene.cache.tilemap.add('edited', { format: Phaser.Tilemaps.Formats.TILED_JSON, data });
      const { objects } = scene.make.tilemap({ key: 'edited' }).getObjectLayer('Things');
      expect(objects.map(({ id, name }) => `${id} ${name}`)).to.eql(['1 Door', '50 Door', '2 Key']);
      expect(objects[0]).to.include({ x: 88, y: 68 });
    });
  }

  it('tells of objects that change, go and come back, and tells a restarted scene of the edits so far', async () => {
    const tools = await mountTools();
    const calls = [];
    const place = (object, path, before) => calls.push([object?.x, path, before?.id]);
    const { store } = tools.level('cave.tmj', { place });
    await settled(tools);
    store.set('/layers/0/name', 'Floor');
    store.set(`${DOOR}/x`, 5);
    store.remove('/layers/1/objects/1');
    store.undo();
    expect(calls.splice(0)).to.eql([
      [5, DOOR, 1],
      [undefined, '/layers/1/objects/1', 2],
      [200, '/layers/1/objects/1', undefined],
    ]);
    store.markSaved();
    await tools.level('cave.tmj', { place }).ready;
    expect(calls).to.eql([[5, DOOR, 1]]);
  });

  it('shows what a place() throws, and keeps the edit', async () => {
    const tools = await mountTools();
    const canvas = tools.level('cave.tmj', { place: () => JSON.parse('{') });
    await settled(tools);
    canvas.store.set(`${DOOR}/x`, 5);
    await canvas.ready;
    expect([textOf(part(canvas, 'error')).split(':')[0], canvas.store.get(`${DOOR}/x`)]).to.eql(['place', 5]);
  });
});
