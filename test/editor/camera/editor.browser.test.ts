import { expect } from 'chai';
import { html } from 'lit';
import '../../../components/elements/camera-profile-editor.js';
import '../../../components/elements/camera-scene.js';
import '../../../components/elements/camera.js';
import '../../../components/elements/document.js';
import { CameraRig, platformerProfile, validateProfile } from '../../../components/runtime.js';
import { catchDownloads } from '../../support/files.js';
import {
  control,
  find,
  findAll,
  mount,
  nextFrame,
  part,
  record,
  settled,
  textOf,
  until,
  urlOf,
} from '../../support/page.js';
import { centerOf, colorAt, keyboard, mouse, offset } from '../../support/user.js';
import { always, area, drag, expectPose, moveTo, on, onCall, town, zoomTo } from '../../game/camera/rigs.js';

const editorOf = (value) =>
  mount(html`<gz-camera-profile-editor style="height: 560px" .value=${value}></gz-camera-profile-editor>`);
const headings = (editor) => findAll(editor, '[part~=card] > [part~=heading] [part~=fold]').map(textOf);
const mapOf = (editor) => find(editor, 'gz-vector-canvas');

async function press(editor, name) {
  await mouse.click(control(editor, name));
  await editor.ready;
}

/** In the last dropdown with this label. */
async function choose(editor, label, option) {
  const dropdown = () => findAll(editor, `button[aria-label="${label}"]`).at(-1);
  await mouse.click(dropdown());
  await mouse.click(
    await until(() => findAll(editor, '[role=option]').find((each) => textOf(each).startsWith(option))),
  );
  await editor.ready;
  expect(textOf(dropdown()), label).to.equal(option);
}

function dragWorld(editor, dx, dy) {
  const world = part(editor, 'world');
  return mouse.drag(offset(world, 0, 0), offset(world, dx, dy));
}

