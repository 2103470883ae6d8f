import { expect } from 'chai';
import { control, findAll, focused, part, record, textOf, until } from '../../support/page.js';
import { colorAt, keyboard, mouse } from '../../support/user.js';
import { COLORS, errorOf, eventsOf, fighter, logOf, mountTimeline, namesOf, pointAt } from './timeline-page.js';

const hit = (place) => ({ name: 'hit', payload: { type: 'number', value: 12 }, ...place });
const swoosh = { name: 'swoosh', frame: 1 };

describe("The event timeline's playhead", () => {
  it('opens paused on the first state, and the preview follows a scrub', async () => {
    const timeline = await mountTimeline();
    expect([timeline.state, timeline.animator.progress, timeline.matches(':state(playing)')]).to.eql([
      'attack',
      0,
      false,
    ]);
    expect(await colorAt(part(timeline, 'view'))).to.eql(COLORS[0]);
    await mouse.drag(pointAt(timeline, 0.05), pointAt(timeline, 0.45));
    expect(timeline.animator.progress).to.be.closeTo(0.45, 0.005);
    expect(await colorAt(part(timeline, 'view'))).to.eql(COLORS[2]);
    expect(await colorAt(pointAt(timeline, 0.75))).to.eql(COLORS[3]);
    expect(logOf(timeline)).to.eql([]);
  });

  it('follows code that moves its animator, without rendering the markers again', async () => {
    const timeline = await mountTimeline();
    let renders = 0;
    timeline.addController({ hostUpdate: () => renders++ });
    // A flash is over in a moment, which a busy machine could miss.
    const flashed = [];
    for (const marker of findAll(timeline, '[part~="marker"]')) marker.animate = () => flashed.push(marker.ariaLabel);
    timeline.animator.advance(0.45);
    await until(() => logOf(timeline).length === 2 && flashed.length > 0);
    expect(flashed).to.eql(['swoosh, frame 1', 'hit, frame 2']);
    expect(part(timeline, 'playhead').getBoundingClientRect().x).to.be.closeTo(pointAt(timeline, 0.45).x, 1.5);
    expect([logOf(timeline), renders]).to.eql([['hit 12 0.40', 'swoosh 0.10'], 0]);
    timeline.animator.advance(1);
    await timeline.ready;
    expect([timeline.state, textOf(part(timeline, 'state-selected'))]).to.eql(['idle', 'idle']);
  });

  it('plays a one-shot to its end and stays on it, or repeats it with the loop on', async () => {
    const timeline = await mountTimeline();
    timeline.animator.speed = 8;
    await mouse.click(control(timeline, 'Play'));
    await until(() => timeline.animator.progress === 1 && !timeline.matches(':state(playing)'));
    expect([timeline.state, logOf(timeline).length]).to.eql(['attack', 2]);
    await mouse.click(control(timeline, 'Loop the preview'));
    await mouse.click(control(timeline, 'Play'));
    await until(() => logOf(timeline).length > 6);
    await mouse.click(control(timeline, 'Pause'));
    expect([timeline.matches(':state(playing)'), timeline.store.dirty]).to.eql([false, false]);
  });

  it('steps by frames, and measures in frames, seconds or progress', async () => {
    const timeline = await mountTimeline();
    const ticks = () => findAll(timeline, '[part="tick"]').map(textOf);
    await mouse.click(control(timeline, 'Previous frame'));
    expect([timeline.animator.sheetFrame, ticks()]).to.eql([3, ['0', '1', '2', '3']]);
    timeline.state = 'idle';
    await timeline.ready;
    expect(ticks().at(-1)).to.equal('2');
    await mouse.click(control(timeline, 'Progress'));
    expect(ticks().at(-1)).to.equal('1');
  });
});

