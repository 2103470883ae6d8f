import { expect } from 'chai';
import { html } from 'lit';
import '../../../components/elements/input.js';
import '../../../components/elements/prompt.js';
import { listenToControls } from '../../../components/game/input/devices/controls.js';
import { nextControl } from '../../../components/game/input/devices/next-control.js';
import { PAD_BUTTON_NAMES, PAD_IDS, plugPad, unplugPads } from '../../support/gamepad.js';
import { afterTest, find, mount, part, record, settled, textOf, until, urlOf } from '../../support/page.js';
import { frameAskersOver } from '../../support/time.js';
import { keyboard, mouse } from '../../support/user.js';
import { controls, step, stepVector } from './controls.js';

afterEach(unplugPads);

const mountInput = (content = html``) => mount(html`<gz-input .value=${controls}>${content}</gz-input>`);

function listen(hear, map) {
  afterTest(listenToControls(hear, () => map).stop);
}

describe('<gz-input> and its data', () => {
  it('keeps one map while its file loads, and reads as released until then', async () => {
    const input = Object.assign(document.createElement('gz-input'), { src: urlOf(controls) });
    const { inputMap } = input;
    expect(step(inputMap, 'jump')).to.equal('');
    (await mount('<div></div>')).append(input);
    await input.ready;
    expect([input.inputMap === inputMap, inputMap.actionsOf('Space')]).to.eql([true, ['jump']]);
  });

  it('reads an inline script with comments, and keeps it when a later map is misspelt', async () => {
    const input = await mount(`<gz-input><script type="application/json">
      { "actions": { /* up we go */ "jump": { "bindings": ["Space"] } } }</script></gz-input>`);
    const errors = record(document, 'gz-error');
    await Object.assign(input, { value: { actions: { jump: { bindings: ['space'] } } } }).ready;
    expect(errors.map(({ message }) => message)).to.eql([textOf(part(input, 'error'))]);
    expect(errors[0].message).to.match(/^value: \/actions\/jump: There is no control "space"/);
    expect(input.inputMap.actionsOf('Space')).to.eql(['jump']);
  });
});

describe('<gz-input> with a keyboard and a mouse', () => {
  it('feeds keys, and cancels only bound ones, after the game’s own listeners', async () => {
    const { inputMap } = await mountInput();
    const keys = record(window, 'keydown');
    let wasCancelled;
    addEventListener('keydown', (event) => (wasCancelled = event.defaultPrevented), { once: true });
    await keyboard.press(' ', 'q', 'Alt+w');
    expect([step(inputMap, 'jump'), inputMap.pressed('move'), wasCancelled]).to.eql(['pressed released', false, false]);
    expect(keys.map((event) => event.defaultPrevented)).to.eql([true, false, false, false]);
  });

  it('leaves a key in a text box alone, but hears its release there', async () => {
    const input = await mountInput(html`<input aria-label="Name" />`);
    await keyboard.down('d');
    expect(stepVector(input.inputMap)).to.eql([1, 0]);
    input.firstElementChild.focus();
    await keyboard.up('d');
    await keyboard.press('w', ' ');
    expect([step(input.inputMap, 'jump'), stepVector(input.inputMap)]).to.eql(['', [0, 0]]);
    expect(input.firstElementChild.value).to.equal('w ');
  });

  it('leaves Space to a button reached by keyboard, and takes it from one that was clicked', async () => {
    const input = await mountInput(html`<button>Start</button>`);
    const clicks = record(input, 'click');
    input.firstElementChild.focus();
    await keyboard.press(' ');
    expect([step(input.inputMap, 'jump'), clicks.length]).to.eql(['', 1]);
    await mouse.click(input.firstElementChild);
    await keyboard.press(' ');
    expect([step(input.inputMap, 'jump'), clicks.length]).to.eql(['pressed released', 2]);
  });

  it('feeds a second mouse button, with no context menu, and takes the focus back on the canvas', async () => {
    const input = await mountInput(
      html`<input aria-label="Name" /><canvas @mousedown=${(event) => event.preventDefault()}></canvas>`,
    );
    const menus = record(window, 'contextmenu');
    input.firstElementChild.focus();
    await mouse.move(input.lastElementChild);
    await mouse.down('left');
    await mouse.down('right');
    expect([step(input.inputMap, 'dash'), document.activeElement.localName]).to.eql(['pressed held', 'body']);
    await mouse.up('right');
    await mouse.up('left');
    expect([step(input.inputMap, 'dash'), menus.every((event) => event.defaultPrevented)]).to.eql(['released', true]);
  });

  for (const [name, interrupt] of Object.entries({
    'a lost focus': () => dispatchEvent(new Event('blur')),
    'a hidden tab': () => {
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      delete document.hidden;
    },
    'its removal': (input) => input.remove(),
  })) {
    it(`releases keys and pads on ${name}`, async () => {
      const input = await mountInput();
      const pad = await plugPad();
      await keyboard.down(' ');
      afterTest(() => keyboard.up(' '));
      await pad.tilt('leftStick', 0.4, 0);
      expect([step(input.inputMap, 'jump'), stepVector(input.inputMap)]).to.eql(['pressed held', [0.25, 0]]);
      interrupt(input);
      await pad.press('north');
      expect([step(input.inputMap, 'jump'), stepVector(input.inputMap)]).to.eql(['released', [0, 0]]);
    });
  }
});

