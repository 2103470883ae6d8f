import { expect } from 'chai';
import { html } from 'lit';
import '../../../components/elements/workspace.js';
import {
  applyCamera,
  attachCameraInput,
  canvasView,
  phaserView,
  threeView,
} from '../../../components/game/engines/index.js';
import { CameraRig, InputMap, roomsProfile } from '../../../components/runtime.js';
import { always, area, on, onCall, rigOf } from '../../game/camera/rigs.js';
import { startPhaser } from '../../support/engines.js';
import { afterTest, control, find, mount, nextFrame, part, record, textOf, until, urlOf } from '../../support/page.js';
import { centerOf, colorAt, keyboard, mouse, offset } from '../../support/user.js';

const SCREEN = { width: 256, height: 224 };
const room = (name, x, y = 112) => ({ name, center: { x, y }, size: { x: 256, y: 224 } });
const messagesOf = (editor) => editor.store.issues.map(({ message }) => message);
const overlayOf = (editor) => editor.shadowRoot.querySelector('.over-game');
const mapOf = (editor) => part(editor, 'map').querySelector('gz-vector-canvas');

/** Where a world point is on the game, once the game has drawn the rig's pose. */
async function onGame(editor, x, y) {
  await nextFrame();
  await nextFrame();
  return overlayOf(editor).toClient({ x, y });
}

/** An editor beside a still game of 256 by 224, which CSS shows at twice its size. */
async function editorOverGame(profile) {
  const rig = new CameraRig({ profile, viewport: SCREEN });
  rig.setTarget('player', { x: 100, y: 100 });
  rig.snap();
  const canvas = await mount('<canvas width="256" height="224" style="float: left; width: 512px"></canvas>');
  const view = canvasView(canvas, () => {
    const { x, y } = rig.toScreen({ x: 0, y: 0 });
    return new DOMMatrix([rig.pose.zoom, 0, 0, rig.pose.zoom, x, y]);
  });
  const editor = await mount(
    html`<gz-camera-profile-editor
      style="width: 260px; height: 500px"
      .rig=${rig}
      .view=${view}
    ></gz-camera-profile-editor>`,
  );
  await until(() => find(editor, '.game-marks.placed'));
  return editor;
}

