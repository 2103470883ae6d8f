import { expect } from 'chai';
import { html } from 'lit';
import { Animator, readSpriteSheet } from '../../../components/runtime.js';
import { control, find, findAll, mount, part, record, settled, textOf, urlOf } from '../../support/page.js';
import { colorAt, keyboard, mouse } from '../../support/user.js';
import { ASSETS, COLORS, drop, errorOf, fighter, jsonFile, mountTimeline, namesOf } from './timeline-page.js';
import { nextDownload, pictureFile, rowSheet, sheetUrl } from './timeline-page.js';

const HERO_STATES = ['idle', 'walk', 'run', 'attack', 'reload'];
const mountEmpty = () => mount('<gz-event-timeline></gz-event-timeline>');

describe("The event timeline's files", () => {
  it('finds the sheet relative to the file, and opens on `state`', async () => {
    const timeline = await mount(
      `<gz-event-timeline src="${ASSETS}/hero.animator.json" state="run"></gz-event-timeline>`,
    );
    expect([timeline.animator.state, timeline.animator.sheetFrame, errorOf(timeline)]).to.eql(['run', 12, '']);
  });

  it('makes a file from `sheet-src` that a toolbar saves and an Animator plays', async () => {
    const changes = record(document, 'input', 'change');
    const page = await mount(`<gz-document>
      <gz-toolbar></gz-toolbar><gz-event-timeline sheet-src="${ASSETS}/hero.json"></gz-event-timeline>
    </gz-document>`);
    expect([namesOf(page), page.store.dirty, page.store.canUndo, changes]).to.eql([HERO_STATES, true, false, []]);
    await mouse.click(control(page, 'Next frame'));
    await mouse.click(control(page, 'Add event'));
    const saving = nextDownload();
    await mouse.click(control(page, 'Save'));
    const { name, value } = await saving;
    expect([name, value.sheet, value.format]).to.eql(['hero.animator.json', 'hero.json', 'gizmokit/animator']);

    const sheet = readSpriteSheet(await (await fetch(`${ASSETS}/${value.sheet}`)).json());
    const animator = new Animator(value, { sheet });
    const frames = [];
    animator.on('event', () => frames.push(animator.sheetFrame));
    animator.play('idle');
    animator.advance(sheet.clips[0].duration);
    expect(frames).to.eql([1]);
  });

  it('makes states anew for another `sheet-src`, until they have been edited', async () => {
    const timeline = await mount(`<gz-event-timeline sheet-src="${ASSETS}/hero.json"></gz-event-timeline>`);
    timeline.sheetSrc = sheetUrl();
    await timeline.ready;
    await mouse.click(control(timeline, 'Add event'));
    timeline.sheetSrc = `${ASSETS}/hero.json`;
    await timeline.ready;
    expect(namesOf(timeline)).to.eql(['swing', 'rest']);
  });

  it('names the sheet relative to a larger document', async () => {
    const page = await mount(`<gz-document src="/package.json">
      <gz-event-timeline path="/hero" sheet-src="${ASSETS}/hero.json"></gz-event-timeline>
    </gz-document>`);
    expect([page.value.hero.sheet, page.store.issues]).to.eql(['stories/assets/hero.json', []]);
  });

  it('takes a dropped sheet with its picture, and saves with Ctrl+S', async () => {
    const timeline = await mountEmpty();
    await drop(timeline, await pictureFile('row.png'), jsonFile('row.json', rowSheet('C:\\art\\old.png')));
    expect([namesOf(timeline), await colorAt(part(timeline, 'view'))]).to.eql([['swing', 'rest'], COLORS[0]]);
    const saving = nextDownload();
    await mouse.click(control(timeline, 'rest'));
    await keyboard.press('Control+s');
    const { name, value } = await saving;
    expect([name, value.sheet, errorOf(timeline)]).to.eql(['row.animator.json', 'row.json', '']);
  });

  it('takes an animator, its sheet and its picture in one drop, and changes nothing in it', async () => {
    const timeline = await mountEmpty();
    const errors = record(timeline, 'gz-error');
    const file = { ...fighter(), sheet: 'art/row.json' };
    await drop(timeline, jsonFile('row.json', rowSheet('a.png')), jsonFile('x.json', file), await pictureFile('a.png'));
    expect([timeline.value, timeline.animator.sheetFrame, errors]).to.eql([file, 0, []]);
  });

  it('starts afresh for another dropped sheet, but keeps states that have been edited', async () => {
    const timeline = await mount(`<gz-event-timeline sheet-src="${ASSETS}/hero.json"></gz-event-timeline>`);
    await drop(timeline, jsonFile('row.json', rowSheet()), await pictureFile('row.png'));
    expect(namesOf(timeline)).to.eql(['swing', 'rest']);
    await mouse.click(control(timeline, 'Add event'));
    await drop(timeline, jsonFile('new.json', { ...rowSheet(), meta: {} }), await pictureFile('new.png'));
    expect([timeline.value.sheet, namesOf(timeline)]).to.eql(['new.json', ['swing', 'rest', 'default']]);
    timeline.store.undo();
    await timeline.ready;
    expect([timeline.value.sheet, timeline.animator.sheetFrame, errorOf(timeline)]).to.eql(['row.json', 0, '']);
  });

  it('asks for a picture that is missing, and takes it later', async () => {
    const timeline = await mountEmpty();
    await drop(timeline, jsonFile('row.json', rowSheet('/home/kim/old.png')));
    expect(errorOf(timeline)).to.contain('row.json: Its picture, old.png or row.png, was not found');
    expect([namesOf(timeline).length, textOf(part(timeline, 'open-sheet'))]).to.eql([2, 'Choose the picture']);
    await drop(timeline, await pictureFile('renamed.png'));
    expect([errorOf(timeline), await colorAt(part(timeline, 'view'))]).to.eql(['', COLORS[0]]);
  });

  it('starts from nothing with a timed state', async () => {
    const timeline = await mountEmpty();
    await mouse.click(control(timeline, 'Start with a timed state'));
    await mouse.click(control(timeline, 'Add event'));
    expect(timeline.value.states).to.eql([
      { name: 'state', motion: { type: 'timed', duration: 1 }, events: [{ name: 'event', progress: 0 }] },
    ]);
  });
});

