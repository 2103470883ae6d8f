import { expect } from 'chai';
import fc from 'fast-check';
import { describe, it } from 'node:test';
import { AnimatorEdits } from '../../../components/editor/timeline/model/animator-edits.js';
import { fitCrisply } from '../../../components/editor/timeline/model/framing.js';
import { AnimatorCheck } from '../../../components/editor/timeline/model/issues.js';
import { LaneSorter } from '../../../components/editor/timeline/model/lanes.js';
import { resolveMotion } from '../../../components/game/animator/model/motion.js';
import { sheetReference, statesFromClips } from '../../../components/editor/timeline/model/new-states.js';
import { nudged, snappedPlacement } from '../../../components/editor/timeline/model/placement.js';
import { ticksOf } from '../../../components/editor/timeline/model/ruler.js';
import { TimeWindow } from '../../../components/editor/timeline/model/time-window.js';
import { EditorDocument } from '../../../components/runtime.js';
import { holds } from '../../support/property.js';
import { at, clip, enter, exit, sheet, timed } from '../../game/animator/logged.js';

const swing = resolveMotion(clip('swing'), sheet);
const wait = resolveMotion(timed('wait', 2));

function editing(...states) {
  const store = new EditorDocument({ hero: { states } });
  const events = () => store.get('/hero/states/0/events');
  return { store, events, edits: new AnimatorEdits(store, '/hero', sheet) };
}

describe('Placing an event', () => {
  it('snaps to the frame under the pointer, or to one that is just ahead', () => {
    const frames = [-1, 0.3, 0.39, 0.45, 2].map((progress) => snappedPlacement(swing, progress, 0.02).frame);
    expect(frames).to.eql([0, 1, 2, 2, 3]);
    expect(snappedPlacement(wait, 0.4049)).to.eql({ progress: 0.4 });
  });

  it('steps from slot to slot through every frame', () => {
    const places = [{ timing: 'enter' }];
    for (let press = 0; press < 6; press++) places.push(nudged(places.at(-1), swing, 1, false));
    expect(places.map((place) => place.timing ?? place.frame)).to.eql(['enter', 0, 1, 2, 3, 'exit', 'exit']);
    expect(nudged({ progress: 0.3 }, swing, -1, false)).to.eql({ frame: 1 });
    expect(nudged({ frame: 2 }, swing, -1, true)).to.eql({ progress: 0.39 });
    expect(nudged({ progress: 0.15 }, wait, 1, false)).to.eql({ progress: 0.2 });
  });

  it('stores one kind of place, and keeps every other field', () => {
    const { edits, events } = editing(clip('swing', [{ name: 'hit', progress: 0.2, note: 'mine' }]));
    for (const place of [{ frame: 2 }, { timing: 'exit' }, { progress: 0.7 }]) {
      edits.moveEvent(0, 0, place);
      expect(events()).to.eql([{ name: 'hit', note: 'mine', ...place }]);
    }
  });

  it('adds an event after those at the same time, and selects it', () => {
    const { store, edits, events } = editing(clip('swing', [enter('in'), ...at(0.4, 0.9), exit('out')]));
    edits.addEvent(0, { frame: 2 }, 'new');
    expect(events().map(({ name }) => name)).to.eql(['in', '0.4', 'new', '0.9', 'out']);
    expect(store.selection).to.eql(['/hero/states/0/events/2']);
  });

  it('sorts any list stably, and the selection stays on its event', () => {
    const tenths = fc.array(fc.nat(4), { minLength: 1, maxLength: 8 });
    const property = fc.property(tenths, fc.nat(), (times, pick) => {
      const list = times.map((time, id) => ({ name: `e${id}`, progress: time / 10 }));
      const { store, edits, events } = editing(timed('a', 1, list));
      store.select([`/hero/states/0/events/${pick % list.length}`]);
      edits.sortEvents(0);
      expect(events()).to.eql(list.toSorted((a, b) => a.progress - b.progress));
      expect(store.get(store.selection[0])).to.eql(list[pick % list.length]);
    });
    holds(property);
  });

  it('leaves the order alone while the clip is lost', () => {
    const list = [
      { name: 'a', progress: 0.1 },
      { name: 'b', frame: 3 },
    ];
    const { edits, events } = editing(clip('lost', list));
    edits.sortEvents(0);
    expect(events()).to.eql(list);
  });
});