describe('<gz-input> with gamepads', () => {
  it('reads the buttons in the standard order', async () => {
    const heard = [];
    listen(({ control, down, repeat }) => down && !repeat && heard.push(control));
    const pad = await plugPad();
    for (const name of PAD_BUTTON_NAMES) await pad.press(name);
    expect(heard).to.eql(PAD_BUTTON_NAMES.map((name) => `pad:${name}`));
  });

  it('holds until every pad has let go or is unplugged, and then stops polling', async () => {
    const { inputMap } = await mountInput();
    const [first, second] = [await plugPad(), await plugPad()];
    await Promise.all([first.press('south'), second.press('south')]);
    await first.unplug();
    expect(step(inputMap, 'jump')).to.equal('pressed held');
    await second.unplug();
    expect([step(inputMap, 'jump'), await frameAskersOver(2)]).to.eql(['released', []]);
  });

  it('keeps two players apart, on pads and on one keyboard', async () => {
    const own = { actions: { jump: { bindings: ['Space', 'KeyK', 'pad:south'] } } };
    const page = await mount(
      html`<div>
        <gz-input player="1" .value=${controls}></gz-input><gz-input player="2" .value=${own}></gz-input>
      </div>`,
    );
    const jumps = () => [...page.children].map(({ inputMap }) => step(inputMap, 'jump') !== '');
    const [first, second] = [await plugPad(), await plugPad()];
    await first.tap('south');
    expect(jumps()).to.eql([true, false]);
    await first.unplug();
    await second.tap('south');
    expect(jumps()).to.eql([false, true]);
    await keyboard.press(' ');
    expect(jumps()).to.eql([true, false]);
    await keyboard.press('k');
    expect(jumps()).to.eql([false, true]);
  });

  it('takes a pad with no standard mapping, whose triggers are axes', async () => {
    const aim = { type: 'vector', bindings: ['pad:rightStick'] };
    const { inputMap } = await mount(html`<gz-input .value=${{ actions: { ...controls.actions, aim } }}></gz-input>`);
    const pad = await plugPad({ mapping: '', buttons: 2, axes: [0, 0, -1] });
    await pad.press('south');
    expect([step(inputMap, 'jump'), stepVector(inputMap, 'aim')]).to.eql(['pressed held', [0, 0]]);
  });
});

describe('hearing the controls', () => {
  it('gives one event for a press, and neither the opening nor the closing press reaches the game', async () => {
    const { inputMap } = await mountInput();
    listen(({ down, actions }) => down && actions.length > 0 && (inputMap.blocked = !inputMap.blocked), inputMap);
    await keyboard.press('Escape');
    expect([inputMap.blocked, step(inputMap, 'pause')]).to.eql([true, '']);
    await (await plugPad()).press('south');
    expect([inputMap.blocked, step(inputMap, 'jump')]).to.eql([false, '']);
    inputMap.set('Escape', 1);
    expect(inputMap.blocked).to.equal(true);
  });

  it('turns the left stick into directions that repeat, with no <gz-input>', async () => {
    const heard = [];
    listen(({ down, direction, repeat }) => heard.push(repeat ? 'again' : down ? direction : 'off'));
    const pad = await plugPad();
    await pad.tilt('leftStick', 0.6, 0);
    await pad.tilt('leftStick', 0.4, 0.45);
    await until(() => heard.includes('again'));
    await pad.tilt('leftStick', 0, -1);
    await pad.tilt('leftStick', 0, 0);
    expect(heard.filter((each) => each !== 'again')).to.eql(['right', 'up', 'off']);
  });

  it('waits for the next control of a device, which nothing else hears', async () => {
    const input = await mountInput(html`<button>Bind</button>`);
    const heard = record(input, 'click');
    listen((event) => heard.push(event));
    const pad = await plugPad();
    input.firstElementChild.focus();
    const answers = [];
    for (const [options, act] of [
      [{}, () => keyboard.press(' ')],
      [{ device: 'gamepad' }, () => keyboard.press('Enter').then(() => pad.tap('south'))],
      [{}, () => mouse.click(input.firstElementChild)],
      [{}, () => keyboard.press('Escape')],
    ]) {
      answers.push((await Promise.all([nextControl(options), act()]))[0]);
    }
    expect(answers).to.eql(['Space', 'pad:south', 'mouse:left', undefined]);
    expect([heard, step(input.inputMap, 'jump')]).to.eql([[], '']);
  });
});

