import { expect } from 'chai';
import '../../../components/index.js';
import { chromiumOnly } from '../../support/browser.js';
import { findAll, part, record, textOf, until } from '../../support/page.js';
import { keyboard, mouse, touch } from '../../support/user.js';
import { expectFocus, screen } from './player.js';

const OPTIONS =
  '<option>easy</option><option value="2" selected>Normal</option><option disabled>locked</option><option>hard</option>';

const types = (events) => events.map(({ type }) => type).join(' ');

function along(slider, share) {
  const { left, width, top, height } = part(slider, 'track').getBoundingClientRect();
  return { x: left + width * share, y: top + height / 2 };
}

for (const [where, wrap] of [
  ['alone', (markup) => markup],
  ['in a menu', (markup) => `<gz-menu id="menu" open>${markup}</gz-menu>`],
]) {
  describe(`the controls, ${where}`, () => {
    it('a toggle flips by accept and by a click, and is set by left and right', async () => {
      const { toggle } = await screen(wrap('<gz-toggle id="toggle">Hints</gz-toggle>'));
      const events = record(toggle, 'input', 'change');
      const seen = [];
      toggle.focus();
      for (const key of [' ', 'Enter', 'ArrowLeft', 'ArrowRight', 'ArrowRight']) {
        await keyboard.press(key);
        seen.push(toggle.checked);
      }
      await mouse.click(toggle);
      expect([...seen, toggle.checked]).to.eql([true, false, false, true, true, false]);
      toggle.checked = true;
      await toggle.ready;
      expect(types(events)).to.equal('input change input change input change input change');
    });

    it('a slider steps by key, drags, and takes back a drag on Escape', async () => {
      const { slider, menu } = await screen(
        wrap('<gz-slider id="slider" label="Music" max="1" step="0.1" value="0.2"></gz-slider>'),
      );
      const events = record(slider, 'change');
      slider.focus();
      await keyboard.press('ArrowRight');
      expect(slider.value).to.equal(0.3);
      await mouse.drag(along(slider, 0.1), along(slider, 0.8));
      expect(slider.value).to.equal(0.8);
      await mouse.hold(along(slider, 0.8), along(slider, 0.4));
      expect(slider.value).to.equal(0.4);
      await keyboard.press('Escape');
      await mouse.up();
      expect([slider.value, events.length, menu?.open ?? true]).to.eql([0.8, 2, true]);
      await keyboard.press('End');
      expect(textOf(part(slider, 'value'))).to.equal('1');
    });

    it('a stepper skips what is disabled, and goes round', async () => {
      const { stepper } = await screen(wrap(`<gz-stepper id="stepper" label="Mode">${OPTIONS}</gz-stepper>`));
      const seen = [stepper.value];
      stepper.addEventListener('change', () => seen.push(stepper.value));
      stepper.focus();
      await keyboard.press('ArrowRight', 'Enter', 'ArrowLeft');
      await mouse.click(part(stepper, 'previous'));
      expect(seen).to.eql(['2', 'hard', 'easy', 'hard', '2']);
      stepper.children[1].textContent = '<b>Usual</b>';
      await until(() => textOf(part(stepper, 'value')) === '<b>Usual</b>');
    });

    it('tabs turn by key and by click, and the focus follows into the page', async () => {
      const { tabs, a, b } = await screen(
        wrap(
          '<gz-tabs id="tabs"><gz-toggle id="a" data-tab="A"></gz-toggle><gz-toggle id="b" data-tab="B"></gz-toggle></gz-tabs>',
        ),
      );
      const events = record(tabs, 'gz-tab');
      a.focus();
      await keyboard.press('PageDown');
      expectFocus('b');
      expect([a.checkVisibility(), b.checkVisibility()]).to.eql([false, true]);
      await mouse.click(findAll(tabs, '[role=tab]')[0]);
      await keyboard.press('ArrowLeft');
      expect(events.map(({ index }) => index)).to.eql([1, 0, 1]);
    });
  });
}