describe('Editing states', () => {
  const linked = () => editing(timed('a', 1, [], { next: 'b' }), timed('b', 1, [], { next: 'b' }));

  it('renames a state with its uses, and refuses a name that is empty or taken', () => {
    const { store, edits } = linked();
    edits.renameState(1, 'rest');
    expect(() => edits.renameState(1, 'a')).to.throw('already named "a"');
    expect(() => edits.renameState(1, ' ')).to.throw('needs a name');
    expect(store.get('/hero/states').map(({ name, next }) => `${name}>${next}`)).to.eql(['a>rest', 'rest>rest']);
  });

  it('deletes a state with the links to it', () => {
    const { store, edits } = linked();
    edits.removeState(1);
    expect(store.get('/hero/states')).to.eql([timed('a', 1)]);
  });

  it('makes a state for each clip that has none, under a free name', () => {
    const made = statesFromClips(sheet, [clip('swing'), timed('back', 1)]);
    expect(made.map(({ name, motion }) => `${name}: ${motion.clip}`)).to.eql(['back 2: back', 'bounce: bounce']);
  });

  it('names the sheet relative to the file', () => {
    const url = 'http://game.test/art/hero/sheet.json?v=2';
    expect(sheetReference(url)).to.equal('sheet.json');
    expect(sheetReference(url, 'http://game.test/data/hero.json')).to.equal('../art/hero/sheet.json');
    expect(sheetReference(url, 'http://game.test/art/level.json')).to.equal('hero/sheet.json');
    expect(sheetReference(url, 'http://other.test/level.json')).to.equal(url);
  });

  it('finds the faults that a schema cannot', () => {
    const events = [{ name: 'hit', frame: 4 }, { name: 'hti' }];
    const states = [clip('swing', events, { next: 'gone' }), clip('lost'), timed('lost', 1)];
    expect(new AnimatorCheck(sheet).issuesOf({ eventNames: ['hit'], states }).map(({ path }) => path)).to.eql([
      '/states/0/next',
      '/states/0/events/0/frame',
      '/states/0/events/1/name',
      '/states/1/motion/clip',
      '/states/2/name',
    ]);
  });
});

describe('The ruler and the preview', () => {
  it('labels frames where they start, and time in round steps', () => {
    expect(ticksOf(swing, 'frames', 400).map(({ progress }) => progress)).to.eql([0, 0.1, 0.4, 0.5]);
    expect(ticksOf(wait, 'seconds', 200).map(({ value }) => value)).to.eql([0, 0.5, 1, 1.5, 2]);
    expect(ticksOf(wait, 'progress', 250).map(({ value }) => value)).to.eql([0, 0.2, 0.4, 0.6, 0.8, 1]);
  });

  it('has the same lanes after any edits as it would have from the start, and keeps those that were not edited', () => {
    const event = fc.record({ name: fc.constantFrom('a', 'b', 'c'), progress: fc.constantFrom(0, 0.5, 0.75) });
    const options = { window: new TimeWindow(0.25, 0.5), places: 50, selected: new Set(), current: undefined };
    const lanesOf = (events, sorter = new LaneSorter()) =>
      sorter.lanesOf({ events, motion: wait, loop: false }, options);
    const property = fc.property(fc.array(event, { minLength: 1 }), fc.nat(), event, (events, pick, edited) => {
      const sorter = new LaneSorter();
      const index = pick % events.length;
      const before = lanesOf(events, sorter);
      const after = lanesOf(events.with(index, edited), sorter);
      expect(after).to.eql(lanesOf(events.with(index, edited)));
      if (edited.name === events[index].name) expect(after.filter((lane) => !before.includes(lane))).to.have.length(1);
    });
    holds(property);
  });

  it('enlarges art by a whole factor, on whole pixels', () => {
    const box = { x: 2, y: 0, width: 10, height: 20 };
    expect(fitCrisply(box, { width: 101, height: 95 }, 4)).to.eql({ scale: 4, x: 23, y: 8 });
  });
});