describe('the camera editor on a running game', () => {
  it('lets a new user draw three rooms over a Phaser game, walk between them, size the dead zone and save', async () => {
    const tools = await mount('<gz-workspace open style="height: 560px"><div></div></gz-workspace>');
    const { scene, canvas } = await startPhaser(3, { parent: tools.firstElementChild, type: 1, ...SCREEN });
    canvas.style.width = '384px';
    const [rig, player] = [new CameraRig({ viewport: SCREEN }), { x: 200, y: 112 }];
    const keys = scene.input.keyboard.createCursorKeys();
    applyCamera(rig, scene.cameras.main);
    scene.events.on('update', () => {
      if (keys.right.isDown) player.x = Math.min(player.x + 20, 400);
      if (keys.down.isDown) player.y = Math.min(player.y + 20, 330);
      rig.setTarget('player', player);
      rig.advance(0.2);
    });
    tools.view = phaserView(scene);
    const editor = tools.camera(urlOf({ units: [always('follow', { deadZone: { x: 40, y: 40 } })] }), { rig });
    await until(() => editor.shadowRoot?.querySelector('.game-marks.placed') && rig.pose.x > 100 && !rig.active);
    expect(part(editor, 'preview')).to.equal(undefined);

    await mouse.click(control(editor, 'Draw rooms'));
    await mouse.drag(await onGame(editor, 8, -6), await onGame(editor, 250, 230));
    await mouse.drag(await onGame(editor, 505, 218), await onGame(editor, 262, 5));
    await mouse.click(await onGame(editor, 400, 300));
    const rooms = [room('Room 1', 128), room('Room 2', 384), room('Room 3', 384, 336)];
    expect(editor.value.area).to.eql({ type: 'rooms', target: 'player', duration: 0.6, rooms });
    await keyboard.press('Escape');
    expect([rig.room, rig.pose]).to.eql(['Room 1', { x: 128, y: 112, zoom: 1 }]);

    for (const [key, name, y] of [
      ['ArrowRight', 'Room 2', 112],
      ['ArrowDown', 'Room 3', 336],
    ]) {
      await keyboard.down(key);
      await until(() => rig.room === name && player.x === 400 && !rig.active);
      await keyboard.up(key);
      expect(rig.pose).to.eql({ x: 384, y, zoom: 1 });
    }
    await until(() => textOf(part(editor, 'room')) === 'Room 3');

    await onGame(editor, 0, 0);
    const grip = part(editor, 'dead-zone');
    await mouse.drag(centerOf(grip), offset(grip, 30, 15));
    const saves = record(document, 'gz-save');
    tools.addEventListener('gz-save', (event) => event.preventDefault());
    await keyboard.press('Control+s');
    const saved = JSON.parse((await until(() => saves[0])).text);
    expect([saved.area.rooms, saved.units[0].action.deadZone]).to.eql([rooms, { x: 80, y: 60 }]);
  });

  it('holds the camera while a wall is dragged on the game', async () => {
    const editor = await editorOverGame({
      area: { type: 'rooms', rooms: [{ ...room('Hall', 100), size: { x: 200, y: 100 } }] },
    });
    const { rig } = editor;
    await mouse.hold(await onGame(editor, 200, 130), await onGame(editor, 160, 130));
    expect(rig.pose.x).to.equal(100);
    await mouse.up();
    expect(editor.value.area.rooms[0].size).to.eql({ x: 160, y: 100 });
    await until(() => rig.pose.x === 80);
  });

  it("draws in the rig's coordinates on a three.js game, whose y is up", async () => {
    const { OrthographicCamera } = await import('/node_modules/three/build/three.module.js');
    const [rig, camera] = [new CameraRig({ profile: roomsProfile, viewport: SCREEN }), new OrthographicCamera()];
    camera.position.z = 10;
    rig.setTarget('player', { x: 100, y: 100 });
    applyCamera(rig, camera);
    camera.updateMatrixWorld();
    const canvas = await mount('<canvas width="256" height="224"></canvas>');
    const view = threeView(camera, canvas);
    const editor = await mount(html`<gz-camera-profile-editor .rig=${rig} .view=${view}></gz-camera-profile-editor>`);
    const [{ x, y }, { left, top }] = [await onGame(editor, 30, 200), canvas.getBoundingClientRect()];
    expect(Math.hypot(x - left - 30, y - top - 200)).to.be.below(1);
  });

  it('keeps off the docks when the canvas fills the window', async () => {
    const tools = await mount(`<gz-workspace open style="height: 400px">
      <canvas style="position: fixed; inset: 0; width: 100vw; height: 100vh"></canvas>
    </gz-workspace>`);
    tools.view = canvasView(tools.firstElementChild, () => new DOMMatrix());
    const editor = tools.camera(urlOf({ units: [] }), { rig: rigOf({}) });
    const marks = await until(() => editor.shadowRoot?.querySelector('.game-marks.placed'));
    await until(() => marks.getBoundingClientRect().right <= editor.getBoundingClientRect().left + 1);
  });

  it('gives the game its camera back when it is hidden while rooms are being drawn', async () => {
    const editor = await editorOverGame(roomsProfile);
    await mouse.click(control(editor, 'Draw rooms'));
    expect(editor.rig.pose.zoom).to.equal(0.2);
    editor.hidden = true;
    await until(() => editor.rig.pose.zoom === 1);
  });
});