describe('The event timeline, given bad input,', () => {
  it('names the file and the cause, and keeps what it had', async () => {
    const timeline = await mountTimeline();
    const errors = record(timeline, 'gz-error');
    const faults = [
      ['src', `${ASSETS}/missing.json`, /missing\.json: It could not be loaded/],
      ['src', urlOf('{\n"states": [,]}'), /line 2/i],
      ['src', `${ASSETS}/hero.json`, /hero\.json: This is a sprite sheet/],
      ['src', urlOf({ version: 2, states: [] }), /version 2/],
      ['sheetSrc', `${ASSETS}/missing-sheet.json`, /missing-sheet\.json: It could not be loaded/],
      ['sheetSrc', '/package.json', /package\.json: This JSON is not a sprite sheet/],
      ['state', 'fly', /no state "fly". The states are: "attack", "idle"/],
    ];
    for (const [property, value, message] of faults) {
      timeline[property] = value;
      await timeline.ready;
      expect(
        errors
          .splice(0)
          .map((error) => error.message)
          .join(),
      ).to.match(message);
      expect(errorOf(timeline)).to.match(message);
      expect([timeline.value, timeline.animator.sheetFrame]).to.eql([fighter(), 0]);
    }
  });

  it('refuses dropped files that it cannot use', async () => {
    const timeline = await mountTimeline();
    await drop(timeline, jsonFile('level.json', { tiles: [] }));
    expect(errorOf(timeline)).to.equal('level.json: This is neither a sprite sheet nor an animator.');
    await drop(timeline, new File(['text'], 'fake.png'));
    expect(errorOf(timeline)).to.contain('fake.png: It is not a picture');
    expect([timeline.value, await colorAt(part(timeline, 'view'))]).to.eql([fighter(), COLORS[0]]);
  });

  it('reports unknown types and invalid values once, and keeps them through an edit', async () => {
    const errors = record(document, 'gz-error');
    const events = [{ name: 'boom', progress: 7, payload: { type: 'quake', power: 3 } }];
    const motion = { type: 'ragdoll', mass: 2 };
    const timeline = await mountTimeline({ states: [{ name: 'fall', motion, events }] });
    expect(errors.map(({ message }) => message)).to.eql(['/states/0/motion: Unknown type "ragdoll" (and 2 more)']);
    expect(textOf(part(timeline, 'issue'))).to.equal('The motion type "ragdoll" is unknown.');
    await mouse.click(part(timeline, 'marker'));
    await keyboard.fill(control(timeline, 'Name'), 'bang');
    expect(findAll(part(timeline, 'details'), '[part~="issue"]').map(textOf)).to.eql([
      'Must be at most 1',
      'Unknown type "quake"',
    ]);
    expect(timeline.value.states).to.eql([{ name: 'fall', motion, events: [{ ...events[0], name: 'bang' }] }]);

    timeline.types = [{ kind: 'event-payload', type: 'quake' }];
    await timeline.ready;
    expect(errorOf(timeline)).to.contain('(and 1 more)');
  });

  it('shows states of any shape', async () => {
    const odd = { toString: 1 };
    const states = [
      ...[null, 5, { name: 3, events: 'none' }, { name: odd, motion: { type: odd }, events: null }],
      { name: 'a', motion: null, events: [null, { frame: 'x' }] },
    ];
    const timeline = await mountTimeline({ eventNames: 4, sheet: 1, states });
    for (const row of findAll(timeline, '[part~="state"]')) await mouse.click(row);
    expect([timeline.state, findAll(timeline, '[part~="marker"]').length]).to.eql(['a', 1]);
    expect(timeline.value.states).to.eql(states);
  });

  it('shows markup in a name as text', async () => {
    const name = '<img src=x onerror="alert(1)">';
    const events = [{ name, timing: 'enter', payload: { type: 'text', value: name } }];
    const timeline = await mountTimeline({ states: [{ name, motion: { type: 'timed', duration: 1 }, events }] });
    await mouse.click(control(timeline, 'Play'));
    await mouse.click(part(timeline, 'marker'));
    expect([textOf(part(timeline, 'lane-name')), find(timeline, 'img')]).to.eql([name, undefined]);
  });
});

