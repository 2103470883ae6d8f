import { emulateMedia } from '@web/test-runner-commands';
import { expect } from 'chai';
import { applyCamera, attachCameraInput } from '../../../components/game/engines/index.js';
import { expectPose, on, onCall, rigWith, zoomTo } from '../camera/rigs.js';
import { chromiumOnly } from '../../support/browser.js';
import { afterTest, mount, record, until } from '../../support/page.js';
import { devTools, keyboard, mouse, touch } from '../../support/user.js';
import { loseTouches } from '../../core/lose-touches.js';

const pan = on('drag', { type: 'move' });
const zoom = [on('wheel', { type: 'zoom' }), on('pinch', { type: 'zoom' })];

/** An 800x600 rig on a box at the top left of a page that can scroll. */
async function attach(units, style = '', options = undefined) {
  const page = await mount(`<div style="position: absolute; left: 0; top: 0; height: 3000px">
    <div style="width: 800px; height: 600px; ${style}"><button style="width: 60px; height: 60px">Go</button></div></div>`);
  const element = page.firstElementChild;
  const rig = rigWith(...units);
  const detach = attachCameraInput(element, rig, options);
  afterTest(detach);
  return { element, rig, detach };
}

const at = (x, y, rest = {}) => ({ x, y, ...rest });

describe('attachCameraInput with a mouse', () => {
  it('starts a drag after 5 px, and then includes that distance', async () => {
    const { rig } = await attach([pan]);
    await mouse.hold(at(200, 200), at(204, 200));
    expectPose(rig, 0, 0, 1);
    await mouse.move(at(206, 200));
    expectPose(rig, -6, 0, 1);
    await mouse.up();
    await mouse.move(at(300, 300));
    expectPose(rig, -6, 0, 1);
  });

  it('tells a click from the end of a drag', async () => {
    const { rig } = await attach([on('click', { type: 'moveTo' })]);
    await mouse.drag(at(200, 200), at(260, 200));
    expectPose(rig, 0, 0, 1);
    await mouse.click(at(500, 350));
    expectPose(rig, 100, 50, 1);
  });

  it("gives the rig's own pixels on a scaled box with a border, and follows the pointer out of it", async () => {
    const { rig } = await attach(
      [pan, on('click', { type: 'moveTo' })],
      'scale: 0.5; transform-origin: 0 0; border: 20px solid',
    );
    await mouse.click(at(260, 160));
    expectPose(rig, 100, 0, 1);
    await mouse.drag(at(300, 100), at(600, 120));
    expectPose(rig, -500, -40, 1);
  });

  it("gives the rig's own pixels where the box is smaller than the view", async () => {
    const { rig } = await attach([pan], 'width: 200px; height: 150px');
    await mouse.drag(at(100, 100), at(110, 120));
    expectPose(rig, -40, -80, 1);
  });

  it('leaves a child its click', async () => {
    const { element } = await attach([pan]);
    const clicks = record(element.firstElementChild, 'click');
    await mouse.click(element.firstElementChild);
    expect(clicks).to.have.length(1);
  });

  it('drags with the right button, and then shows no context menu', async () => {
    const { rig } = await attach([on({ type: 'drag', button: 'right' }, { type: 'move' })]);
    const menus = record(document, 'contextmenu');
    await mouse.drag(at(200, 200), at(230, 200));
    await mouse.drag(at(200, 200), at(200, 240), { button: 'right' });
    expectPose(rig, 0, -40, 1);
    expect(menus.map((menu) => menu.defaultPrevented)).to.deep.equal([true]);
  });

  it('leaves what `ignore` names', async () => {
    const { rig } = await attach([pan], '', { ignore: (event) => event.target.localName === 'button' });
    await mouse.drag(at(20, 20), at(200, 200));
    expectPose(rig, 0, 0, 1);
  });

  it('stops when it is detached, even in mid-drag', async () => {
    const { rig, detach } = await attach([pan]);
    await mouse.hold(at(200, 200), at(220, 200));
    detach();
    await mouse.move(at(300, 300));
    await mouse.up();
    await mouse.drag(at(200, 200), at(220, 200));
    expectPose(rig, -20, 0, 1);
  });
});

