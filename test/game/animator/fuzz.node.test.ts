import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { AnimatorEdits } from '../../../components/editor/timeline/model/animator-edits.js';
import { copiedText, pasted, readCopiedText } from '../../../components/editor/timeline/model/clipboard.js';
import { movedTogether, nudgedEnd, stretched } from '../../../components/editor/timeline/model/event-changes.js';
import { rankedNames } from '../../../components/editor/timeline/model/event-names.js';
import { AnimatorCheck } from '../../../components/editor/timeline/model/issues.js';
import { LaneSorter } from '../../../components/editor/timeline/model/lanes.js';
import { MAX_CHILDREN, nameOf, resolveMotion } from '../../../components/game/animator/model/motion.js';
import { filledMotion } from '../../../components/editor/timeline/model/new-states.js';
import { nudged, placementOf } from '../../../components/editor/timeline/model/placement.js';
import { PreviewPlayer } from '../../../components/editor/timeline/model/preview-player.js';
import { PreviewCamera } from '../../../components/editor/timeline/model/preview-picture.js';
import { ticksOf, unitsOf } from '../../../components/editor/timeline/model/ruler.js';
import { effectFrame } from '../../../components/editor/timeline/model/visible-payloads.js';
import { TimeWindow } from '../../../components/editor/timeline/model/time-window.js';
import { animatorSchema } from '../../../components/formats/animator.js';
import { isObject } from '../../../components/core/model/json.js';
import { Animator, EditorDocument, particlesAt, readSpriteSheet } from '../../../components/runtime.js';
import { assertClear, garbled, mutated, resultOrClearError } from '../../support/fuzz.js';
import { holdsAndAccepts } from '../../stage/acceptance.js';
import { assertFinite } from './finite.js';
import { at, clip, playing, sheet, timed } from './logged.js';
import { asepriteJson } from './sheets.js';

const text = readFileSync(new URL('../../stored/animator-1.json', import.meta.url), 'utf8');
const stored = JSON.parse(text);

/** The whole file, and each state alone, so that more changes fall on the one that plays. */
const files = mutated(stored, ...stored.states.map((state) => ({ states: [{ ...state, next: state.name }] })));

const sizes = [0, 5e-324, 1e-300, 1e-12, 1e-9, 1e-3, 0.3, 1, 7, 1e9, 1e300, 1.7e308];
const size = fc.constantFrom(...sizes);
const signed = fc.constantFrom(...sizes, ...sizes.map((each) => -each));
const call = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(fc.constant('advance'), size) },
  fc.tuple(fc.constantFrom('speed', 'seek'), signed),
  fc.tuple(fc.constant('setParameter'), fc.constantFrom('speed', 'x', 'y'), signed),
);
const calls = fc.array(call, { minLength: 2, maxLength: 5 });

/**
 * Plays each state, and returns whether any could be entered. Whatever is thrown, the playhead and the weights stay
 * valid, and each range that began ends.
 */
function play(data, steps = [['advance', 0.7]]) {
  const animator = resultOrClearError(() => new Animator(data, { sheet }));
  if (!animator) return false;
  let open = 0;
  let hasPlayed = false;
  animator.on('*', ({ phase, progress, lap }) => {
    assert.ok(progress >= 0 && progress <= 1 && Number.isInteger(lap));
    open += { begin: 1, end: -1 }[phase] ?? 0;
  });
  for (const name of Array.isArray(data.states) ? data.states.map(nameOf) : []) {
    for (const [method, ...values] of [['play', name], ...steps]) {
      resultOrClearError(() => (method === 'speed' ? (animator.speed = values[0]) : animator[method](...values)));
      const { progress, weights, sheetFrame } = animator;
      hasPlayed ||= animator.state !== null;
      assert.ok(progress >= 0 && progress <= 1 && (sheetFrame === null || sheet.frames[sheetFrame]));
      if (weights.length > 0) assert.ok(Math.abs(weights.reduce((a, b) => a + b) - 1) < 1e-9);
    }
  }
  animator.stop();
  assert.equal(open, 0);
  return hasPlayed;
}

/** Works out all that a timeline draws of a state. */
function show(player) {
  const { layout, motion, duration, animator } = player;
  const window = new TimeWindow(0.25, 0.5);
  const options = { window, places: 50, selected: new Set([0]), current: 0 };
  const ranks = rankedNames(animator.data);
  for (const { name } of new LaneSorter().lanesOf(layout, options)) assert.ok(ranks.has(name));
  const measured = { ...motion, duration };
  for (const unit of unitsOf(measured)) assertFinite(ticksOf(measured, unit, 400, window));
  for (const visible of new PreviewCamera().pictureOf(player, { width: 200, height: 200 }, 10).payloads ?? []) {
    assert.ok(particlesAt(visible.payload, visible.age).length <= 500);
    assert.ok(sheet.frames[effectFrame(visible, sheet) ?? 0]);
  }
}

/** Copies a state's events into itself and into two other motions, and moves and stretches them. */
function change(edits, { index, state, layout, motion }) {
  const events = layout.events.filter(isObject);
  for (const target of [resolveMotion(clip('bounce'), sheet), resolveMotion(timed('a', 1))]) {
    assert.equal(pasted({ events, motion }, target).length, events.length);
  }
  if (events.length > 0) {
    const from = placementOf(events[0], motion);
    const moved = movedTogether(events, motion, from, nudged(from, motion, 1, false));
    edits.addEvents(index, pasted({ events: moved, motion }, motion, { progress: 0.5 }));
    edits.addEvents(index, [stretched(events[0], motion, nudgedEnd(events[0], motion, 1, false), true)]);
    edits.renameEvents(nameOf(events[0]), 'renamed');
  }
  edits.addEvent(index, { progress: 0.5 });
  edits.retime(index, '/motion', filledMotion({ type: 'blend1d', parameter: 'x' }, state.motion, sheet));
}

