import { expect } from 'chai';
import { html } from 'lit';
import { chromiumOnly } from '../../support/browser.js';
import { afterTest, control, mount, part, until } from '../../support/page.js';
import { devTools, keyboard, mouse } from '../../support/user.js';
import { errorOf, eventsOf, fighter, mountTimeline } from './timeline-page.js';

/** Copies a text as a user would from a text editor. */
async function copyFromBox(text) {
  const box = await mount(html`<textarea .value=${text}></textarea>`);
  await mouse.click(box);
  await keyboard.press('Control+a', 'Control+c');
  box.remove();
}

async function pasteIntoIdle(timeline) {
  await mouse.click(control(timeline, 'idle'));
  await keyboard.press('Control+v');
}

describe("The timeline and the system's clipboard", () => {
  it('copies the selected events as JSON that a text box can paste', async () => {
    const box = await mount(html`<textarea></textarea>`);
    const timeline = await mountTimeline();
    await mouse.click(control(timeline, 'hit, frame 2'));
    await keyboard.press('Control+c');
    await mouse.click(box);
    await keyboard.press('Control+v');
    expect(JSON.parse(box.value)).to.eql({
      format: 'gizmokit/animator-events',
      events: [fighter().states[0].events[1]],
      frameStarts: [0, 0.1, 0.4, 0.5],
    });
  });

  it('pastes what another page copied, with the digits of a 64-bit integer, as one undo step', async () => {
    const event = '{ "name": "hit", "frame": 1, "payload": { "type": "number", "value": 9007199254740993 } }';
    await copyFromBox(`{ "format": "gizmokit/animator-events", "events": [${event}], "frameStarts": [0, 0.25] }`);
    const timeline = await mountTimeline();
    await pasteIntoIdle(timeline);
    expect(eventsOf(timeline, 1).map(({ name, progress }) => [name, progress])).to.eql([['hit', 0.25]]);
    expect(timeline.store.serialize()).to.contain('9007199254740993');
    await keyboard.press('Control+z');
    expect(timeline.value).to.eql(fighter());
  });

  it("pastes an event that was copied from a file's text", async () => {
    await copyFromBox('{ "name": "step", "progress": 0.5 }');
    const timeline = await mountTimeline();
    await pasteIntoIdle(timeline);
    expect(eventsOf(timeline, 1)).to.eql([{ name: 'step', progress: 0.5 }]);
  });

  it('refuses other JSON, and changes nothing', async () => {
    await copyFromBox(JSON.stringify(fighter().states[1]));
    const timeline = await mountTimeline();
    await pasteIntoIdle(timeline);
    expect(errorOf(timeline)).to.equal('The clipboard holds no events. Copy some in a timeline first.');
    expect(timeline.value).to.eql(fighter());
  });

  it('names the keys when the browser refuses the Paste button', async () => {
    navigator.clipboard.readText = () => Promise.reject(new DOMException('Refused', 'NotAllowedError'));
    afterTest(() => delete navigator.clipboard.readText);
    const timeline = await mountTimeline();
    await mouse.click(part(timeline, 'paste-events'));
    await until(() => errorOf(timeline));
    expect(errorOf(timeline)).to.contain('Press Ctrl+C or Ctrl+V');
  });

  chromiumOnly('the DevTools protocol').it('copies and pastes with the buttons', async () => {
    await devTools('Browser.grantPermissions', { permissions: ['clipboardReadWrite', 'clipboardSanitizedWrite'] });
    const timeline = await mountTimeline();
    await mouse.click(control(timeline, 'swoosh, frame 1'));
    await mouse.click(part(timeline, 'copy-events'));
    await mouse.click(control(timeline, 'idle'));
    await mouse.click(part(timeline, 'paste-events'));
    await until(() => eventsOf(timeline, 1));
    expect(eventsOf(timeline, 1)).to.eql([{ name: 'swoosh', progress: 0.1 }]);
  });
});