describe('attachCameraInput with a wheel', () => {
  it('zooms about the pointer and holds the page still', async () => {
    const { rig } = await attach(zoom);
    const wheels = record(document, 'wheel');
    await mouse.wheel(at(620, 300), -100);
    await until(() => wheels.length);
    expectPose(rig, 20, 0, 1.1);
    expect(wheels[0].defaultPrevented).to.equal(true);
  });

  it('lets the page scroll when no unit takes the wheel', async () => {
    await attach([pan]);
    await mouse.wheel(at(200, 200), 100);
    await until(() => scrollY === 100);
  });

  it("reads pixels, lines, pages and a trackpad's pinch alike", async () => {
    const { element, rig } = await attach(zoom);
    const notches = [
      { deltaY: -100 },
      { deltaY: -3, deltaMode: 1 },
      { deltaY: -1, deltaMode: 2 },
      { deltaY: -100 * Math.log(1.1), ctrlKey: true },
    ];
    for (const notch of notches) {
      rig.pose = { zoom: 1 };
      element.dispatchEvent(new WheelEvent('wheel', { clientX: 400, clientY: 300, ...notch }));
      expectPose(rig, 0, 0, 1.1);
    }
  });
});

chromiumOnly('the DevTools protocol').describe('attachCameraInput with fingers', () => {
  it('starts a drag after 7 px, and holds the page still', async () => {
    const { rig } = await attach([pan]);
    const moves = record(window, 'pointermove');
    await touch.start(at(200, 300));
    await touch.move(at(200, 294));
    await until(() => moves.length);
    expectPose(rig, 0, 0, 1);
    for (const y of [292, 250, 200]) {
      await touch.move(at(200, y));
      await until(() => rig.pose.y === 300 - y);
    }
    await touch.end();
    expect(scrollY).to.equal(0);
  });

  it('gives a touch and one left click for a tap', async () => {
    const { rig } = await attach([on('touch', zoomTo(2)), on('click', { type: 'move', amount: { x: 10, y: 0 } })]);
    const clicks = record(document, 'click');
    await touch.tap(at(200, 300));
    await until(() => clicks.length);
    expectPose(rig, -5, 0, 2);
  });

  it('keeps the world under both fingers, and makes no jump when one lifts', async () => {
    const { rig } = await attach([pan, ...zoom]);
    await touch.start(at(300, 300), at(400, 300));
    await touch.move(at(300, 300), at(450, 300));
    await touch.move(at(280, 300), at(480, 300));
    await until(() => Math.abs(rig.pose.zoom - 2) < 1e-6);
    expectPose(rig, -40, 0, 2);
    await touch.end(at(280, 300));
    await touch.move(at(480, 340, { id: 1 }));
    await until(() => rig.pose.y !== 0);
    await touch.end();
    expectPose(rig, -40, -20, 2);
  });

  it('pans with one finger, pinches with two and drags with the mouse after a touch whose end was lost', async () => {
    const { rig } = await attach([pan, ...zoom]);
    await loseTouches(() => touch.start(at(100, 300)));
    await touch.start(at(300, 300, { id: 1 }));
    await touch.move(at(350, 300, { id: 1 }));
    await until(() => rig.pose.x !== 0);
    expectPose(rig, -50, 0, 1);
    await touch.end();
    await loseTouches(async () => {
      await touch.start(at(350, 300), at(450, 300));
      await touch.move(at(300, 300), at(500, 300));
      await until(() => Math.abs(rig.pose.zoom - 2) < 1e-6);
    });
    await mouse.drag(at(200, 200), at(240, 200));
    expectPose(rig, -70, 0, 2);
  });

  it('gives no end for a touch that is cancelled', async () => {
    const { rig } = await attach([on('touch', zoomTo(2))]);
    const cancels = record(window, 'pointercancel');
    await touch.start(at(200, 300));
    await touch.cancel();
    await until(() => cancels.length);
    expectPose(rig, 0, 0, 1);
  });
});

