import { expect } from 'chai';
import { eventsOf, mountTimeline, namesOf } from '../editor/timeline/timeline-page.js';
import { mountCanvas } from '../editor/handles/canvas-harness.js';
import { at, object } from '../editor/handles/fixtures.js';
import { inspect, labelled } from '../editor/inspector/harness.js';
import { control, part, until } from '../support/page.js';
import { centerOf, keyboard, mouse, offset } from '../support/user.js';

/** At the spot where the target is now, since the first click takes it away. */
async function doubleClick(target) {
  await mouse.move(target);
  await mouse.click(centerOf(target), { count: 2 });
}

const timed = (name) => ({ name, motion: { type: 'timed', duration: 1 } });

// Firefox would count a click on the spot of the last test's as one more in a row.
afterEach(() => mouse.click({ x: 790, y: 590 }));

describe('a double click on a delete button', () => {
  it('deletes one item of a list, and a further click deletes the next', async () => {
    const inspector = await inspect({ tags: ['a', 'b', 'c', 'd'] });
    const spot = centerOf(control(inspector, 'Delete Tags [0]'));
    await doubleClick(spot);
    expect(inspector.value.tags).to.eql(['b', 'c', 'd']);
    await mouse.click(offset(spot, 6, 6));
    expect(inspector.value.tags).to.eql(['c', 'd']);
    await keyboard.press('Enter');
    expect(inspector.value.tags).to.eql(['d']);
  });

  it('deletes one entry of a map', async () => {
    const inspector = await inspect({ gold: 1, gems: 2, keys: 3 }, { additionalProperties: { type: 'number' } });
    await doubleClick(control(inspector, 'Delete gold'));
    expect(inspector.value).to.eql({ gems: 2, keys: 3 });
  });

  it("does not press what lay under a menu's Remove", async () => {
    const switches = Object.fromEntries([...'abcdefgh'].map((key) => [key, true]));
    const inspector = await inspect({ speed: 1, ...switches }, object({ speed: { type: 'number' } }));
    await mouse.click(labelled(inspector, 'Speed'), { button: 'right' });
    await doubleClick(await until(() => part(inspector, 'menu')?.lastElementChild));
    expect(inspector.value).to.eql(switches);
  });

  it('deletes one state, as a held Delete key does', async () => {
    const timeline = await mountTimeline({ states: ['a', 'b', 'c', 'd'].map(timed) });
    await doubleClick(part(timeline, 'delete-state'));
    expect(namesOf(timeline)).to.eql(['b', 'c', 'd']);
    part(timeline, 'state-selected').focus();
    await keyboard.down('Delete');
    await keyboard.down('Delete');
    await keyboard.up('Delete');
    expect(namesOf(timeline)).to.eql(['c', 'd']);
  });

  it('deletes one event', async () => {
    const timeline = await mountTimeline();
    await mouse.click(control(timeline, 'hit, frame 2'));
    await doubleClick(part(timeline, 'delete-event'));
    expect(eventsOf(timeline)).to.eql([{ name: 'swoosh', frame: 1 }]);
  });

  it("deletes the canvas's selection, and switches none of its other tools", async () => {
    const canvas = await mountCanvas([at(0, 0), at(100, 0), at(200, 120)]);
    canvas.store.select(['/0']);
    await canvas.ready;
    await doubleClick(part(canvas, 'delete'));
    expect([canvas.value.length, part(canvas, 'select-several').ariaPressed]).to.eql([2, 'false']);
  });
});
