import { expect } from 'chai';
import { control, findAll, focused, part, record, textOf, until } from '../../support/page.js';
import { keyboard, mouse, offset } from '../../support/user.js';
import { eventsOf, fighter, logOf, mountTimeline, pointAt } from './timeline-page.js';

const placesOf = (timeline, state) =>
  eventsOf(timeline, state).map(({ name, frame, progress, endFrame, endProgress }) =>
    [name, frame ?? progress, endFrame ?? endProgress].join(' ').trim(),
  );
const withEvents = (...events) => ({ states: [{ ...fighter().states[0], events }, fighter().states[1]] });

describe('A range on the timeline', () => {
  it('is pulled out of a point, moved by its bar, and pushed back into a point', async () => {
    const timeline = await mountTimeline();
    await mouse.click(control(timeline, 'swoosh, frame 1'));
    await mouse.drag(part(timeline, 'range-end'), pointAt(timeline, 0.49));
    expect(eventsOf(timeline)[0]).to.eql({ name: 'swoosh', frame: 1, endFrame: 2 });
    const bar = part(timeline, 'range').getBoundingClientRect();
    expect(bar.left).to.be.closeTo(pointAt(timeline, 0.1).x, 1);
    expect(bar.right).to.be.closeTo(pointAt(timeline, 0.5).x, 1);

    await mouse.drag(part(timeline, 'range'), pointAt(timeline, 0.95));
    expect(placesOf(timeline)).to.eql(['swoosh 2 3', 'hit 2']);
    await mouse.drag(part(timeline, 'range-end'), pointAt(timeline, 0.2));
    expect(eventsOf(timeline)[0]).to.eql({ name: 'swoosh', frame: 2 });
  });

  it('is stretched by Shift and an arrow, and logs its begin and its end', async () => {
    const timeline = await mountTimeline(withEvents({ name: 'hit', frame: 1 }));
    await mouse.click(part(timeline, 'marker'));
    await keyboard.press('Shift+ArrowRight', 'Shift+ArrowRight');
    expect(focused().ariaLabel).to.equal('hit, frame 1 through frame 2');
    timeline.animator.play('attack');
    timeline.animator.advance(0.9);
    await until(() => logOf(timeline).length === 2);
    expect(logOf(timeline)).to.eql(['hit ends 0.50', 'hit begins 0.10']);
  });

  it('shows on both sides of the seam that it wraps round', async () => {
    const events = [{ name: 'guard', progress: 0.8, endProgress: 0.3 }];
    const timeline = await mountTimeline({ states: [{ ...fighter().states[1], events }] });
    const { width } = part(timeline, 'ruler').getBoundingClientRect();
    const shares = findAll(timeline, '[part="range"]').map((bar) => (bar.offsetWidth / width).toFixed(1));
    expect(shares).to.eql(['0.2', '0.3']);
  });
});