describe('<gz-input persist>', () => {
  const KEY = 'gizmokit/input/test';
  const open = () => mount(html`<gz-input persist="test" .value=${controls}></gz-input>`);
  const stored = () => JSON.parse(localStorage.getItem(KEY)).actions;
  const store = (actions, storage = localStorage) =>
    storage.setItem(KEY, JSON.stringify({ format: 'gizmokit/input-overrides', version: 1, actions }));
  afterEach(() => [KEY, `${KEY}/unreadable`].forEach((key) => localStorage.removeItem(key)));

  it('restores a rebind, and keeps that of an action which this release lacks', async () => {
    store({ swim: ['KeyF'] });
    (await open()).inputMap.rebind('pause', 0, 'KeyP');
    expect((await open()).inputMap.actionsOf('KeyP')).to.eql(['pause']);
    expect(stored()).to.eql({ swim: ['KeyF'], pause: ['KeyP', 'pad:start'] });
  });

  it('follows another tab, and does not undo a change that it has not heard of yet', async () => {
    const { inputMap } = await open();
    const otherTab = (await mount('<iframe title="Tab"></iframe>')).contentWindow;
    store({ jump: ['KeyJ'] }, otherTab.localStorage);
    await until(() => inputMap.actionsOf('KeyJ').length > 0);
    store({ jump: ['KeyK'] });
    inputMap.rebind('pause', 1, null);
    expect([stored(), inputMap.actionsOf('KeyK')]).to.eql([{ jump: ['KeyK'], pause: ['Escape'] }, ['jump']]);
  });

  for (const text of ['{"act', 'null', '{"version":2,"actions":{}}']) {
    it(`keeps the defaults for ${text}, and puts it aside at the next rebind`, async () => {
      localStorage.setItem(KEY, text);
      const input = await open();
      expect(textOf(part(input, 'error'))).to.include('could not be read');
      await keyboard.press(' ');
      expect([step(input.inputMap, 'jump'), localStorage.getItem(KEY)]).to.eql(['pressed released', text]);
      input.inputMap.rebind('jump', 1, null);
      await input.ready;
      expect([stored(), localStorage.getItem(`${KEY}/unreadable`)]).to.eql([{ jump: ['Space'] }, text]);
      expect(part(input, 'error')).to.equal(undefined);
    });
  }

  it('does not carry one key’s controls over to the next', async () => {
    const input = await open();
    input.inputMap.rebind('jump', 1, null);
    await Object.assign(input, { persist: 'other' }).ready;
    expect([input.inputMap.overrides.actions, stored()]).to.eql([{}, { jump: ['Space'] }]);
  });
});

describe('<gz-prompt>', () => {
  it('names the control of the device in use, and follows a rebind', async () => {
    const input = await mountInput(html`<gz-prompt action="jump">Jump</gz-prompt>`);
    const shown = async () => (await settled(input), find(input, '[role=img]').getAttribute('aria-label'));
    expect(await shown()).to.equal('Space');
    const names = [];
    for (const id of Object.values(PAD_IDS)) {
      await (await plugPad({ id })).tap('south');
      names.push(await shown());
    }
    expect(names).to.eql(['A button', 'Cross button', 'B button']);
    input.inputMap.rebind('jump', 0, 'ArrowUp');
    await keyboard.press('q');
    expect(await shown()).to.equal('Up arrow');
  });

  it('names the known actions for one that is misspelt, once', async () => {
    const errors = record(document, 'gz-error');
    const input = await mountInput(html`<gz-prompt action="jmup"></gz-prompt>`);
    await keyboard.press(' ');
    expect(errors.map(({ message }) => message)).to.eql([textOf(part(input.firstElementChild, 'error'))]);
    expect(errors[0].message).to.match(/^action: There is no action "jmup".*"jump"/);
  });
});