describe("The event timeline's events", () => {
  it('snaps a dragged event to a frame, and sorts the list, in one undo step', async () => {
    const timeline = await mountTimeline();
    const changes = record(timeline, 'change');
    await mouse.drag(control(timeline, 'hit, frame 2'), pointAt(timeline, 0.03));
    expect([eventsOf(timeline), changes.length]).to.eql([[hit({ frame: 0 }), swoosh], 1]);
    expect(focused().ariaLabel).to.equal('hit, frame 0');
    await keyboard.press('Control+z');
    expect([timeline.value, timeline.store.canUndo]).to.eql([fighter(), false]);
  });

  it('stores a progress with Alt, and a timing in a slot', async () => {
    const timeline = await mountTimeline();
    await keyboard.down('Alt');
    await mouse.drag(control(timeline, 'hit, frame 2'), pointAt(timeline, 0.7));
    await keyboard.up('Alt');
    expect(eventsOf(timeline)[1]).to.have.keys('name', 'payload', 'progress');
    expect(eventsOf(timeline)[1].progress).to.be.closeTo(0.7, 0.005);
    await mouse.drag(part(timeline, 'marker-selected'), part(timeline, 'enter-slot'));
    expect(eventsOf(timeline)).to.eql([hit({ timing: 'enter' }), swoosh]);
  });

  it('puts everything back on Escape, under a scaled ancestor too', async () => {
    const timeline = await mountTimeline();
    timeline.parentElement.style.scale = '0.6';
    await mouse.hold(control(timeline, 'swoosh, frame 1'), pointAt(timeline, 0.8));
    expect([eventsOf(timeline)[0].frame, timeline.matches(':state(dragging)')]).to.eql([3, true]);
    await keyboard.press('Escape');
    await mouse.up();
    expect([timeline.value, timeline.animator.progress, timeline.store.canUndo]).to.eql([fighter(), 0, false]);
  });

  it('drags nothing if a key has deleted the event since the press', async () => {
    const timeline = await mountTimeline();
    await mouse.move(control(timeline, 'swoosh, frame 1'));
    await mouse.down();
    await keyboard.press('Delete');
    await mouse.move(pointAt(timeline, 0.8), 2);
    await mouse.up();
    expect(eventsOf(timeline)).to.eql([hit({ frame: 2 })]);
  });

  it("adds an event at the playhead, or by double click under its lane's name", async () => {
    const timeline = await mountTimeline();
    await mouse.doubleClick(pointAt(timeline, 0.8, control(timeline, 'hit, frame 2')));
    await mouse.click(pointAt(timeline, 0.25));
    await mouse.click(control(timeline, 'Add event'));
    expect(eventsOf(timeline).map(({ name, frame }) => `${name} ${frame}`)).to.eql([
      'swoosh 1',
      'hit 1',
      'hit 2',
      'hit 3',
    ]);
  });

  it('edits the selected event in the details, and keeps the list sorted', async () => {
    const timeline = await mountTimeline();
    await mouse.click(control(timeline, 'hit, frame 2'));
    await timeline.ready;
    await keyboard.fill(control(timeline, 'Frame'), '0');
    await keyboard.fill(control(timeline, 'Value'), '30');
    await keyboard.fill(control(timeline, 'Name'), 'smash', '');
    await mouse.click(control(timeline, 'swoosh, frame 1'));
    expect(eventsOf(timeline)).to.eql([{ name: 'smash', frame: 0, payload: { type: 'number', value: 30 } }, swoosh]);
    await mouse.click(control(timeline, 'Clear Frame'));
    expect(eventsOf(timeline)[1]).to.eql({ name: 'swoosh', progress: 0.1 });
  });

  it('thins out a crowded lane, where the keys still reach every event', async () => {
    const events = Array.from({ length: 2000 }, (_, index) => ({ name: 'tick', progress: index / 2000 }));
    const timeline = await mountTimeline({ states: [{ ...fighter().states[1], events }] });
    expect(findAll(timeline, '[part~="marker"]').length).to.be.within(20, 200);
    part(timeline, 'marker').focus();
    await keyboard.press('ArrowDown', 'ArrowDown');
    expect([focused().ariaLabel, timeline.store.selection]).to.eql(['tick, at 0.001', ['/states/0/events/2']]);
  });

  it('offers the event names in a dropdown', async () => {
    const timeline = await mountTimeline({ ...fighter(), eventNames: ['swoosh', 'hit', 'step'] });
    await mouse.click(control(timeline, 'hit, frame 2'));
    await mouse.click(control(timeline, 'Name'));
    await mouse.click(control(timeline, 'step'));
    expect(eventsOf(timeline)[1].name).to.equal('step');
  });

  it('works by keyboard alone, and keeps its keys from the game', async () => {
    const timeline = await mountTimeline();
    const keys = record(document, 'keydown');
    control(timeline, 'Playhead').focus();
    await keyboard.press('ArrowRight', 'Enter', 'ArrowRight', 'ArrowRight');
    expect(eventsOf(timeline).at(-1)).to.eql({ name: 'event', frame: 3 });
    // Or the one-shot could be over before it is seen to play.
    timeline.animator.speed = 0;
    await keyboard.press('ArrowRight', 'ArrowUp', 'Delete', ' ');
    expect(eventsOf(timeline)).to.eql([swoosh, { name: 'event', timing: 'exit' }]);
    expect([timeline.matches(':state(playing)'), keys.length]).to.eql([true, 0]);
  });
});

describe("The event timeline's states", () => {
  it('adds, renames with its uses, and deletes', async () => {
    const timeline = await mountTimeline();
    await mouse.click(control(timeline, 'Add state'));
    await keyboard.type('guard');
    await keyboard.press('Enter', 'ArrowUp', 'F2');
    await keyboard.type('stand');
    await keyboard.press('Enter');
    expect([namesOf(timeline), timeline.state]).to.eql([['attack', 'stand', 'guard'], 'stand']);
    expect(timeline.value.states[0].next).to.equal('stand');
    await keyboard.press('Delete');
    expect([namesOf(timeline), timeline.state, textOf(focused())]).to.eql([['attack', 'guard'], 'guard', 'guard']);
  });

  it('keeps the playhead through a rename in the details, and refuses a name that is taken', async () => {
    const timeline = await mountTimeline();
    timeline.animator.seek(0.45);
    await keyboard.fill(control(timeline, 'Name'), 'slash');
    expect([timeline.animator.state, timeline.animator.progress]).to.eql(['slash', 0.45]);
    await mouse.click(control(timeline, 'Rename state'));
    await keyboard.type('idle');
    await keyboard.press('Enter');
    expect([errorOf(timeline), namesOf(timeline)]).to.eql([
      'Another state is already named "idle".',
      ['slash', 'idle'],
    ]);
    await keyboard.press('Escape');
    expect(errorOf(timeline)).to.equal('');
  });

  it('shows the state that an undo changes', async () => {
    const timeline = await mountTimeline();
    await mouse.click(control(timeline, 'Add event'));
    await mouse.click(control(timeline, 'idle'));
    await keyboard.press('Control+z');
    expect([timeline.state, timeline.value]).to.eql(['attack', fighter()]);
  });
});