/** A document holds only JSON, so none of the edits may be refused. Returns whether it had a state to edit. */
function edit(file) {
  const data = JSON.parse(JSON.stringify(file ?? null));
  const store = resultOrClearError(() => new EditorDocument(data));
  const animator = resultOrClearError(() => new Animator(data, { sheet }));
  if (!store || !animator) return false;
  for (const { message } of new AnimatorCheck(sheet).issuesOf(data)) assertClear(message);
  const player = new PreviewPlayer(animator);
  const edits = new AnimatorEdits(store, '', sheet);
  player.connect();
  const hasStates = player.states.some(isObject);
  for (const index of player.states.keys()) {
    player.select(index);
    player.step(1);
    player.play();
    player.advance(0.25);
    show(player);
    if (player.state) change(edits, player);
  }
  edits.removeState(edits.addState());
  player.load(store.value, sheet);
  show(player);
  while (store.canUndo) store.undo();
  assert.deepEqual(store.value, data);
  return hasStates;
}

describe('An animator file plays, or gives a clear error,', () => {
  it('whatever is changed in it', () => holdsAndAccepts(0.3, [files, calls], play, 150));

  it('whatever is typed over its text', () => {
    const playText = (typed) => play(resultOrClearError(() => EditorDocument.fromText(typed))?.value);
    holdsAndAccepts(0.05, [garbled(text)], playText, 200);
  });

  it('in chains of states of any duration and speed', () => {
    const place = fc.constantFrom(0, 1e-9, 0.5, 1 - 1e-9, 1);
    const event = fc.record({ name: fc.constant('e'), progress: place, endProgress: fc.option(place) });
    const state = fc.record({
      motion: fc.record({ type: fc.constant('timed'), duration: size }),
      events: fc.array(event, { maxLength: 2 }),
      speed: signed,
      loop: fc.boolean(),
      next: fc.constantFrom('0', '1', '2'),
    });
    const chains = fc
      .array(state, { minLength: 1, maxLength: 3 })
      .map((states) => ({ states: states.map((each, index) => ({ name: `${index}`, ...each })) }));
    holdsAndAccepts(1, [chains, calls], play, 100);
  });

  it('in blends of any size', () => {
    const child = fc.record({ clip: fc.constantFrom('swing', 'bounce'), at: fc.record({ x: signed, y: signed }) });
    const blends = fc
      .array(child, { minLength: 1, maxLength: 4 })
      .map((children) => ({ states: [{ name: 'a', motion: { type: 'blend2d', parameters: ['x', 'y'], children } }] }));
    holdsAndAccepts(1, [blends, calls], play, 300);
  });
});

describe("The timeline's models", () => {
  it('show, paste into and edit any file, and undo it all', () => holdsAndAccepts(0.5, [files], edit, 150));

  it('paste any text from the clipboard, or give a clear error', () => {
    const motion = resolveMotion(clip('swing'), sheet);
    const copies = stored.states.map(({ events = [] }) => JSON.parse(copiedText({ events, motion })));
    const paste = (json) => {
      const copied = resultOrClearError(() => readCopiedText(JSON.stringify(json ?? null), motion));
      if (!copied) return false;
      const store = new EditorDocument({ states: [timed('a', 1)] });
      const events = pasted(copied, resolveMotion(timed('a', 1)));
      new AnimatorEdits(store, '', sheet).addEvents(0, events);
      assert.equal(store.value.states[0].events.length, copied.events.length);
      return true;
    };
    holdsAndAccepts(0.15, [mutated(...copies)], paste, 200);
  });

  it('measure a motion of no or of endless length in progress alone', () => {
    for (const duration of [5e-324, 1e308]) expect(unitsOf(resolveMotion(timed('a', duration)))).to.eql(['progress']);
  });
});

describe('An animator', () => {
  it('goes on in time after a speed that is all but 0', () => {
    const { animator, advance } = playing(timed('a', 1, at(1e-9, 0.5), { loop: true }));
    animator.speed = 5e-324;
    expect(advance(1)).to.equal('1e-9');
    animator.speed = 1;
    expect(advance(0.75)).to.equal('0.5');
  });

  it('names a motion type that is an object', () => {
    expect(() => playing({ name: 'a', motion: { type: { toString: 1 } } })).to.throw('type an object is unknown');
  });

  it('blends as many children as the schema allows, and no more', () => {
    const blend = (length) => {
      const children = Array.from({ length }, (_, place) => ({ clip: 'swing', at: place }));
      return { name: 'a', motion: { type: 'blend1d', parameter: 'x', children } };
    };
    const issuesOf = (state) => new EditorDocument({ states: [state] }, { schema: animatorSchema }).issues.length;
    expect(playing(blend(MAX_CHILDREN)).animator.weights).to.have.length(100);
    expect(() => playing(blend(101))).to.throw('A blend needs 1 to 100 children.');
    expect([issuesOf(blend(100)), issuesOf(blend(101))]).to.eql([0, 1]);
  });

  it('shares the longest clip among 2,000 states', () => {
    const long = readSpriteSheet(asepriteJson([10, 10], [{ name: 'long', from: 0, to: 1, repeat: '50000' }]));
    const states = Array.from({ length: 2000 }, (_, index) => clip('long', [], { name: `${index}` }));
    const animator = new Animator({ states }, { sheet: long });
    animator.play('1999');
    animator.advance(0.015);
    expect(animator.sheetFrame).to.equal(1);
  });
});
