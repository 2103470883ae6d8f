// A file as version 1 saved it. It is never edited: every later version must open it whole.
import { readFileSync } from 'node:fs';
import { beforeEach, describe, it } from 'node:test';
import { expect } from 'chai';
import { CameraRig, EditorDocument, traceCamera, validateProfile } from '../../components/runtime.js';

const text = readFileSync(new URL('camera-profile-1.json', import.meta.url), 'utf8');

describe('a stored camera profile of version 1', () => {
  let rig;
  beforeEach(() => {
    rig = new CameraRig({ profile: JSON.parse(text), viewport: { width: 800, height: 600 } });
  });

  const drag = (x, y, button = 'left') => ({ type: 'drag', from: { x: 0, y: 0 }, to: { x, y }, button });

  /** Gives the rig an event or a call, if there is one, lets the seconds pass, and compares the pose. */
  function expectAfter(event, seconds, [x, y, zoom]) {
    if (typeof event === 'string') rig.call(event);
    else if (event) rig.input(event);
    rig.advance(seconds);
    expect(rig.pose.x, 'x').to.be.closeTo(x, 1e-6);
    expect(rig.pose.y, 'y').to.be.closeTo(y, 1e-6);
    expect(rig.pose.zoom, 'zoom').to.be.closeTo(zoom, 1e-6);
  }

  it('is valid, and saves unchanged', () => {
    const profile = JSON.parse(text);
    expect(validateProfile(profile)).to.eql([]);
    expect(JSON.stringify(JSON.parse(new EditorDocument(rig.profile).serialize()))).to.equal(JSON.stringify(profile));
  });

  it('pans by a drag that is gathered, doubled and limited, at whole pixels, up to the wall', () => {
    expectAfter(drag(3, 0), 0, [0, 0, 1]);
    expectAfter(drag(2.1, 0), 0, [-10, 0, 1]);
    expectAfter(drag(-600, 800), 0, [590, -800, 1]);
    for (let count = 0; count < 2; count++) rig.input(drag(-500, 0));
    expectAfter(null, 0, [1700, -800, 1]);
  });

  it('slides in steps along one axis, and traces that', () => {
    const entries = [];
    traceCamera(rig, (entry) => entries.push(entry));
    expectAfter(drag(120, 70, 'middle'), 0, [100, 0, 1]);
    const at = (x) => ({ x, y: 0, zoom: 1 });
    expect(entries).to.eql([
      { unit: 1, input: 'drag', action: 'move', wanted: at(120), filtered: at(100), goal: at(100) },
    ]);
  });

  it('zooms by the wheel, a pinch and a double click', () => {
    const at = { x: 800, y: 300 };
    expectAfter({ type: 'wheel', delta: 0.25, at }, 1, [0, 0, 1]);
    expectAfter({ type: 'wheel', delta: 2.75, at }, 0.1, [200, 0, 2]);
    expectAfter(null, 0.1, [300, 0, 4]);
    expectAfter({ type: 'pinch', scale: 0.25, at }, 0, [300, 0, 1]);
    expectAfter({ type: 'doubleClick', at }, 0, [300, 0, 4]);
  });

  it('looks within a circle on a right click, and is nudged by a touch', () => {
    const at = { x: 800, y: 600 };
    expectAfter({ type: 'click', button: 'right', phase: 'end', at, dragged: true }, 0, [200, 150, 1]);
    expectAfter({ type: 'touch', phase: 'start', at }, 0, [200, 130, 1]);
  });

  it('glides after a release', () => {
    // The limit leaves 120 px/s of x. Doubled, that covers 240 × 0.5 / ln 2 = 173.1, and half of it in a half-life.
    expectAfter({ type: 'release', velocity: { x: 600, y: 800 } }, 1, [87, 0, 1]);
    expectAfter(null, 10, [173, 0, 1]);
  });

  it('moves by its own keys and at the edge', () => {
    expectAfter({ type: 'keys', codes: ['KeyL', 'KeyW'] }, 1, [300, 0, 1]);
    rig.input({ type: 'keys', codes: [] });
    expectAfter({ type: 'edge', at: { x: 20, y: 595 } }, 2, [300, 200, 1]);
  });

  it('makes its tour in order, and stops where the path meets the polygon', () => {
    // A fifth of the time is 0.104 of the way to (800, 400).
    expectAfter('tour', 1.4, [83, 42, 1]);
    expectAfter(null, 2.6, [800, 400, 2]);
    expectAfter(null, 1, [800, 400, 0.5]);
  });

  it('shakes past the wall, and leaves no drift', () => {
    rig.pose = { x: -1500 };
    // 100 cos 2.4 = -73.7, and 100 sin 4.1 = -81.8.
    expectAfter('quake', 0.25, [-1574, -82, 1]);
    expectAfter(null, 1, [-1500, 0, 1]);
  });

  it("follows the captain's ground point to the rim of the dead zone, and waits after a drag", () => {
    rig.setTarget('captain', { x: 500, y: 70, z: -80 }, {});
    expectAfter(null, 0.5, [200, 0, 1]);
    expectAfter(drag(100, 0), 1, [0, 0, 1]);
    expectAfter(null, 1, [300, 0, 1]);
  });

  it('frames the two ships, and no other target', () => {
    rig.setTarget('sloop', { x: -300, y: 0 });
    rig.setTarget('brig', { x: 500, y: 40 });
    rig.setTarget('gull', { x: 9000, y: 0 });
    expectAfter(null, 10, [100, 40, 0.5]);
  });
});