chromiumOnly('the DevTools protocol').describe('attachCameraInput with a release', () => {
  const glide = on('release', { type: 'inertia', halfLife: Math.LN2 });

  /** Real mouse events at these times, in seconds, so that a speed does not depend on the machine. */
  async function play(...steps) {
    const start = Date.now() / 1000;
    for (const [type, x, time] of steps) {
      const buttons = type === 'Released' ? 0 : 1;
      const event = { type: `mouse${type}`, x, y: 200, button: 'left', buttons, timestamp: start + time };
      await devTools('Input.dispatchMouseEvent', event);
    }
  }

  const flick = [
    ['Pressed', 200, 0],
    ['Moved', 220, 0.5],
    ['Moved', 240, 0.52],
    ['Moved', 260, 0.55],
  ];

  it('gives the speed of the last tenth of a second', async () => {
    const { rig } = await attach([pan, glide]);
    await play(...flick, ['Released', 260, 0.55]);
    rig.advance(60);
    // 40 px in 0.05 s, for a second.
    expectPose(rig, -860, 0, 1, 5);
  });

  it('gives no speed for a drag that has come to rest', async () => {
    const { rig } = await attach([pan, glide]);
    await play(...flick, ['Released', 260, 0.7]);
    expect([rig.pose.x, rig.active]).to.eql([-60, false]);
  });

  it('ends a drag that is let go outside the window', async () => {
    const { rig } = await attach([pan]);
    await play(['Pressed', 200, 0], ['Moved', 100, 0], ['Moved', -150, 0], ['Released', -150, 0]);
    await mouse.move(at(300, 300));
    expectPose(rig, 350, 0, 1);
  });

  it('gives a double click for two clicks that are close in time and place, and not for a third', async () => {
    const { rig } = await attach([on('doubleClick', { type: 'zoom', factor: 2, anchor: 'center' })]);
    const clicks = (...list) =>
      play(...list.flatMap(([x, time]) => ['Pressed', 'Released'].map((type) => [type, x, time])));
    await clicks([200, 0], [200, 0.6], [300, 0.7]);
    expectPose(rig, 0, 0, 1);
    await clicks([200, 0], [205, 0.2], [205, 0.3]);
    expectPose(rig, 0, 0, 2);
  });
});

describe('attachCameraInput with what is held', () => {
  const walk = on({ type: 'keys', speed: 100 }, { type: 'move' });

  /** How far the camera goes along x in a second. */
  function pace(rig) {
    const { x } = rig.pose;
    rig.advance(1);
    return Math.round(rig.pose.x - x);
  }

  async function holdKey(key) {
    await keyboard.down(key);
    afterTest(() => keyboard.up(key));
  }

  it('moves while a key is down, and holds the page still', async () => {
    const { rig } = await attach([walk]);
    const presses = record(window, 'keydown');
    await holdKey('d');
    expect(pace(rig)).to.equal(100);
    await keyboard.up('d');
    await keyboard.press('x');
    expect([pace(rig), rig.active]).to.eql([0, false]);
    expect(presses.map((event) => event.defaultPrevented)).to.eql([true, false]);
  });

  it('lets go of a key when the window loses the focus', async () => {
    const { rig } = await attach([walk]);
    const frame = await mount('<iframe title="Another window"></iframe>');
    await holdKey('ArrowLeft');
    expect(pace(rig)).to.equal(-100);
    frame.contentWindow.focus();
    await until(() => pace(rig) === 0);
    window.focus();
  });

  it('lets go of a key when the element loses the focus, and leaves a text box its keys', async () => {
    const { rig, element } = await attach([walk]);
    const box = await mount('<input aria-label="Chat" />');
    element.tabIndex = 0;
    element.focus();
    await holdKey('d');
    expect(pace(rig)).to.equal(100);
    box.focus();
    await keyboard.press('a');
    expect([pace(rig), box.value]).to.eql([0, 'a']);
  });

  it('moves while the mouse rests at the border, until it leaves or the input is detached', async () => {
    const { rig, detach } = await attach([on({ type: 'edge', speed: 100 }, { type: 'move' })], 'width: 400px');
    await mouse.move(at(395, 300));
    expect(pace(rig)).to.equal(100);
    await mouse.move(at(420, 300));
    expect(pace(rig)).to.equal(0);
    await mouse.move(at(5, 300));
    expect(pace(rig)).to.equal(-100);
    detach();
    expect(pace(rig)).to.equal(0);
  });
});

chromiumOnly('the DevTools protocol').describe('under prefers-reduced-motion', () => {
  for (const adapter of [attachCameraInput, (element, rig) => applyCamera(rig, element)]) {
    it(`${adapter.name || 'applyCamera'} keeps the rig from shaking, for as long as that holds`, async () => {
      afterTest(() => emulateMedia({ reducedMotion: 'no-preference' }));
      await emulateMedia({ reducedMotion: 'reduce' });
      const rig = rigWith(onCall('hit', { type: 'shake' }));
      afterTest(adapter(document.createElement('div'), rig));
      rig.call('hit');
      expectPose(rig, 0, 0, 1);
      await emulateMedia({ reducedMotion: 'no-preference' });
      await until(() => (rig.call('hit'), rig.pose.x === 20));
    });
  }
});