describe('<gz-camera-profile-editor>', () => {
  it('offers a starter profile that is valid and pans, as one undo step', async () => {
    const editor = await editorOf(undefined);
    await press(editor, 'Start with pan and zoom');
    expect(validateProfile(editor.value)).to.deep.equal([]);
    await dragWorld(editor, 60, 30);
    expectPose(editor.rig, -60, -30, 1, 0.005);
    await keyboard.press('Control+z');
    await editor.ready;
    expect(editor.value).to.equal(undefined);
    expect(editor.rig.profile).to.deep.equal({});
  });

  it('sums up each unit in a line, or says what is wrong with it', async () => {
    const units = [
      ...town.units,
      on({ type: 'click', button: 'right' }, moveTo(0, 0), { postAction: zoomTo(2) }),
      onCall('quake', null, { name: 'Quake' }),
    ];
    expect(headings(await editorOf({ units }))).to.deep.equal([
      'Pan Drag → Move',
      'Zoom Wheel → Zoom, 0.15 s',
      'Unit 3 Right click → Move to, then Zoom to',
      'Quake Choose an action',
    ]);
  });

  it('builds a unit from its dropdowns, which the preview then obeys', async () => {
    const editor = await editorOf({});
    await mouse.click(part(editor, 'add'));
    await editor.ready;
    await choose(editor, 'Input', 'Click');
    await choose(editor, 'Action', 'Move to');
    expect(editor.store.issues).to.deep.equal([]);
    await mouse.click(offset(part(editor, 'world'), 50, -20));
    expectPose(editor.rig, 50, -20, 1, 1);
  });

  it('switches off, duplicates, reorders and deletes a unit, with one change each', async () => {
    const editor = await editorOf(town);
    const changes = record(editor, 'change');
    const names = () => editor.rig.profile.units.map(({ name }) => name);
    const use = async (name, index) => {
      await mouse.click(findAll(editor, `[part~=card] [part~=${name}]`)[index]);
      await editor.ready;
    };
    await use('switch', 0);
    await dragWorld(editor, 60, 30);
    expectPose(editor.rig, 0, 0, 1);
    await use('duplicate', 1);
    await use('grip', 0);
    await keyboard.press('ArrowDown');
    expect(names()).to.deep.equal(['Zoom', 'Pan', 'Zoom']);
    await use('delete', 0);
    expect(names()).to.deep.equal(['Pan', 'Zoom']);
    expect(changes).to.have.length(4);
  });

  it('draws the world where the rig looks, and dims it outside the area', async () => {
    const editor = await editorOf({ area: { ...area, contain: 'center' } });
    const world = part(editor, 'world');
    const seenAt = async (pose, dx = 0) => {
      editor.rig.pose = pose;
      await editor.ready;
      await nextFrame();
      return colorAt(offset(world, dx, 0));
    };
    const [red, , blue] = await seenAt({ x: -540, y: -300 });
    expect(blue, 'the lake').to.be.above(Math.max(200, red));
    expect(Math.max(...(await seenAt({ x: 1000, y: 0 }, -50)))).to.be.above(110);
    expect(Math.max(...(await seenAt({ x: 1000, y: 0 }, 50)))).to.be.below(90);
  });

  it('drives the preview from the keyboard and the call buttons, and keeps those keys from the game', async () => {
    const editor = await editorOf({ units: [...town.units, onCall('far', moveTo(300, 0))] });
    const keys = record(document, 'keydown');
    part(editor, 'world').focus();
    await keyboard.press('ArrowRight', 'ArrowDown', '=');
    await until(() => !editor.rig.active);
    expectPose(editor.rig, 40, 40, 1.1);
    await keyboard.press('Home');
    await press(editor, 'far');
    expect(textOf(part(editor, 'pose'))).to.equal('X 300 Y 0 100%');
    expect(keys).to.deep.equal([]);
  });

  it('resizes the area by a corner on the map, as one undo step', async () => {
    const editor = await editorOf(town);
    const map = mapOf(editor);
    await mouse.hold(map.toClient({ x: 1000, y: 500 }), map.toClient({ x: 500, y: 300 }));
    expect(editor.rig.profile.area.size.x).to.be.closeTo(1500, 20);
    await mouse.up();
    expect(editor.value.area.center.y).to.be.closeTo(-100, 10);
    await keyboard.press('Control+z');
    expect(editor.rig.profile.area).to.deep.equal(area);
    expect(editor.store.canUndo).to.equal(false);
  });

  it('lights the current view on the map', async () => {
    const editor = await editorOf(town);
    const light = async () => (await colorAt(mapOf(editor).toClient({ x: -540, y: -300 })))[2];
    const dim = await light();
    editor.rig.pose = { x: -540, y: -300 };
    await until(async () => (await light()) > dim + 40);
  });

  it('adds an area from the map', async () => {
    const editor = await editorOf({ units: [] });
    await press(editor, 'Add an area');
    expect(editor.value.area).to.deep.equal(area);
    expect(mapOf(editor).handles[0].path).to.equal('/area/center');
  });

  it('refuses another format and keeps the profile on show', async () => {
    const editor = await editorOf(town);
    editor.src = urlOf({ format: 'gizmokit/animator' });
    await editor.ready;
    expect(textOf(part(editor, 'error'))).to.include('gizmokit/animator');
    expect(editor.value).to.deep.equal(town);
  });

  it('fits in 280 px', async () => {
    const editor = await editorOf(town);
    editor.style.width = '280px';
    await until(() => editor.rig.viewport.width === 280);
    for (const each of findAll(editor, '[part~=switch], [part~=box], [part~=map]')) {
      expect(each.getBoundingClientRect().right).to.be.at.most(centerOf(editor).x + 140);
    }
  });
});