describe('the controls', () => {
  it('turn the tabs from a button outside them', async () => {
    const { tabs } = await screen(`<gz-menu open><gz-tabs id="tabs"><p data-tab="A"></p><p data-tab="B"></p></gz-tabs>
      <gz-button id="done" slot="footer" autofocus>Done</gz-button></gz-menu>`);
    await keyboard.press('PageUp');
    expect(tabs.selected).to.equal(1);
    expectFocus('done');
  });

  it('are mirrored in a right-to-left language, also under a scaled ancestor', async () => {
    const { slider } = await screen(
      '<div dir="rtl" style="scale: 0.5"><gz-slider id="slider" max="10" value="5"></gz-slider></div>',
    );
    await mouse.click(along(slider, 0.2));
    await keyboard.press('ArrowLeft');
    expect(slider.value).to.equal(9);
  });

  chromiumOnly('the DevTools protocol').it('take a finger', async () => {
    const { slider } = await screen('<gz-slider id="slider" max="10"></gz-slider>');
    await touch.tap(along(slider, 0.3));
    expect(slider.value).to.equal(3);
    await touch.start(along(slider, 0.3));
    await touch.move(along(slider, 0.7));
    await until(() => slider.value === 7);
    await touch.cancel();
    await until(() => slider.value === 3);
  });

  it('take part in a form', async () => {
    const { form, toggle, slider, stepper, reset, name, set } = await screen(`<form id="form"><fieldset id="set">
      <gz-toggle id="toggle" name="hints" checked></gz-toggle><gz-slider id="slider" name="music" value="30"></gz-slider>
      <gz-stepper id="stepper" name="mode">${OPTIONS}</gz-stepper></fieldset><input id="name"><input>
      <gz-button id="reset" type="reset">Reset</gz-button><gz-button type="submit" name="do" value="save">Save</gz-button></form>`);
    const data = () => Object.fromEntries(new FormData(form));
    Object.assign(toggle, { checked: false });
    Object.assign(slider, { value: 500 });
    Object.assign(stepper, { value: 'hard' });
    expect(data()).to.eql({ music: '100', mode: 'hard' });
    await mouse.click(reset);
    const sent = [];
    form.addEventListener('submit', (event) => sent.push(data()) && event.preventDefault());
    await keyboard.fill(name, 'Ada');
    expect(sent).to.eql([{ hints: 'on', music: '30', mode: '2', do: 'save' }]);
    set.disabled = true;
    await mouse.click(along(slider, 0.9));
    await mouse.click(toggle);
    await mouse.click(part(stepper, 'next'));
    expect([data(), slider.value, toggle.checked, stepper.value]).to.eql([{}, 30, true, '2']);
  });

  it('keep the menu open when a listener cancels the click, or the form is not valid', async () => {
    const { menu, cancel, save } = await screen(`<gz-menu id="menu" open><form><input required>
      <gz-button id="save" type="submit" closes>Save</gz-button><gz-button id="cancel" closes>Cancel</gz-button></form></gz-menu>`);
    cancel.addEventListener('click', (event) => event.preventDefault());
    await mouse.click(cancel);
    cancel.click();
    save.click();
    expect(menu.open).to.equal(true);
  });

  it('a slider takes its value and its bounds in any order, and names what is wrong', async () => {
    const { slider } = await screen('<gz-slider id="slider" value="150" min="120" max="200"></gz-slider>');
    expect([slider.value, slider.min]).to.eql([150, 120]);
    for (const [name, bad, good, cause] of [
      ['value', '1,5', '150', '"value" must be a number such as 0.5, but is "1,5"'],
      ['max', '10', '200', 'above the "max" of 10'],
      ['step', '-1', '1', '"step" is -1'],
    ]) {
      slider.setAttribute(name, bad);
      await slider.ready;
      expect(textOf(part(slider, 'error'))).to.contain(cause);
      expect(slider.value).to.equal(150);
      slider.setAttribute(name, good);
      await slider.ready;
      expect(part(slider, 'error')).to.equal(undefined);
    }
  });
});