describe('One animator for several elements', () => {
  const file = () => ({ ...fighter(), sheet: sheetUrl() });
  const layouts = {
    'on <gz-animator>': () =>
      html`<gz-animator .value=${file()}>
        <gz-animation-preview></gz-animation-preview><gz-event-timeline></gz-event-timeline>
      </gz-animator>`,
    'on the timeline': () =>
      html`<gz-animator>
        <gz-animation-preview></gz-animation-preview><gz-event-timeline .value=${file()}></gz-event-timeline>
      </gz-animator>`,
    'in a branch of a document': () =>
      html`<gz-document .value=${{ hero: file() }}>
        <gz-animator path="/hero">
          <gz-animation-preview></gz-animation-preview><gz-event-timeline></gz-event-timeline>
        </gz-animator>
      </gz-document>`,
    'on a provider that `for` names': () =>
      html`<div>
        <gz-animation-preview for="hero"></gz-animation-preview><gz-event-timeline for="hero"></gz-event-timeline>
        <gz-animator id="hero" .value=${file()}></gz-animator>
      </div>`,
  };

  for (const [where, layout] of Object.entries(layouts)) {
    it(`shares a playhead, with the data ${where}`, async () => {
      const root = await mount(layout());
      const [preview, timeline] = root.querySelectorAll('gz-animation-preview, gz-event-timeline');
      await mouse.click(control(preview, 'Next frame'));
      expect(await colorAt(part(preview, 'view'))).to.eql(COLORS[1]);
      await mouse.click(control(timeline, 'Add event'));
      expect([preview.animator === timeline.animator, part(timeline, 'preview')]).to.eql([true, undefined]);
      expect(timeline.value.states[0].events[1]).to.eql({ name: 'event', frame: 1 });
    });
  }

  it('gives a timeline its own animator when both it and its provider have data', async () => {
    const root = await mount(
      html`<gz-animator .value=${file()}><gz-event-timeline .value=${file()}></gz-event-timeline></gz-animator>`,
    );
    expect(root.firstElementChild.animator).not.to.equal(root.animator);
  });

  it('shows the data that code gives to its animator, and keeps its history if that is equal', async () => {
    const timeline = await mountTimeline();
    await mouse.click(control(timeline, 'Add event'));
    timeline.animator.setData(structuredClone(timeline.value));
    await timeline.ready;
    expect(timeline.store.canUndo).to.equal(true);
    timeline.animator.setData({ states: fighter().states.slice(1).concat(fighter().states[0]) });
    await timeline.ready;
    expect(namesOf(timeline)).to.eql(['idle', 'attack']);
  });

  it("tunes a game's own animator, and lets go of it when removed", async () => {
    const data = fighter();
    const animator = new Animator(data, { sheet: readSpriteSheet(rowSheet()) });
    animator.play('attack');
    animator.advance(0.2);
    const timeline = await mount(
      html`<gz-event-timeline .animator=${animator} sheet-src=${sheetUrl()}></gz-event-timeline>`,
    );
    expect([animator.progress, await colorAt(part(timeline, 'view'))]).to.eql([0.2, COLORS[1]]);
    await mouse.click(control(timeline, 'hit, frame 2'));
    await keyboard.press('ArrowRight', ' ');
    timeline.remove();
    await settled(timeline);

    const fired = [];
    animator.on('hit', ({ progress }) => fired.push(progress));
    animator.play('attack');
    animator.advance(0.9);
    expect([fired, data, timeline.matches(':state(playing)')]).to.eql([[0.5], fighter(), false]);
  });
});