describe("the camera editor with a game's rig", () => {
  const editorOn = (rig, background = '') =>
    mount(
      html`<gz-camera-profile-editor
        style="height: 560px"
        .rig=${rig}
        background=${background}
      ></gz-camera-profile-editor>`,
    );

  it('shows a grid or the background in place of the village', async () => {
    const editor = await editorOn(rigOf({ units: [] }, { x: 500, y: 400 }));
    const colorOfWorld = async () => [...(await colorAt(offset(part(editor, 'world'), 33, 27)))].slice(0, 3);
    expect(Math.max(...(await colorOfWorld()))).to.be.below(70);
    const picture = Object.assign(document.createElement('canvas'), { width: 10, height: 8 });
    Object.assign(picture.getContext('2d'), { fillStyle: '#f00' }).fillRect(0, 0, 10, 8);
    Object.assign(editor, { background: picture.toDataURL(), backgroundScale: 100 });
    await until(async () => String(await colorOfWorld()) === '255,0,0');
    await until(async () => (await colorAt(mapOf(editor).toClient({ x: 600, y: 500 })))[0] === 255);
  });

  it('warns of a target outside every room, a held shake and a missing action, while they last', async () => {
    const units = [onCall('hit', { type: 'shake' }), on({ type: 'action', name: 'peek' }, { type: 'move' })];
    const rig = new CameraRig({ profile: { area: roomsProfile.area, units }, viewport: SCREEN });
    rig.setTarget('player', { x: 900, y: 0 });
    const editor = await editorOn(rig);
    const expectMessages = (...starts) =>
      until(() => {
        const messages = messagesOf(editor);
        return (
          messages.length === starts.length && starts.every((start) => messages.some((each) => each.startsWith(start)))
        );
      }, String(starts));
    await expectMessages('The target "player" is outside', 'The area holds', 'The game gives the camera no input map');
    const inputMap = new InputMap({ actions: { jump: { type: 'button', bindings: ['Space'] } } });
    afterTest(attachCameraInput(document.createElement('div'), rig, { inputMap }));
    rig.setTarget('player', { x: 10, y: 10 });
    rig.resize(200, 200);
    await expectMessages('There is no action "peek"');
  });

  it("shows the workspace's level on its map", async () => {
    const tile = Object.assign(document.createElement('canvas'), { width: 100, height: 100 });
    Object.assign(tile.getContext('2d'), { fillStyle: '#f00' }).fillRect(0, 0, 100, 100);
    const sizes = { tilewidth: 100, tileheight: 100 };
    const grid = { width: 4, height: 3, ...sizes };
    const level = {
      type: 'map',
      orientation: 'orthogonal',
      ...grid,
      tilesets: [
        { firstgid: 1, image: tile.toDataURL(), imagewidth: 100, imageheight: 100, columns: 1, tilecount: 1, ...sizes },
      ],
      layers: [{ type: 'tilelayer', id: 1, name: 'Ground', ...grid, data: Array(12).fill(1) }],
    };
    const tools = await mount('<gz-workspace open style="height: 560px"><canvas></canvas></gz-workspace>');
    const canvas = tools.firstElementChild;
    tools.view = canvasView(canvas, () => new DOMMatrix());
    const editor = tools.camera(urlOf({ units: [] }), { rig: rigOf({}, { x: 200, y: 150 }), dock: 'left' });
    tools.level(urlOf(level));
    await until(() => part(editor, 'map')?.checkVisibility());
    await until(async () => String(await colorAt(mapOf(editor).toClient({ x: 150, y: 130 }))) === '255,0,0');
  });

  it("knows the rig's own types, and says when the game has set another area", async () => {
    const types = [{ kind: 'camera-action', type: 'wobble', schema: {}, goal: () => undefined }];
    const editor = await editorOn(new CameraRig({ types, profile: { units: [onCall('go', { type: 'wobble' })] } }));
    expect(messagesOf(editor)).to.eql([]);
    editor.rig.setArea(area);
    expect(textOf(await until(() => part(editor, 'note')))).to.equal('The game has set another area');
  });
});
