import { expect } from 'chai';
import { html } from 'lit';
import { afterTest, control, findAll, mount, part, record, textOf, until } from '../../support/page.js';
import { centerOf, colorAt, keyboard, mouse, offset, pixelsOf } from '../../support/user.js';
import { FLAG_CORNERS, flagAtlas, flagPicture } from '../../game/animator/flag-sheet.js';
import { COLORS, drop, errorOf, eventsOf, fighter, jsonFile, mountTimeline, pictureFile } from './timeline-page.js';
import { pointAt, rowSheet, sheetUrl } from './timeline-page.js';

const hitbox = { type: 'hitbox', center: { x: 6, y: -4 }, size: { x: 4, y: 4 } };
const withEvents = (...events) => ({ states: [{ ...fighter().states[0], next: undefined, events }] });

/** The client box of the pixels of one colour in the preview, if it has any. */
async function boxOf(element, color) {
  const view = part(element, 'view');
  const { data, width } = await pixelsOf(view);
  const box = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
  const { x: left, y: top } = view.getBoundingClientRect();
  for (let pixel = 0; pixel < data.length / 4; pixel++) {
    if (color.some((channel, at) => channel !== data[pixel * 4 + at])) continue;
    const [x, y] = [Math.round(left) + (pixel % width), Math.round(top) + Math.floor(pixel / width)];
    Object.assign(box, { left: Math.min(box.left, x), top: Math.min(box.top, y) });
    Object.assign(box, { right: Math.max(box.right, x + 1), bottom: Math.max(box.bottom, y + 1) });
  }
  return box.right > 0 ? box : undefined;
}

/** Finds the frame of 4 px on show, and gives the client point of any place from its pivot. */
async function spaceOf(element, frame) {
  const { left, right, bottom } = await boxOf(element, COLORS[frame]);
  const zoom = (right - left) / 4;
  return (x, y) => ({ x: (left + right) / 2 + x * zoom, y: bottom + y * zoom });
}

const isTinted = async (point) => (await colorAt(point))[0] > 60;

describe('A hitbox in the preview', () => {
  const mountHit = () => mountTimeline(withEvents({ name: 'hit', frame: 1, endFrame: 2, payload: hitbox }));

  it('shows only during its range, from the pivot, and mirrors with the facing', async () => {
    const timeline = await mountHit();
    const at = await spaceOf(timeline, 0);
    const shown = [];
    for (const progress of [0.05, 0.15, 0.48, 0.55]) {
      await mouse.click(pointAt(timeline, progress));
      shown.push(await isTinted(at(6, -4)));
    }
    expect(shown).to.eql([false, true, true, false]);
    await mouse.click(pointAt(timeline, 0.2));
    await mouse.click(control(timeline, 'Face left'));
    const mirrored = await spaceOf(timeline, 1);
    expect([await isTinted(mirrored(-6, -4)), await isTinted(mirrored(-3, -4))]).to.eql([true, false]);
  });

  it('is selected and moved by one drag, and resized by a corner, each in one undo step', async () => {
    const timeline = await mountHit();
    const changes = record(timeline, 'change');
    await mouse.click(pointAt(timeline, 0.2));
    let at = await spaceOf(timeline, 1);
    await mouse.drag(at(6, -4), at(5, -6));
    expect(eventsOf(timeline)[0].payload).to.eql({ ...hitbox, center: { x: 5, y: -6 } });
    at = await spaceOf(timeline, 1);
    await mouse.drag(at(7, -4), at(6, -1));
    expect(eventsOf(timeline)[0].payload).to.eql({ ...hitbox, center: { x: 4.5, y: -4.5 }, size: { x: 3, y: 7 } });
    expect([changes.length, textOf(part(timeline, 'handle-value'))]).to.eql([2, '4.5, -4.5 · 3 × 7']);
    await keyboard.press('Control+z', 'Control+z');
    expect([eventsOf(timeline)[0].payload, timeline.store.canUndo]).to.eql([hitbox, false]);
  });

  it('is stored facing right when placed facing left, by pointer or keys, and Escape puts it back', async () => {
    const timeline = await mountHit();
    await mouse.click(part(timeline, 'marker'));
    await mouse.click(control(timeline, 'Face left'));
    const at = await spaceOf(timeline, 1);
    await mouse.hold(at(-6, -4), at(-4, -4));
    expect(eventsOf(timeline)[0].payload.center).to.eql({ x: 4, y: -4 });
    await keyboard.press('Escape');
    await mouse.up();
    await keyboard.press('ArrowLeft', 'Shift+ArrowUp', 'Alt+ArrowRight');
    expect(eventsOf(timeline)[0].payload).to.eql({ ...hitbox, center: { x: 6.5, y: -14 }, size: { x: 5, y: 4 } });
  });

  it('has its handles in a separate preview too', async () => {
    const value = withEvents({ name: 'hit', frame: 0, payload: hitbox });
    const root = await mount(
      html`<gz-animator sheet-src=${sheetUrl()}>
        <gz-animation-preview no-controls></gz-animation-preview><gz-event-timeline .value=${value}></gz-event-timeline>
      </gz-animator>`,
    );
    const [preview, timeline] = root.children;
    await mouse.click(part(timeline, 'marker'));
    preview.scrollIntoView();
    const at = await spaceOf(preview, 0);
    await mouse.drag(part(preview, 'handle'), at(8, -4));
    expect(eventsOf(timeline)[0].payload.center).to.eql({ x: 8, y: -4 });
  });

  it('is made from a slice of the sheet, with a range for each of its keys', async () => {
    const json = rowSheet();
    const keys = [0, 2].map((frame) => ({ frame, bounds: { x: frame, y: 1, w: 2, h: 3 } }));
    json.meta.slices = [{ name: 'fist', keys }];
    const timeline = await mount('<gz-event-timeline></gz-event-timeline>');
    await drop(timeline, jsonFile('row.json', json), await pictureFile('row.png'));
    await mouse.click(control(timeline, 'fist'));
    const box = (x) => ({ type: 'hitbox', center: { x, y: -1.5 }, size: { x: 2, y: 3 } });
    expect(eventsOf(timeline)).to.eql([
      { name: 'fist', frame: 0, endFrame: 1, payload: box(-1) },
      { name: 'fist', frame: 2, endFrame: 3, payload: box(1) },
    ]);
  });
});

