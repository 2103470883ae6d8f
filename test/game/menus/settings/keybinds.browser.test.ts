import { expect } from 'chai';
import '../../../../components/elements/input.js';
import '../../../../components/elements/keybinds.js';
import '../../../../components/elements/menu.js';
import { violationsIn } from '../../../contract/axe.js';
import { plugPad, unplugPads } from '../../../support/gamepad.js';
import {
  afterTest,
  control,
  findAll,
  focused,
  mount,
  part,
  record,
  settled,
  textOf,
  until,
} from '../../../support/page.js';
import { keyboard, mouse } from '../../../support/user.js';
import { controls } from './examples.js';
import { otherTab } from './other-tab.js';

const KEY = 'gizmokit/input/keybinds';

/** Ends the five seconds of a wait. They never pass by themselves, however slow the machine is. */
let runOut;

beforeEach(() => {
  const real = setTimeout;
  afterTest(() => (window.setTimeout = real));
  window.setTimeout = (callback, delay) => (delay === 5000 ? void (runOut = callback) : real(callback, delay));
});
afterEach(async () => {
  await unplugPads();
  localStorage.removeItem(KEY);
});

async function open(value = controls) {
  const input = await mount(`<gz-input persist="keybinds" value='${JSON.stringify(value)}'>
    <gz-menu action="pause" heading="Controls"><gz-keybinds></gz-keybinds></gz-menu></gz-input>`);
  const [menu, keybinds] = input.querySelectorAll('*');
  menu.show();
  await settled(input);
  const changed = () => input.inputMap.overrides.actions;
  /** Accepts a slot by the keyboard, and leaves it waiting. */
  const choose = async (name) => {
    control(keybinds, name).focus();
    await keyboard.press('Enter');
  };
  return { input, menu, keybinds, changed, choose };
}

const answersOf = (keybinds) => findAll(part(keybinds, 'question'), 'button').map(textOf);

describe('<gz-keybinds>', () => {
  it('binds the next key, and has it after a reload into a release with other actions', async () => {
    const { input, keybinds, changed, choose } = await open();
    const changes = record(document, 'change');
    await choose('Move up, Keyboard: W');
    expect(textOf(part(keybinds, 'question'))).to.equal('Press a key for Move up');
    await keyboard.press('ArrowUp');
    expect([changed().move[0].up, focused().ariaLabel, changes.length]).to.eql([
      'ArrowUp',
      'Move up, Keyboard: Up arrow',
      1,
    ]);
    input.remove();
    const { move, pause } = controls.actions;
    const next = await open({ actions: { glide: { bindings: ['KeyG'] }, move, pause } });
    expect(control(next.keybinds, 'Move up, Keyboard: Up arrow')).to.exist;
  });

  it('gives up on Escape, on east, and after five seconds, and leaves the menu open', async () => {
    const { menu, keybinds, changed, choose } = await open();
    const pad = await plugPad();
    for (const giveUp of [() => keyboard.press('Escape'), () => pad.tap('east'), () => runOut()]) {
      await choose('Jump, Keyboard: Space');
      expect(keybinds.matches(':state(waiting)')).to.equal(true);
      await giveUp();
      await until(() => !keybinds.matches(':state(waiting)'));
      expect([changed(), menu.open]).to.eql([{}, true]);
    }
  });

  it('offers a swap for a conflict, which Back declines', async () => {
    const { menu, keybinds, changed, choose } = await open();
    await choose('Jump, Keyboard: Space');
    await keyboard.press('x');
    expect(textOf(part(keybinds, 'question'))).to.include('X is already used for Dash.');
    expect(await violationsIn(keybinds)).to.eql([]);
    await keyboard.press('Escape');
    expect([changed(), menu.open, focused().ariaLabel]).to.eql([{}, true, 'Jump, Keyboard: Space']);
    await keyboard.press('Enter', 'x', 'Enter');
    expect(changed()).to.eql({ jump: ['KeyX', 'pad:south'], dash: ['Space'] });
    expect(focused().ariaLabel).to.equal('Jump, Keyboard: X');
  });

  it("offers no swap that would take the pause action's only button", async () => {
    const { keybinds, changed, choose } = await open();
    const pad = await plugPad();
    await choose('Dash, Gamepad: not set');
    await pad.tap('start');
    await keybinds.ready;
    expect(answersOf(keybinds)).to.eql(['Use for both', 'Cancel']);
    await pad.tap('south');
    expect(changed()).to.eql({ dash: ['KeyX', 'pad:start'] });
  });

  it('takes a stick for a vector, four keys for one that has none, and a mouse button', async () => {
    const { keybinds, changed, choose } = await open({ actions: { aim: { type: 'vector' }, pause: {} } });
    const pad = await plugPad();
    await choose('aim, Gamepad: not set');
    await pad.tap('west');
    await pad.tilt('rightStick', 1, 0);
    await choose('aim, Keyboard: not set');
    await keyboard.press('i', 'i', 'k', 'j', 'l');
    await mouse.click(control(keybinds, 'pause, Keyboard: not set'));
    await mouse.click(part(keybinds, 'label'), { button: 'right' });
    expect(changed()).to.eql({
      aim: ['pad:rightStick', { up: 'KeyI', down: 'KeyK', left: 'KeyJ', right: 'KeyL' }],
      pause: ['mouse:right'],
    });
  });

  it('leaves the menu usable, whatever the action that toggles it is bound to', async () => {
    const { input, menu, keybinds, changed } = await open();
    const pad = await plugPad();
    const bindings = ['pad:south', 'pad:down', 'Enter', 'ArrowDown', 'mouse:left'];
    input.inputMap.overrides = { actions: { pause: bindings } };
    await keybinds.ready;
    const reset = part(keybinds, 'button');
    for (const move of [() => pad.tap('down'), () => keyboard.press('ArrowDown')]) {
      await move();
      expect(menu.open, String(move)).to.equal(true);
    }
    for (const accept of [() => pad.tap('south'), () => keyboard.press('Enter'), () => mouse.click(reset)]) {
      input.inputMap.overrides = { actions: { pause: bindings } };
      reset.focus();
      await accept();
      expect([menu.open, changed()], String(accept)).to.eql([true, {}]);
    }
  });

  it('follows another tab, and can take a reset back', async () => {
    const { keybinds, changed } = await open();
    const actions = { dash: ['KeyC'] };
    (await otherTab()).setItem(KEY, JSON.stringify({ format: 'gizmokit/input-overrides', version: 1, actions }));
    await until(() => findAll(keybinds, '[aria-label="Dash, Keyboard: C"]')[0]);
    await mouse.click(control(keybinds, 'Reset controls'));
    expect(changed()).to.eql({});
    await mouse.click(control(keybinds, 'Undo reset'));
    expect(changed()).to.eql(actions);
  });
});
