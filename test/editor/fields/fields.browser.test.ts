import { expect } from 'chai';
import '../../../components/elements/type-select.js';
import '../../../components/elements/vector-field.js';
import { chromiumOnly } from '../../support/browser.js';
import { control, find, findAll, focused, mount, part, record, textOf, until } from '../../support/page.js';
import { devTools, keyboard, mouse, offset, touch } from '../../support/user.js';

const typesOf = (events) => events.map((event) => event.type).join(' ');

describe('<gz-number-field>', () => {
  async function field(attributes = 'value="10"') {
    const element = await mount(`<gz-number-field label="Speed" ${attributes}></gz-number-field>`);
    return {
      element,
      input: part(element, 'input'),
      events: record(element, 'input', 'change', 'gz-cancel', 'gz-error'),
    };
  }

  it('takes arithmetic on Enter, and tells of nothing while it is typed', async () => {
    const { element, input, events } = await field();
    await keyboard.fill(input, '16*3+2', null);
    expect([element.value, events.length]).to.eql([10, 0]);
    await keyboard.press('Enter');
    expect([element.value, input.value, typesOf(events)]).to.eql([50, '50', 'input change']);
  });

  it('selects its text on a click, so that typing replaces it, and commits when the focus leaves', async () => {
    const { element, input } = await field();
    await mouse.click(input);
    await keyboard.type('7');
    await mouse.click({ x: 600, y: 600 });
    expect(element.value).to.equal(7);
  });

  it('keeps the old value for text that is no number, and says why', async () => {
    const { element, input, events } = await field();
    await keyboard.fill(input, 'fast');
    expect([element.value, typesOf(events)]).to.eql([10, 'gz-error']);
    expect(textOf(part(element, 'error'))).to.equal('Speed: "fast" is not a number.');
    await keyboard.press('Escape');
    expect([input.value, part(element, 'error')]).to.eql(['10', undefined]);
  });

  it('clamps to its limits, and shows that even when the value stays', async () => {
    const { element, input } = await field('value="10" min="0" max="10"');
    await keyboard.fill(input, '99');
    expect([element.value, input.value]).to.eql([10, '10']);
    await keyboard.fill(input, '-1');
    expect(element.value).to.equal(0);
  });

  it('steps with the arrows: Shift x10, Alt x0.1', async () => {
    const { element, input } = await field('value="0.2"');
    await mouse.click(input);
    await keyboard.press('Alt+ArrowUp');
    expect(element.value).to.equal(0.3);
    await keyboard.press('Shift+ArrowUp', 'ArrowDown');
    expect([element.value, input.value]).to.eql([9.3, '9.3']);
  });

  it('makes one change of a held key', async () => {
    const { input, events } = await field();
    await mouse.click(input);
    await keyboard.down('ArrowUp');
    await keyboard.down('ArrowUp');
    await keyboard.up('ArrowUp');
    expect(typesOf(events)).to.equal('input input change');
  });

  it('scrubs on its label, and Escape takes that back', async () => {
    const { element, events } = await field();
    const label = part(element, 'label');
    await mouse.drag(label, offset(label, 41, 0));
    expect([element.value, events.at(-1).type]).to.eql([30, 'change']);
    await mouse.hold(label, offset(label, 21, 0));
    expect([element.value, element.matches(':state(dragging)')]).to.eql([40, true]);
    await keyboard.press('Escape');
    expect([element.value, events.at(-1).type]).to.eql([30, 'gz-cancel']);
  });

  chromiumOnly('the DevTools protocol').it(
    'scrubs with a finger, and a cancelled touch restores the value',
    async () => {
      const { element } = await field();
      const label = part(element, 'label');
      await touch.start(label);
      await touch.move(offset(label, 41, 0));
      await until(() => element.value === 30);
      await touch.cancel();
      await until(() => element.value === 10);
    },
  );

  chromiumOnly('the DevTools protocol').it('commits nothing while an IME is composing', async () => {
    const { element, input } = await field();
    await mouse.click(input);
    await devTools('Input.imeSetComposition', { text: '１２', selectionStart: 2, selectionEnd: 2 });
    await devTools('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
    expect(element.value).to.equal(10);
    await devTools('Input.insertText', { text: '１２' });
    await keyboard.press('Enter');
    expect(element.value).to.equal(12);
  });

  it('shows the decimal mark of its language', async () => {
    const { element, input } = await field('value="1.5" lang="de"');
    expect(input.value).to.equal('1,5');
    element.lang = 'en';
    await until(() => input.value === '1.5');
  });

  it('refuses an attribute that is no number', async () => {
    const { element } = await field('value="3" max="lots"');
    expect(textOf(part(element, 'error'))).to.equal('max: "lots" is not a number.');
  });
});

describe('<gz-vector-field>', () => {
  it('edits one axis into a new object', async () => {
    const element = await mount('<gz-vector-field label="Spawn"></gz-vector-field>');
    const given = Object.freeze({ x: 1, y: 2, z: 3 });
    element.value = given;
    await element.ready;
    const events = record(document, 'input', 'change');
    await keyboard.fill(control(element, 'Spawn Y'), '8');
    expect([element.value, typesOf(events)]).to.eql([{ x: 1, y: 8, z: 3 }, 'input change']);
    const letter = findAll(element, '[part=axis]')[2];
    await mouse.hold(letter, offset(letter, -21, 0));
    expect(element.matches(':state(dragging)')).to.equal(true);
    await mouse.up();
    expect([element.value, element.matches(':state(dragging)')]).to.eql([{ x: 1, y: 8, z: -7 }, false]);
  });

  it('reads its attribute as numbers or as JSON, and names what is neither', async () => {
    const element = await mount('<gz-vector-field value="1.5, 2"></gz-vector-field>');
    expect(element.value).to.eql({ x: 1.5, y: 2 });
    element.setAttribute('value', '{"x": 3, "y": 4}');
    element.setAttribute('value', '5 up');
    await element.ready;
    expect(element.value).to.eql({ x: 3, y: 4 });
    expect(textOf(part(element, 'error'))).to.include('"5 up" is not two or three numbers');
  });
});

describe('<gz-type-select>', () => {
  const markup = `<gz-type-select label="Weapon" value="bow">
    <option value="axe" title="Chops">Axe</option><option value="bow">Bow</option><option value="club">&lt;b>Club</option>
  </gz-type-select>`;
  const placed = (element) => until(() => part(element, 'popup').style.top && !part(element, 'popup').style.opacity);

  it('chooses by pointer, with open and close events that do not bubble', async () => {
    const element = await mount(markup);
    const own = record(element, 'gz-open', 'gz-close', 'change');
    const bubbled = record(element.parentElement, 'gz-open', 'gz-close');
    await mouse.click(control(element, 'Weapon'));
    await placed(element);
    await mouse.click(control(element, '<b>Club'));
    expect([element.value, typesOf(own), bubbled.length]).to.eql(['club', 'gz-open gz-close change', 0]);
    expect([find(element, 'b'), focused()]).to.eql([undefined, control(element, 'Weapon')]);
  });

  it('chooses by arrows and by typing, and Escape leaves the value', async () => {
    const element = await mount(markup);
    await keyboard.press('Tab', 'ArrowDown', 'ArrowDown', 'Escape');
    expect([element.value, element.matches(':state(open)')]).to.eql(['bow', false]);
    await keyboard.press(' ', 'End', 'Enter');
    expect(element.value).to.equal('club');
    await keyboard.press('a', 'Enter');
    expect(element.value).to.equal('axe');
  });

  const grouped = `<gz-type-select label="Weapon" value="bat">
    <optgroup label="Melee">
      <option value="club" title="Stuns" data-replaces="bat stick">Club</option><option value="epee">Épée</option>
    </optgroup>
    <optgroup label="Ranged"><option value="sling" title="Throws a club far">Sling</option></optgroup>
  </gz-type-select>`;
  const listed = (element) => findAll(element, '[role=option]').map((option) => option.ariaLabel ?? textOf(option));

  it('lists groups and descriptions, and shows a former name as its type', async () => {
    const element = await mount(grouped);
    await mouse.click(control(element, 'Weapon'));
    await placed(element);
    expect(findAll(element, '[part=option-group], [part=option-description]').map(textOf)).to.eql([
      'Melee',
      'Stuns',
      'Ranged',
      'Throws a club far',
    ]);
    expect([textOf(control(element, 'Weapon')), element.value]).to.eql(['Club', 'bat']);
  });

  it('searches names, descriptions, groups and former names, whatever their case or accents', async () => {
    const element = await mount(grouped);
    await keyboard.press('Tab', 'Enter');
    await until(() => focused().role === 'searchbox');
    const found = { CLUB: ['Club', 'Sling'], 'melee épe': ['Épée'], stick: ['Club'], wand: ['Nothing to choose'] };
    for (const [query, labels] of Object.entries(found)) {
      await keyboard.press('Control+a');
      await keyboard.type(query);
      expect(listed(element)).to.eql(labels);
    }
    await keyboard.press('Enter', 'Control+a', 'f', 'a', 'r', 'Enter');
    expect([element.value, focused()]).to.eql(['sling', control(element, 'Weapon')]);
  });

  it('keeps and shows a value that it does not know', async () => {
    const element = await mount(markup.replace('"bow"', '"laser"'));
    expect([element.value, textOf(part(element, 'box'))]).to.eql(['laser', 'Unknown: laser']);
  });

  for (const style of ['', 'scale: 0.75; overflow: hidden', 'zoom: 1.5']) {
    it(`opens right under its button, in a parent with "${style}"`, async () => {
      const parent = await mount(`<div style="margin: 80px; ${style}">${markup}</div>`);
      await mouse.click(part(parent, 'box'));
      await placed(parent);
      const [box, list] = ['box', 'popup'].map((name) => part(parent, name).getBoundingClientRect());
      expect(list.left).to.be.closeTo(box.left, 1);
      expect(list.top).to.be.closeTo(box.bottom + 4, 2.5);
      expect(list.width).to.be.closeTo(box.width, 1);
    });
  }
});

describe('the fields in a form', () => {
  const markup = `<form><fieldset>
    <label>Speed <gz-number-field name="speed" value="2"></gz-number-field></label>
    <gz-vector-field name="at" value="1 2"></gz-vector-field>
    <gz-type-select name="kind" value="a"><option>a</option><option>b</option></gz-type-select>
  </fieldset><button hidden></button></form>`;
  const entries = (form) => Object.fromEntries(new FormData(form));

  it('are sent, reset and disabled with it', async () => {
    const form = await mount(markup);
    const first = { speed: '2', at: '{"x":1,"y":2}', kind: 'a' };
    expect(entries(form)).to.eql(first);
    await keyboard.fill(control(form, 'Speed'), '5', 'Tab');
    await keyboard.type('9');
    await keyboard.press('Tab', 'Tab', 'b', 'Enter');
    expect(entries(form)).to.eql({ speed: '5', at: '{"x":9,"y":2}', kind: 'b' });
    form.reset();
    expect(entries(form)).to.eql(first);
    form.firstElementChild.disabled = true;
    await until(() => findAll(form.firstElementChild, 'input, button').every((each) => each.disabled));
    expect(entries(form)).to.eql({});
  });

  it('submit it on Enter, with what was just typed', async () => {
    const form = await mount(markup);
    const sent = [];
    form.onsubmit = (event) => {
      event.preventDefault();
      sent.push(entries(form));
    };
    await keyboard.fill(control(form, 'Speed'), '3*3');
    await keyboard.fill(control(form, 'at Y'), '4');
    expect(sent.map(({ speed, at }) => speed + at)).to.eql(['9{"x":1,"y":2}', '9{"x":1,"y":4}']);
  });
});