describe('An effect in the preview', () => {
  it('looks the same after a scrub as after playing there, and is placed by its handle', async () => {
    const payload = { type: 'effect', offset: { x: 10, y: -8 }, color: '#ff00ff', speed: 30, duration: 1 };
    const timeline = await mountTimeline(withEvents({ name: 'spark', frame: 1, payload }));
    expect(await boxOf(timeline, [255, 0, 255])).to.equal(undefined);
    for (let step = 0; step < 4; step++) timeline.animator.advance(0.0625);
    const played = await pixelsOf(part(timeline, 'view'));
    expect(await boxOf(timeline, [255, 0, 255])).not.to.equal(undefined);
    timeline.animator.seek(0.9);
    await colorAt(part(timeline, 'view'));
    timeline.animator.seek(0.25);
    const scrubbed = await pixelsOf(part(timeline, 'view'));
    expect(scrubbed.data.filter((value, index) => value !== played.data[index]).length).to.equal(0);

    await mouse.click(part(timeline, 'marker'));
    const at = await spaceOf(timeline, 1);
    await mouse.drag(part(timeline, 'handle'), at(7, -10));
    expect(eventsOf(timeline)[0].payload).to.eql({ ...payload, offset: { x: 7, y: -10 } });
  });

  it('plays a clip once at its offset', async () => {
    const payload = { type: 'effect', offset: { x: 8, y: -2 }, clip: 'rest' };
    const timeline = await mountTimeline(withEvents({ name: 'puff', frame: 1, payload }));
    const at = await spaceOf(timeline, 0);
    const colors = [];
    for (const progress of [0.15, 0.3, 0.8]) {
      timeline.animator.seek(progress);
      colors.push(await colorAt(at(8, -4)));
    }
    expect(colors.map((color) => COLORS.findIndex((each) => `${each}` === `${color}`))).to.eql([2, 3, -1]);
  });
});

describe('A sound in the preview', () => {
  it('is placed by a drop, and plays with the preview, but not for a scrub or when muted', async () => {
    const played = [];
    const { start } = AudioBufferSourceNode.prototype;
    afterTest(() => (AudioBufferSourceNode.prototype.start = start));
    AudioBufferSourceNode.prototype.start = function () {
      played.push(this.buffer.duration.toFixed(2));
    };
    const timeline = await mountTimeline(withEvents());
    const playThrough = async () => {
      await mouse.click(control(timeline, 'Play'));
      await until(() => timeline.animator.progress === 1 && !timeline.matches(':state(playing)'));
    };
    timeline.animator.speed = 4;
    await mouse.click(pointAt(timeline, 0.45));
    await drop(timeline, new File([await (await fetch('/stories/assets/clack.wav')).blob()], 'a clack.wav'));
    expect(eventsOf(timeline)).to.eql([{ name: 'sound', frame: 2, payload: { type: 'sound', src: 'a%20clack.wav' } }]);
    await mouse.drag(pointAt(timeline, 0.9), pointAt(timeline, 0.05));
    await playThrough();
    await until(() => played.length > 0);
    await mouse.click(control(timeline, 'Mute'));
    await playThrough();
    expect([played, errorOf(timeline)]).to.eql([['0.12'], '']);
  });

  it('is named if it is missing', async () => {
    const timeline = await mountTimeline(withEvents({ name: 'sound', payload: { type: 'sound', src: 'missing.wav' } }));
    await mouse.click(control(timeline, 'Play'));
    expect(await until(() => errorOf(timeline))).to.contain('missing.wav: The sound could not be loaded');
  });
});

