import { expect } from 'chai';
import { html } from 'lit';
import { Cooldown } from '../../../components/runtime.js';
import '../../../components/elements/action-button.js';
import '../../../components/elements/input.js';
import '../../../components/elements/joystick.js';
import { chromiumOnly } from '../../support/browser.js';
import { mount, part, record, settled, textOf } from '../../support/page.js';
import { centerOf, keyboard, mouse, offset, touch } from '../../support/user.js';
import { controls, step, stepVector } from './controls.js';

async function mountPad(style = '') {
  const input = await mount(
    html`<gz-input .value=${controls} style="width: 400px; padding: 40px; ${style}">
      <gz-joystick action="move"></gz-joystick>
      <gz-action-button action="jump">Jump</gz-action-button>
      <gz-action-button action="dash">Dash</gz-action-button>
    </gz-input>`,
  );
  const [stick, jump, dash] = input.children;
  return { input, map: input.inputMap, stick, jump, dash };
}

/** Firefox moves its mouse by whole pixels. */
function expectTilt(stick, x, y) {
  expect(Math.hypot(stick.value.x - x, stick.value.y - y), JSON.stringify(stick.value)).to.be.below(0.03);
}

chromiumOnly('the DevTools protocol').describe('touch controls under fingers', () => {
  const held = (map) => (map.advance(0), map.actions.map(({ name }) => name).filter((name) => map.held(name)));

  async function pressAll() {
    const pad = await mountPad();
    const buttons = [centerOf(pad.jump), centerOf(pad.dash)];
    await touch.start(pad.stick);
    await touch.start(pad.stick, ...buttons);
    await touch.move(offset(pad.stick, 0, -100), ...buttons);
    expect([held(pad.map), stepVector(pad.map)]).to.eql([
      ['move', 'jump', 'dash'],
      [0, -1],
    ]);
    return pad;
  }

  it('take a stick and two buttons at once, which the game’s own listeners do not hear', async () => {
    const presses = record(
      window,
      ...'pointerdown pointermove pointerup touchstart touchend mousedown click'.split(' '),
    );
    const { map, jump } = await pressAll();
    await touch.end({ ...centerOf(jump), id: 1 });
    expect([held(map), map.device]).to.eql([['move', 'dash'], 'touch']);
    await touch.end();
    expect([held(map), presses]).to.eql([[], []]);
  });

  for (const [name, interrupt] of Object.entries({
    'a cancelled touch': () => touch.cancel(),
    'a screen that turns': () => screen.orientation.dispatchEvent(new Event('change')),
    'a hidden tab': () => document.dispatchEvent(new Event('visibilitychange')),
    'their removal': (input) => input.replaceChildren(),
    'being disabled': (input) => ([...input.children].forEach((each) => (each.disabled = true)), settled(input)),
  })) {
    it(`leave nothing held after ${name}`, async () => {
      const { input, map, stick } = await pressAll();
      await interrupt(input);
      const after = [held(map), stick.value];
      if (name !== 'a cancelled touch') await touch.end();
      expect(after).to.eql([[], { x: 0, y: 0 }]);
    });
  }

  it('show with `touch-only` from a touch until a key', async () => {
    const { input, stick } = await mountPad();
    stick.touchOnly = true;
    await keyboard.press('q');
    expect(stick.checkVisibility()).to.equal(false);
    await touch.tap(offset(input, 200, 0));
    expect(stick.checkVisibility()).to.equal(true);
    await keyboard.press('q');
    expect(stick.checkVisibility()).to.equal(false);
  });
});

describe('<gz-joystick>', () => {
  it('keeps its size and its reach in a scaled HUD', async () => {
    const { stick, jump } = await mountPad('--gz-hud-scale: 3; scale: 3; transform-origin: 0 0');
    const widths = [stick, part(stick, 'ring'), jump].map((each) => Math.round(each.getBoundingClientRect().width));
    expect(widths).to.eql([128, 128, 76]);
    const events = record(stick, 'input', 'change');
    await mouse.hold(stick, offset(stick, 32, 0));
    expectTilt(stick, 0.5, 0);
    await mouse.up();
    expect(events.map(({ type }) => type).join(' ')).to.match(/^(input )+change$/);
  });

  it('turns with a game that CSS has turned', async () => {
    const { stick } = await mountPad('rotate: 90deg; height: 400px');
    await mouse.hold(stick, offset(stick, 0, 64));
    expectTilt(stick, 1, 0);
  });

  it('starts under the pointer when it floats', async () => {
    const { stick } = await mountPad();
    await Object.assign(stick, { mode: 'floating' }).ready;
    const start = offset(stick, 60, 60);
    await mouse.hold(start, offset(start, 0, -32));
    expectTilt(stick, 0, -0.5);
    expect(centerOf(part(stick, 'ring')).x).to.be.closeTo(start.x, 1);
  });

  it('follows the arrows while it has the focus', async () => {
    const { stick, map } = await mountPad();
    part(stick, 'base').focus();
    await keyboard.down('ArrowLeft');
    expect(stepVector(map)).to.eql([-1, 0]);
    await keyboard.up('ArrowLeft');
    expect(stepVector(map)).to.eql([0, 0]);
  });

  it('says so when its action is a button', async () => {
    const { stick } = await mountPad();
    await Object.assign(stick, { action: 'jump' }).ready;
    expect(textOf(part(stick, 'error'))).to.equal('action: "jump" is a button action. Name a vector action.');
  });
});

describe('<gz-action-button>', () => {
  it('looks pressed under a key, with no step of the game', async () => {
    const { jump, dash } = await mountPad();
    await keyboard.down(' ');
    const looks = [jump, dash].map((each) => each.matches(':state(pressed)'));
    await keyboard.up(' ');
    expect([...looks, jump.matches(':state(pressed)')]).to.eql([true, false, false]);
  });

  it('is pressed once by a click, by Space with the focus, and by a screen reader', async () => {
    const { map, dash } = await mountPad();
    const events = record(dash, 'gz-press', 'gz-release');
    const base = part(dash, 'base');
    for (const press of [() => mouse.click(dash), () => (base.focus(), keyboard.press(' ')), () => base.click()]) {
      await press();
      expect([step(map, 'dash'), map.pressed('jump')]).to.eql(['pressed released', false]);
      expect(events.splice(0).map(({ type }) => type)).to.eql(['gz-press', 'gz-release']);
    }
  });

  it('leaves Space to the game after a click', async () => {
    const { map, dash } = await mountPad();
    await mouse.click(dash);
    map.advance(0);
    await keyboard.press(' ');
    expect([step(map, 'jump'), map.pressed('dash')]).to.eql(['pressed released', false]);
  });

  it('shows the seconds, the charges and the sweep of a cooldown', async () => {
    const { dash } = await mountPad();
    const cooldown = (dash.cooldown = new Cooldown({ duration: 2, charges: 2 }));
    const after = async (seconds) => {
      cooldown.advance(seconds);
      await dash.ready;
      const sweep = part(dash, 'sweep');
      const degrees = sweep && /(\d+)deg/.exec(getComputedStyle(sweep).backgroundImage)[1];
      return [part(dash, 'charges').textContent, part(dash, 'seconds')?.textContent, degrees];
    };
    await dash.ready;
    cooldown.use();
    cooldown.use();
    expect(await after(0.5)).to.eql(['0', '2', '90']);
    expect(await after(1)).to.eql(['0', '0.5', '270']);
    expect(await after(1.5)).to.eql(['1', undefined, '180']);
    expect(await after(1)).to.eql(['2', undefined, undefined]);
  });
});