describe('Several events on the timeline', () => {
  const three = () => withEvents({ name: 'a', frame: 0 }, { name: 'b', frame: 1 }, { name: 'a', frame: 3 });

  it('are selected by a box, and move together in one undo step, no further than the ruler', async () => {
    const timeline = await mountTimeline(three());
    const changes = record(timeline, 'change');
    const [first, , second] = findAll(timeline, '[part~="marker"]');
    await mouse.drag(offset(pointAt(timeline, 0.3, second), 0, 30), offset(first, -4, -8));
    expect(timeline.store.selection).to.eql(['/states/0/events/0', '/states/0/events/1']);
    await mouse.drag(first, pointAt(timeline, 0.9));
    expect([placesOf(timeline), changes.length]).to.eql([['a 2', 'b 3', 'a 3'], 1]);
    await keyboard.press('Delete');
    expect(placesOf(timeline)).to.eql(['a 3']);
    await keyboard.press('Control+z', 'Control+z');
    expect(timeline.value).to.eql(three());
  });

  it('are pasted at the playhead in their own state, and at their share of the lap in a timed one', async () => {
    const timeline = await mountTimeline(three());
    await mouse.click(control(timeline, 'a, frame 0'));
    await keyboard.press('Shift+ArrowDown', 'Control+c');
    await mouse.click(pointAt(timeline, 0.45));
    await keyboard.press('Control+v');
    expect(placesOf(timeline)).to.eql(['a 0', 'b 1', 'a 2', 'a 3', 'b 3']);
    await keyboard.press('Control+x');
    await mouse.click(control(timeline, 'idle'));
    await keyboard.press('Control+v');
    expect([timeline.value.states[0].events, placesOf(timeline, 1)]).to.eql([
      three().states[0].events,
      ['a 0.4', 'b 0.5'],
    ]);
  });

  it('leave Ctrl+A to a text box', async () => {
    const timeline = await mountTimeline(three());
    await keyboard.fill(control(timeline, 'Name'), 'slash');
    expect([timeline.state, timeline.store.selection]).to.eql(['slash', []]);
    await mouse.click(pointAt(timeline, 0.45));
    await keyboard.press('Control+a');
    expect(findAll(timeline, '[part~="marker-selected"]')).to.have.length(3);
  });

  it('are renamed by their lane, in every state and in the list of names, in one undo step', async () => {
    const file = { ...three(), eventNames: ['a', 'b'] };
    file.states[1].events = [{ name: 'a', timing: 'exit' }];
    const timeline = await mountTimeline(file);
    await mouse.doubleClick(part(timeline, 'lane-name'));
    await keyboard.type('step');
    await keyboard.press('Enter');
    expect([timeline.value.eventNames, placesOf(timeline), placesOf(timeline, 1)]).to.eql([
      ['step', 'b'],
      ['step 0', 'b 1', 'step 3'],
      ['step'],
    ]);
    await keyboard.press('Control+z');
    expect([timeline.value, timeline.store.canUndo]).to.eql([file, false]);
  });
});

describe("The timeline's controls", () => {
  it('keep the button that adds an event beside the units, at any width', async () => {
    const timeline = await mountTimeline();
    const heightOf = (name) => offset(part(timeline, name), 0, 0).y;
    for (let width = 400; width <= 1400; width += 25) {
      timeline.style.width = `${width}px`;
      expect(heightOf('add-event'), `${width} px`).to.be.closeTo(heightOf('units'), 1);
    }
  });
});

describe("The timeline's zoom", () => {
  it('keeps the point under the wheel, drags to scale, and follows the playhead', async () => {
    const timeline = await mountTimeline(withEvents({ name: 'hit', frame: 2 }));
    const markerX = () => offset(part(timeline, 'marker'), 0, 0).x;
    const before = markerX();
    await keyboard.down('Control');
    await mouse.wheel(part(timeline, 'marker'), -100);
    await keyboard.up('Control');
    await until(() => !part(timeline, 'scrollbar').hidden);
    expect(markerX()).to.be.closeTo(before, 1.5);

    // It shows 0.2 to 0.7 now.
    await mouse.click(pointAt(timeline, 0.8));
    expect(timeline.animator.progress).to.be.closeTo(0.6, 0.005);
    await mouse.drag(part(timeline, 'marker'), pointAt(timeline, 0.05));
    expect(placesOf(timeline)).to.eql(['hit 1']);
    await until(() => Math.abs(markerX() - pointAt(timeline, 0).x) < 1);
    await keyboard.press('0');
    expect(findAll(timeline, '[part="tick"]').map(textOf)).to.eql(['0', '1', '2', '3']);
  });

  it('scrolls by its bar', async () => {
    const timeline = await mountTimeline();
    await mouse.click(control(timeline, 'Zoom in'));
    await mouse.drag(part(timeline, 'scrollbar-thumb'), offset(part(timeline, 'scrollbar'), 400, 0));
    await mouse.click(pointAt(timeline, 0.5));
    expect(timeline.animator.progress).to.be.closeTo(0.75, 0.005);
  });
});
