import { expect } from 'chai';
import { afterTest, control, mount, part, record, textOf } from '../../support/page.js';
import { colorAt, keyboard, mouse } from '../../support/user.js';
import {
  COLORS,
  drop,
  errorOf,
  eventsOf,
  fighter,
  jsonFile,
  namesOf,
  pictureFile,
  rowPicture,
} from './timeline-page.js';
import { pointAt, rowSheet } from './timeline-page.js';

const mountEmpty = () => mount('<gz-event-timeline></gz-event-timeline>');

/** One of two pages that name each other. Each holds one frame of the clip `walk`. */
const page = (number, image = `pack-${number}.png`) => ({
  frames: { [`walk_${number}`]: { frame: { x: number * 4, y: 0, w: 4, h: 4 } } },
  meta: { image, related_multi_packs: [`pack-${1 - number}.json`] },
});

/** Answers requests for these files of a folder, and returns the list of those asked for. */
function serve(files) {
  const { fetch } = window;
  const asked = [];
  afterTest(() => (window.fetch = fetch));
  window.fetch = async (url) => {
    if (!url.includes('/art/')) return fetch(url);
    const name = url.split('/').at(-1);
    asked.push(name);
    return files[name] ? Response.json(files[name]) : new Response('', { status: 404 });
  };
  return asked;
}

describe('A multipack on the timeline', () => {
  it('loads each page once, though they name each other', async () => {
    const picture = rowPicture().toDataURL();
    const asked = serve({ 'pack-0.json': page(0, picture), 'pack-1.json': page(1, picture) });
    const timeline = await mount('<gz-event-timeline sheet-src="/art/pack-1.json"></gz-event-timeline>');
    await mouse.click(control(timeline, 'Next frame'));
    expect([asked, namesOf(timeline)]).to.eql([['pack-1.json', 'pack-0.json'], ['walk']]);
    expect(await colorAt(part(timeline, 'view'))).to.eql(COLORS[1]);
  });

  it('names a page that is missing, on a server or in a drop', async () => {
    serve({ 'pack-0.json': page(0) });
    const timeline = await mount('<gz-event-timeline sheet-src="/art/pack-0.json"></gz-event-timeline>');
    expect(errorOf(timeline)).to.match(/^pack-0\.json: Its page pack-1\.json is missing\..*404/);
    const other = await mountEmpty();
    await drop(other, jsonFile('pack-1.json', page(1)));
    expect(errorOf(other)).to.equal('pack-1.json: Its page pack-0.json is missing. Open all the pages together.');
  });

  it('names the picture that one page lacks, and takes it later', async () => {
    const timeline = await mountEmpty();
    await drop(
      timeline,
      jsonFile('pack-1.json', page(1)),
      jsonFile('pack-0.json', page(0)),
      await pictureFile('pack-0.png'),
    );
    expect(errorOf(timeline)).to.contain('pack-1.json: Its picture, pack-1.png, was not found');
    await drop(timeline, await pictureFile('pack-1.png'));
    await mouse.click(control(timeline, 'Next frame'));
    expect([errorOf(timeline), await colorAt(part(timeline, 'view'))]).to.eql(['', COLORS[1]]);
  });
});

describe('A sheet that is exported again', () => {
  const RECORD = { swing: [0.1, 0.3, 0.1, 0.5] };
  const file = () => ({ ...fighter(), sheet: 'art/my%20row.json' });
  /** `record` is what the timeline keeps of the old clip, if that has changed. */
  async function reexport(change, record) {
    const timeline = await mountEmpty();
    const sheet = rowSheet('row.png');
    await drop(timeline, jsonFile('hero.json', file()), jsonFile('my row.json', sheet), await pictureFile('row.png'));
    change(sheet);
    await drop(timeline, jsonFile('my row.json', sheet));
    const expected = file();
    if (record) expected.states[0].frameDurations = record;
    expect([timeline.value, timeline.store.canUndo]).to.eql([expected, record !== undefined]);
    return timeline;
  }

  it('keeps an event on its drawing through a retiming', async () => {
    const timeline = await reexport((sheet) => sheet.frames.forEach((frame) => (frame.duration = 100)));
    await mouse.click(control(timeline, 'hit, frame 2'));
    expect([errorOf(timeline), timeline.animator.progress]).to.eql(['', 0.5]);
    expect(await colorAt(part(timeline, 'view'))).to.eql(COLORS[2]);
  });

  it('names a clip that is lost, and keeps its events', async () => {
    const timeline = await reexport((sheet) => sheet.meta.frameTags.shift(), RECORD);
    expect(errorOf(timeline)).to.equal('hero.json: /states/0/motion/clip: my row.json has no clip "swing".');
    expect(textOf(part(timeline, 'event-count'))).to.equal('2');
    await drop(timeline, jsonFile('my row.json', rowSheet('row.png')));
    expect([errorOf(timeline), timeline.animator.state]).to.eql(['', 'attack']);
  });

  it('names a frame that is lost, and leaves its event as it is', async () => {
    const timeline = await reexport((sheet) => (sheet.meta.frameTags[0].to = 1), RECORD);
    expect(errorOf(timeline)).to.contain('swing has 2 frames, and had 4.');
    expect(timeline.store.issues[1].message).to.equal('my row.json has no frame 2 in this clip: its last is 1.');
  });

  const faults = {
    'Tag "swing" runs from 0 to 9, but the frames are 0 to 3.': (sheet) => (sheet.meta.frameTags[0].to = 9),
    'Frame "row 1.aseprite" has no valid "duration" (it is 0).': (sheet) => (sheet.frames[1].duration = 0),
    'This JSON is not a sprite sheet': (sheet) => delete sheet.frames,
  };
  for (const [message, change] of Object.entries(faults)) {
    it(`keeps the last good one, and says: ${message}`, async () => {
      const timeline = await reexport(change);
      expect(errorOf(timeline)).to.contain(`my row.json: ${message}`);
      expect(await colorAt(part(timeline, 'view'))).to.eql(COLORS[0]);
    });
  }
});

describe('A new user', () => {
  it('makes an attack that hurts for a range, from a dropped sheet, with no JSON', async () => {
    const timeline = await mountEmpty();
    const errors = record(timeline, 'gz-error');
    await drop(timeline, jsonFile('row.json', rowSheet('row.png')), await pictureFile('row.png'));
    await mouse.click(control(timeline, 'Loop'));
    await mouse.doubleClick(pointAt(timeline, 0.2, part(timeline, 'hint')));
    await mouse.drag(part(timeline, 'range-end'), pointAt(timeline, 0.5));
    await keyboard.fill(control(timeline, 'Name'), 'hit');
    await mouse.click(control(timeline, 'Payload'));
    await keyboard.type('hitb');
    await keyboard.press('Enter');
    await mouse.click(part(timeline, 'handle'));
    await keyboard.press('Shift+ArrowLeft');
    const payload = { type: 'hitbox', center: { x: 6, y: -16 }, size: { x: 16, y: 16 } };
    expect([timeline.value.states[0].loop, errors]).to.eql([false, []]);
    expect(eventsOf(timeline)).to.eql([{ name: 'hit', frame: 1, endFrame: 2, payload }]);
  });
});