describe('<gz-camera-profile-editor> in a <gz-camera>', () => {
  const panSwitch = (editor) => findAll(editor, '[part~=card] [part~=switch]')[0];

  async function pushScene(camera, value) {
    const scene = camera.appendChild(Object.assign(document.createElement('gz-camera-scene'), { value }));
    await settled(camera);
    return scene;
  }

  it("shows the active scene's profile when it has none, and tunes that scene", async () => {
    const camera = await mount(
      html`<gz-camera>
        <gz-camera-profile-editor style="height: 500px"></gz-camera-profile-editor>
        <gz-camera-scene src=${urlOf(town)}></gz-camera-scene>
      </gz-camera>`,
    );
    const editor = camera.firstElementChild;
    await editor.ready;
    expect(editor.rig).to.equal(camera.rig);
    await mouse.click(panSwitch(editor));
    expect(camera.rig.profile.units[0].enabled).to.equal(false);

    const cave = await pushScene(camera, { name: 'Cave' });
    expect(editor.value).to.deep.equal({ name: 'Cave' });
    cave.remove();
    await editor.ready;
    expect(editor.value.units[0].enabled).to.equal(false);
  });

  it('gives the rig its own profile, whichever file arrives first', async () => {
    const camera = await mount(
      html`<gz-camera>
        <gz-camera-scene src=${urlOf({ name: 'Old' })}></gz-camera-scene>
        <gz-camera-profile-editor .value=${town}></gz-camera-profile-editor>
      </gz-camera>`,
    );
    camera.rig.input(drag(10));
    expectPose(camera.rig, -10, 0, 1);
  });

  it("shows the game's view to scale, and takes a drag once", async () => {
    const camera = await mount(
      html`<gz-camera style="width: 780px; height: 500px">
        <gz-camera-profile-editor style="height: 500px" .value=${town}></gz-camera-profile-editor>
      </gz-camera>`,
    );
    const editor = camera.firstElementChild;
    await mouse.drag(offset(part(editor, 'inspector'), 0, 200), offset(part(editor, 'inspector'), 50, 200));
    await dragWorld(editor, 44, 0);
    expect(camera.rig.viewport).to.deep.equal({ width: 780, height: 500 });
    expectPose(camera.rig, -78, 0, 1, 0.5);
  });

  it('leaves the active scene alone while it edits another of the same document', async () => {
    const page = await mount(
      html`<gz-document .value=${{ town }}
        ><gz-camera>
          <gz-camera-scene path="/town"></gz-camera-scene>
          <gz-camera-profile-editor path="/town" style="height: 500px"></gz-camera-profile-editor> </gz-camera
      ></gz-document>`,
    );
    const camera = page.firstElementChild;
    const editor = camera.lastElementChild;
    const cave = await pushScene(camera, { name: 'Cave' });
    await mouse.click(panSwitch(editor));
    await editor.ready;
    expect(camera.rig.profile.name).to.equal('Cave');
    expect(textOf(part(editor, 'note'))).to.include('another profile');
    cave.remove();
    expect(camera.rig.profile.units[0].enabled).to.equal(false);
  });
});

