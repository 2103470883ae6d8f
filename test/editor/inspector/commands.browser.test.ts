import { expect } from 'chai';
import { html } from 'lit';
import { EditorDocument } from '../../../components/runtime.js';
import { chromiumOnly } from '../../support/browser.js';
import { control, focused, mount, part, textOf, until } from '../../support/page.js';
import { devTools, keyboard, mouse } from '../../support/user.js';
import { inspect, labelled, textsOf } from './harness.js';

async function fromMenu(inspector, label, action) {
  await mouse.click(labelled(inspector, label), { button: 'right' });
  await until(() => part(inspector, 'menu'));
  await mouse.click(control(inspector, action));
  await until(() => !part(inspector, 'menu'));
}

async function pressOn(inspector, element, chord) {
  element.focus();
  await keyboard.press(chord);
  await inspector.ready;
}

describe('the search box', () => {
  const level = { gravity: 9, hero: { jumpHeight: 4, speed: 2 }, foes: [{ name: 'Rook', speed: 1 }, { name: 'Wren' }] };

  async function searchFor(inspector, query) {
    await keyboard.fill(control(inspector, 'Search'), query, null);
    await inspector.ready;
    return textsOf(inspector, 'label');
  }

  const searchable = () => mount(html`<gz-inspector search .value=${level}></gz-inspector>`);

  it('comes by itself with a document of more than 30 values', async () => {
    const has = async (length) => !!part(await inspect(Array(length).fill(0)), 'search');
    expect([await has(30), await has(31)]).to.eql([false, true]);
  });

  it('shows the rows that match with the way to them, and a matching branch whole', async () => {
    const inspector = await searchable();
    expect(await searchFor(inspector, 'SPEED')).to.eql(['Hero', 'Speed', 'Foes', 'Rook', 'Speed']);
    expect(await searchFor(inspector, 'height jump')).to.eql(['Hero', 'Jump Height']);
    expect(await searchFor(inspector, 'wren')).to.eql(['Foes', 'Wren', 'Name']);
    await keyboard.fill(control(inspector, 'Name'), 'Lark');
    expect(inspector.value.foes[1]).to.eql({ name: 'Lark' });
    expect(await searchFor(inspector, 'lark')).to.eql(['Foes', 'Lark', 'Name']);
    await searchFor(inspector, 'mana');
    expect(textOf(part(inspector, 'empty'))).to.equal('Nothing has that label');
  });

  it('looks inside folded branches, and gives the folds back on Escape', async () => {
    const inspector = await searchable();
    for (const title of ['Hero', 'Foes']) await mouse.click(labelled(inspector, title));
    expect(await searchFor(inspector, 'jump')).to.eql(['Hero', 'Jump Height']);
    await keyboard.press('Escape');
    expect(textsOf(inspector, 'label')).to.eql(['Gravity', 'Hero', 'Foes']);
  });
});

describe("a row's menu", () => {
  const hero = { properties: { hp: { default: 10 }, name: {}, jump: { properties: { height: { default: 3 } } } } };

  it('resets a value, or all that has a default in a branch', async () => {
    const inspector = await inspect({ hero: { hp: 1, name: 'Rook', jump: { height: 8 } } }, { properties: { hero } });
    await fromMenu(inspector, 'Hp', 'Reset to default');
    expect(inspector.value.hero).to.eql({ hp: 10, name: 'Rook', jump: { height: 8 } });
    await keyboard.press('Control+z');
    await fromMenu(inspector, 'Hero', 'Reset to default');
    expect(inspector.value.hero).to.eql({ hp: 10, name: 'Rook', jump: { height: 3 } });
  });

  it('opens by its button and by Shift+F10, and hands the focus back', async () => {
    const inspector = await inspect({ hp: 1 }, hero);
    await mouse.move(labelled(inspector, 'Hp'));
    await mouse.click(control(inspector, 'Menu of Hp'));
    await until(() => focused().role === 'menuitem');
    await keyboard.press('Escape');
    await until(() => !part(inspector, 'menu'));
    await pressOn(inspector, control(inspector, 'Hp'), 'Shift+F10');
    await until(() => focused().role === 'menuitem');
    await keyboard.press('Enter');
    expect([inspector.value, focused()]).to.eql([{ hp: 10 }, control(inspector, 'Hp')]);
  });

  it('goes with an inspector that leaves the page', async () => {
    const inspector = await inspect({ hp: 1 }, hero);
    await pressOn(inspector, control(inspector, 'Hp'), 'Shift+F10');
    await until(() => part(inspector, 'menu'));
    inspector.remove();
    expect(part(inspector, 'menu')).to.equal(undefined);
  });

  chromiumOnly('the DevTools protocol').it('copies and pastes through the clipboard', async () => {
    await devTools('Browser.grantPermissions', { permissions: ['clipboardReadWrite', 'clipboardSanitizedWrite'] });
    const inspector = await inspect({ from: { x: 1, y: 2 }, to: { x: 0, y: 0 } });
    await fromMenu(inspector, 'From', 'Copy');
    await until(() => textOf(inspector.shadowRoot.querySelector('[role=status]')) === 'Copied From');
    await fromMenu(inspector, 'To', 'Paste');
    await until(() => inspector.store.canUndo);
    expect(inspector.value.to).to.eql({ x: 1, y: 2 });
  });
});

describe('Ctrl+C and Ctrl+V', () => {
  const heading = (inspector, title) => labelled(inspector, title).closest('button');

  it('carry a branch to another inspector, in one undo step', async () => {
    const [first, second] = [await inspect({ a: { hp: 1, tags: ['x'] } }), await inspect({ b: { hp: 2 } })];
    await pressOn(first, heading(first, 'A'), 'Control+c');
    await pressOn(second, heading(second, 'B'), 'Control+v');
    expect(second.value).to.eql({ b: { hp: 1, tags: ['x'] } });
    await keyboard.press('Control+z');
    expect([second.value, second.store.canUndo]).to.eql([{ b: { hp: 2 } }, false]);
  });

  it('refuse a value of another type, and say so', async () => {
    const inspector = await inspect({ hero: { hp: 1 }, boss: true }, { properties: { boss: { type: 'boolean' } } });
    await pressOn(inspector, heading(inspector, 'Hero'), 'Control+c');
    await pressOn(inspector, control(inspector, 'Boss'), 'Control+v');
    expect([inspector.value.boss, ...textsOf(inspector, 'error')]).to.eql([
      true,
      'Boss: The clipboard holds another type of value than boolean.',
    ]);
  });

  it('keep every digit of a 64-bit id', async () => {
    const text = (last) => `{ "a": { "id": 76561198000000001 }, "all": [${last}, 76561198000000002] }`;
    const store = EditorDocument.fromText(text('{ "id": 2 }'));
    const inspector = await mount(html`<gz-inspector .store=${store}></gz-inspector>`);
    await pressOn(inspector, heading(inspector, 'A'), 'Control+c');
    await pressOn(inspector, heading(inspector, 'All [0]'), 'Control+v');
    expect(store.serialize()).to.equal(text('{ "id": 76561198000000001 }'));
  });

  it('are left to a text box', async () => {
    const inspector = await inspect({ name: 'Rook', title: '' });
    await mouse.click(control(inspector, 'Name'));
    await keyboard.press('Control+a', 'Control+c', 'Tab', 'Control+v', 'Enter');
    expect(inspector.value.title).to.equal('Rook');
  });
});
