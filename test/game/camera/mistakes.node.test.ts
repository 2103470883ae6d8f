import { describe, it } from 'node:test';
import { expect } from 'chai';
import {
  brawlerProfile,
  InputMap,
  platformerProfile,
  roomsProfile,
  validateProfile,
} from '../../../components/runtime.js';
import { moveTo, on, onCall, rigOf, rigWith } from './rigs.js';
import { warnings } from './warnings.js';

const viewport = { width: 800, height: 600 };
const tight = { type: 'rect', center: { x: 50, y: 0 }, size: { x: 800, y: 600 } };
const issuesOf = (profile, options) =>
  validateProfile(profile, options).map(({ path, message }) => `${path}: ${message}`);

/** What some work tells the console. */
function warningsOf(work) {
  warnings.resetCalls();
  work();
  return warnings.calls.map((call) => call.arguments[0]);
}

describe('a shake in an area as large as the view', () => {
  it('is seen in each ready-made profile', () => {
    for (const [profile, call] of [
      [platformerProfile, 'shake'],
      [roomsProfile, 'shake'],
      [brawlerProfile, 'hit'],
    ]) {
      const rig = rigOf({ ...profile, area: tight });
      rig.call(call);
      expect(rig.pose.x, profile.name).to.be.above(55);
    }
  });

  it('stays still as it was stored, and is warned of once', () => {
    const units = [onCall('hit', { type: 'shake' })];
    const message = 'The area holds the view still, so this shake is not seen. Turn on ignoreArea';
    for (const area of [
      tight,
      { type: 'circle', center: tight.center, radius: 500 },
      { type: 'rooms', rooms: [tight] },
    ]) {
      const rig = rigOf({ area, units });
      rig.setTarget('player', { x: 0, y: 0 });
      expect(warningsOf(() => [0, 1].forEach(() => rig.call('hit')))).to.eql([
        `Camera profile, /units/0/action: ${message}.`,
      ]);
      expect(rig.pose.x).to.be.closeTo(50, 1e-9);
      expect(issuesOf({ area, units }, { viewport })).to.eql([`/units/0/action/ignoreArea: ${message}`]);
      expect(issuesOf({ area, units }, { viewport: { width: 700, height: 600 } })).to.eql([]);
    }
  });
});

describe('a mistake in a profile gets a message with the remedy:', () => {
  it('a key that is no code', () => {
    const meant = {
      a: 'KeyA',
      W: 'KeyW',
      keyd: 'KeyD',
      7: 'Digit7',
      up: 'ArrowUp',
      ' ': 'Space',
      space: 'Space',
      Shift: 'ShiftLeft',
    };
    for (const [key, code] of Object.entries(meant)) {
      const unit = on({ type: 'keys', left: ['KeyJ', key] }, { type: 'move' });
      const message = `/units/0/input/left/1: There is no key "${key}". Write a KeyboardEvent.code, such as "${code}"`;
      expect(issuesOf({ units: [unit] })).to.eql([message]);
    }
    expect(warningsOf(() => rigWith(on({ type: 'keys', left: ['KeyJ', 'a'] }, { type: 'move' })))).to.eql([
      'Camera profile, /units/0/input/left/1: There is no key "a". Write a KeyboardEvent.code, such as "KeyA".',
    ]);
  });

  it('a negative amplitude', () => {
    const unit = onCall('hit', { type: 'shake', amplitude: -5 });
    expect(issuesOf({ units: [unit] }).join()).to.match(/^\/units\/0\/action\/amplitude: .*0/);
    expect(warningsOf(() => rigWith(unit))).to.eql([
      'Camera profile, /units/0/action/amplitude: Write a number that is not negative.',
    ]);
  });

  it('a sprite sheet, a level or a list of profiles in place of a profile', () => {
    for (const data of [{ frames: {}, meta: {} }, { layers: [], version: '1.10' }, { cameras: [platformerProfile] }]) {
      const message = `It is another kind of file, and not a camera profile: it has "${Object.keys(data)[0]}", and no "units" or "area".`;
      expect(() => rigOf(data)).to.throw(message);
      expect(issuesOf(data).join()).to.include(message);
    }
    expect(rigOf({ name: 'Still' }).profile.name).to.equal('Still');
  });

  it('a curve that does not end at 1', () => {
    const easing = [
      { t: 0, value: 0 },
      { t: 1, value: 0.5 },
    ];
    expect(issuesOf({ units: [onCall('go', moveTo(0, 0, { duration: 1, easing }))] })).to.eql([
      '/units/0/action/easing: Start the curve at (0, 0) and end it at (1, 1), or the camera jumps',
    ]);
  });

  it('an action that the input map lacks', () => {
    const inputMap = new InputMap({ actions: { look: { type: 'vector', bindings: ['pad:rightStick'] } } });
    const units = ['look', 'peek'].map((name) => on({ type: 'action', name }, { type: 'move' }));
    expect(issuesOf({ units }, { inputMap })).to.eql([
      '/units/1/input/name: There is no action "peek". The input map has ["look"].',
    ]);
  });
});