describe('the editor of a profile for a game', () => {
  const follow = always('follow', { deadZone: { x: 200, y: 100 }, halfLife: 0 });

  /** Drags on the map from one world point to another. */
  async function dragOnMap(editor, [x, y], [toX, toY]) {
    const map = mapOf(editor);
    await mouse.drag(map.toClient({ x, y }), map.toClient({ x: toX, y: toY }));
    await editor.ready;
  }

  it('builds the platformer profile from nothing, with no key pressed', async () => {
    const editor = await editorOf(undefined);
    await press(editor, 'Start empty');
    await press(editor, 'Add an area');
    await dragOnMap(editor, [1000, 500], [1500, 500]);
    await dragOnMap(editor, [-1000, 500], [-1500, 500]);
    for (const [input, action] of [
      ['Call', 'Shake'],
      ['Always', 'Follow'],
    ]) {
      await mouse.click(part(editor, 'add'));
      await editor.ready;
      await choose(editor, 'Input', input);
      await choose(editor, 'Action', action);
    }
    const grip = part(editor, 'dead-zone');
    await mouse.drag(grip, offset(grip, 40, 80));
    const seconds = part(findAll(editor, 'gz-vector-field').at(-1), 'axis');
    await mouse.move(seconds);
    await mouse.drag(seconds, offset(seconds, 11, 0));

    const { area: built, units } = editor.value;
    expect(editor.store.issues).to.eql([]);
    expect(built.size.x).to.be.closeTo(3000, 30);
    expect(units[1].action).to.deep.include(platformerProfile.units[0].action);
    expect(units[0].input).to.eql(platformerProfile.units[1].input);
    expect(units[0].action).to.include(platformerProfile.units[1].action);
  });

  it('sizes and moves a circle on the map', async () => {
    const editor = await editorOf({ area: { type: 'circle', center: { x: 0, y: 0 }, radius: 800 } });
    await dragOnMap(editor, [800, 0], [1200, 0]);
    await dragOnMap(editor, [0, 0], [-400, 200]);
    const { center, radius } = editor.rig.profile.area;
    expect(radius).to.be.closeTo(1200, 20);
    expect(Math.hypot(center.x + 400, center.y - 200)).to.be.below(20);
  });

  it("drags a polygon's corner on the map, and adds one on a side", async () => {
    const editor = await editorOf(town);
    await choose(editor, 'Area', 'Polygon');
    await dragOnMap(editor, [1000, 0], [1400, 0]);
    expect(editor.rig.profile.area.points[2].x).to.be.closeTo(1400, 20);
    await mouse.click(mapOf(editor).toClient({ x: 0, y: 500 }));
    const { points } = editor.rig.profile.area;
    expect(points).to.have.length(7);
    expect(Math.hypot(points[4].x, points[4].y - 500)).to.be.below(20);
  });

  it('starts from a ready-made profile, and saves it under its name', async () => {
    const downloads = catchDownloads();
    const editor = await editorOf(undefined);
    await press(editor, 'Touch map');
    await editor.save();
    const { name, text } = await until(() => downloads[0]);
    expect([name, JSON.parse(text).name]).to.eql(['touch-map.camera.json', 'Touch map']);
  });

  it("follows a target's pin, and draws the dead zone around it", async () => {
    const editor = await editorOf({ units: [follow] });
    const world = part(editor, 'world');
    const pin = control(editor, 'Target player');
    await mouse.drag(pin, offset(pin, 150, 0));
    await until(() => !editor.rig.active);
    expectPose(editor.rig, 50, 0, 1, 0.5);
    await editor.ready;
    const isAmber = ([red, green, blue]) => red > 240 && green > 170 && green < 220 && blue < 120;
    const sides = [offset(world, -100, 20), offset(world, 100, 20)];
    for (const side of sides) await until(async () => isAmber(await colorAt(side)));
    await press(editor, 'Show the goal, the path and the dead zone');
    await until(async () => !isAmber(await colorAt(sides[0])));
  });

  it('walks its targets until that is switched off, and then rests', async () => {
    const editor = await editorOf({ units: [always('follow')] });
    await press(editor, 'Walk');
    await until(() => editor.rig.pose.x > 5);
    await press(editor, 'Walk');
    await until(() => !editor.rig.active && !part(editor, 'lit'));
  });

  it('lights the card of the unit that runs, until it ends', async () => {
    const slow = onCall('go', moveTo(100, 0, { duration: 1000 }), { name: 'Go' });
    const editor = await editorOf({ units: [...town.units, slow] });
    await press(editor, 'go');
    const card = await until(() => part(editor, 'lit'));
    expect([card.ariaLabel, findAll(editor, '[part~=lit]').length]).to.eql(['Go', 1]);
    expect(getComputedStyle(card).borderColor).not.to.equal(getComputedStyle(part(editor, 'card')).borderColor);
    editor.rig.advance(1000);
    await until(() => !part(editor, 'lit'));
  });

  it('previews in another aspect ratio', async () => {
    const editor = await editorOf(town);
    await press(editor, '9:16');
    await until(() => Math.abs(editor.rig.viewport.width / editor.rig.viewport.height - 9 / 16) < 0.005);
  });

  it('shows the latest entry of the trace', async () => {
    const pan = on('drag', { type: 'move', filter: { type: 'limit', max: 1500 } }, { name: 'Pan' });
    const editor = await editorOf({ debug: true, area: { ...area, contain: 'center' }, units: [pan] });
    editor.rig.input(drag(-1800));
    await editor.ready;
    const rows = [...part(editor, 'trace').rows].map(({ cells }) => [...cells].map(textOf).join(' '));
    expect(rows).to.eql(['Wanted 1800 0 100%', 'Filtered 1500 0 100%', 'In the area 1000 0 100%']);
  });

  it("lists and runs the manual's own types, as they are written there", async () => {
    const manual = await (await fetch('/docs/camera-profiles.md')).text();
    const code = [...manual.matchAll(/```js\n(.*?)```/gs)].map((match) => match[1]).join('');
    const { flipRoom, stick } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
    const editor = await editorOf({ units: [] });
    editor.types = [flipRoom, stick];
    await mouse.click(part(editor, 'add'));
    await editor.ready;
    await choose(editor, 'Input', 'Call');
    await choose(editor, 'Action', 'Flip room');
    editor.rig.setTarget('player', { x: 700, y: -200 });
    await press(editor, 'flipRoom');
    expectPose(editor.rig, 640, -360, 1);

    const rig = new CameraRig({ profile: { units: [on('stick', { type: 'move' })] }, types: [stick] });
    rig.input({ type: 'stick', x: 0.5, y: 0 });
    rig.advance(1);
    expectPose(rig, 300, 0, 1);
  });
});
