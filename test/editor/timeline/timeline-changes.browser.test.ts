import { expect } from 'chai';
import { html } from 'lit';
import { Animator, readSpriteSheet } from '../../../components/runtime.js';
import { control, find, mount, part, textOf, until } from '../../support/page.js';
import { keyboard, mouse } from '../../support/user.js';
import {
  drop,
  errorOf,
  eventsOf,
  fighter,
  jsonFile,
  logOf,
  mountTimeline,
  namesOf,
  pictureFile,
} from './timeline-page.js';
import { pointAt, rowSheet, sheetUrl } from './timeline-page.js';

describe('The timeline, when a sheet is dropped again,', () => {
  async function dropAgain(change, name = 'row.json') {
    const timeline = await mount('<gz-event-timeline></gz-event-timeline>');
    const sheet = rowSheet('row.png');
    await drop(
      timeline,
      jsonFile('hero.json', { ...fighter(), sheet: 'row.json' }),
      jsonFile('row.json', sheet),
      await pictureFile('row.png'),
    );
    change(sheet);
    await drop(timeline, jsonFile(name, sheet));
    return timeline;
  }

  it('flags the events of a clip that has other frames, until they are confirmed', async () => {
    const timeline = await dropAgain((sheet) => (sheet.meta.frameTags[0].from = 1));
    expect(textOf(part(timeline, 'sheet-change'))).to.equal('swing has 3 frames, and had 4. Confirm events');
    expect(part(timeline, 'marker').ariaDescription).to.equal('Has issues');
    await mouse.click(control(timeline, 'Confirm events'));
    await until(() => !part(timeline, 'sheet-change') && !errorOf(timeline));
    expect([timeline.store.issues, eventsOf(timeline)]).to.eql([[], fighter().states[0].events]);
  });

  it('offers the new name of a clip', async () => {
    const timeline = await dropAgain((sheet) => (sheet.meta.frameTags[0].name = 'swing_1'));
    await mouse.click(control(timeline, 'Use swing_1'));
    expect([timeline.value.states[0].motion.clip, timeline.store.issues]).to.eql(['swing_1', []]);
  });

  it('asks for the picture if the frames have moved', async () => {
    const timeline = await dropAgain((sheet) => sheet.frames.forEach(({ frame }) => (frame.x = 12 - frame.x)));
    expect(errorOf(timeline)).to.contain('the old picture no longer fits. Choose the new row.png');
    await drop(timeline, await pictureFile('row.png'));
    expect(errorOf(timeline)).to.equal('');
  });

  it('takes a numbered copy for the same sheet', async () => {
    const timeline = await dropAgain(() => {}, 'row (1).json');
    expect([timeline.value.sheet, namesOf(timeline), errorOf(timeline)]).to.eql(['row.json', ['attack', 'idle'], '']);
  });
});

describe('The timeline', () => {
  it('says what a deleted state took along, and undoes it', async () => {
    const timeline = await mountTimeline();
    await mouse.click(control(timeline, 'idle'));
    await keyboard.press('Delete');
    expect(textOf(await until(() => part(timeline, 'notice')))).to.contain(
      '"idle" was deleted. "attack" has no next state now.',
    );
    await mouse.click(control(timeline, 'Undo'));
    await until(() => !part(timeline, 'notice'));
    expect(timeline.value).to.eql(fighter());
  });

  it('fires a range that was just made, on Play', async () => {
    const timeline = await mountTimeline();
    await mouse.click(control(timeline, 'swoosh, frame 1'));
    await mouse.drag(part(timeline, 'range-end'), pointAt(timeline, 0.5));
    await mouse.click(control(timeline, 'Play'));
    await until(() => logOf(timeline).some((entry) => entry.startsWith('swoosh begins')));
  });

  it('goes to the state and the event of an issue that is clicked in the toolbar', async () => {
    const value = fighter();
    value.states[1].events = [{ name: 'late', frame: 9 }];
    const page = await mount(
      html`<gz-document .value=${value}
        ><gz-toolbar></gz-toolbar><gz-event-timeline sheet-src=${sheetUrl()}></gz-event-timeline
      ></gz-document>`,
    );
    const [toolbar, timeline] = page.children;
    await mouse.click(await until(() => part(toolbar, 'issues')));
    await mouse.click(await until(() => part(toolbar, 'issue')));
    await until(() => part(timeline, 'marker-selected'));
    expect(timeline.state).to.equal('idle');
  });

  it("stops following a game when a state is chosen, and leaves the game's state alone", async () => {
    const game = new Animator(fighter(), { sheet: readSpriteSheet(rowSheet()) });
    const timeline = await mount(html`<gz-event-timeline .animator=${game}></gz-event-timeline>`);
    const follow = find(part(timeline, 'follow'), '[role="switch"]');
    await mouse.click(control(timeline, 'idle'));
    await until(() => follow.ariaChecked === 'false');
    expect([timeline.state, game.state]).to.eql(['idle', 'attack']);
    await mouse.click(follow);
    expect(timeline.state).to.equal('attack');
  });
});