describe('The preview', () => {
  async function mountFlag() {
    const json = flagAtlas({ image: flagPicture().toDataURL() });
    return mount(
      html`<gz-event-timeline
        sheet-src="data:application/json,${encodeURIComponent(JSON.stringify(json))}"
      ></gz-event-timeline>`,
    );
  }

  it('stands a rotated frame upright, in the same place as a trimmed one and a whole one', async () => {
    const timeline = await mountFlag();
    const corners = () => Promise.all(FLAG_CORNERS.map(({ color }) => boxOf(timeline, color)));
    const whole = await corners();
    const pixel = whole[0].right - whole[0].left;
    expect([whole[1].left - whole[0].left, whole[2].top - whole[0].top]).to.eql([5 * pixel, 3 * pixel]);
    for (const frame of [1, 2]) {
      await mouse.click(control(timeline, 'Next frame'));
      expect([timeline.animator.sheetFrame, await corners()]).to.eql([frame, whole]);
    }
  });

  it('shows the frames before and after as onion skins', async () => {
    const json = rowSheet();
    json.frames.forEach((frame, index) => {
      frame.sourceSize.w = 16;
      frame.spriteSourceSize.x = index * 4;
    });
    const timeline = await mount('<gz-event-timeline></gz-event-timeline>');
    await drop(timeline, jsonFile('row.json', json), await pictureFile('row.png'));
    await mouse.click(control(timeline, 'Next frame'));
    const at = await spaceOf(timeline, 1);
    const lit = () => Promise.all([-4, 4, 8].map(async (x) => Math.max(...(await colorAt(at(x, -2)))) > 80));
    expect(await lit()).to.eql([false, false, false]);
    await mouse.click(control(timeline, 'Onion skin'));
    expect(await lit()).to.eql([true, true, false]);
  });

  it('turns a clip into a blend, whose slider chooses the drawing, and then into one with a pad', async () => {
    const timeline = await mountTimeline(withEvents());
    const choose = async (type) => {
      await mouse.click(control(timeline, 'Motion'));
      await mouse.click(await until(() => findOption(timeline, type)));
      await timeline.ready;
    };
    await choose('Blend 1D');
    expect(timeline.value.states[0].motion.children).to.eql([
      { clip: 'swing', at: 0 },
      { clip: 'rest', at: 1 },
    ]);
    await mouse.click(offset(part(timeline, 'blend-pad'), 20, 0));
    await keyboard.press('End', 'ArrowLeft');
    expect(timeline.animator.weights.map((weight) => weight.toFixed(2))).to.eql(['0.05', '0.95']);
    expect(await colorAt(part(timeline, 'view'))).to.eql(COLORS[2]);

    await choose('Blend 2D');
    await mouse.click(centerOf(part(timeline, 'blend-pad')));
    expect(timeline.animator.weights[0]).to.be.closeTo(0.5, 0.02);
  });

  it("shows the page's own canvas for a timed state, and tells it the playhead once for each move", async () => {
    const told = [];
    const draw = ({ currentTarget, state, progress, seconds }) => {
      told.push([state, progress, seconds]);
      const context = currentTarget.firstElementChild.getContext('2d');
      context.fillStyle = `rgb(${COLORS[progress < 0.5 ? 0 : 1]})`;
      context.fillRect(0, 0, 4, 4);
    };
    const events = [{ name: 'hit', progress: 0.5, endProgress: 1, payload: hitbox }];
    const value = { states: [{ ...fighter().states[1], events }] };
    const timeline = await mount(
      html`<gz-event-timeline .value=${value} @gz-playhead=${draw}
        ><canvas width="4" height="4"></canvas
      ></gz-event-timeline>`,
    );
    timeline.firstElementChild.style.imageRendering = 'pixelated';
    expect(await boxOf(timeline, COLORS[0])).not.to.equal(undefined);
    timeline.animator.seek(0.75);
    const at = await spaceOf(timeline, 1);
    expect([told, await isTinted(at(6, -4))]).to.eql([
      [
        ['idle', 0, 0],
        ['idle', 0.75, 1.5],
      ],
      true,
    ]);
  });
});

function findOption(root, label) {
  return findAll(root, '[role="option"]').find((option) => textOf(option).startsWith(label));
}
