import { expect } from 'chai';
import '../../../components/elements/input.js';
import { serveFiles } from '../../support/files.js';
import { control, focused, mount, part, record, textOf, until } from '../../support/page.js';
import { keyboard, mouse } from '../../support/user.js';
import {
  dockButton,
  inspector,
  mountWorkspace,
  own,
  panelOf,
  tabOf,
  takeSaves,
  THREE_PANELS,
} from './workspace-page.js';

const noticeOf = (workspace) => part(own(workspace, 'base'), 'notice');

describe('one history', () => {
  it('takes Ctrl+Z from a game that stops every key, and shows the panel of each step', async () => {
    const workspace = await mountWorkspace();
    const [hero, enemy, game] = [
      panelOf(workspace, 'Hero'),
      panelOf(workspace, 'Enemy'),
      workspace.querySelector('canvas'),
    ];
    const heard = [];
    game.addEventListener('keydown', (event) => (event.stopPropagation(), heard.push(event.key)));
    await keyboard.fill(control(hero, 'Hero'), '2');
    await mouse.click(tabOf(workspace, 'Enemy'));
    await until(() => enemy.checkVisibility());
    await keyboard.fill(control(enemy, 'Enemy'), '3');
    await keyboard.press('Control+z');
    expect([hero.value.hero, enemy.value.enemy]).to.eql([2, 1]);

    await mouse.click(game);
    await keyboard.press('Control+z');
    await until(() => hero.checkVisibility());
    expect([hero.value.hero, heard, focused()]).to.eql([1, ['Control'], game]);
    await mouse.click(own(workspace, 'redo'));
    await keyboard.press('Control+Shift+z');
    await until(() => enemy.checkVisibility());
    expect([hero.value.hero, enemy.value.enemy]).to.eql([2, 3]);
  });

  it('leaves the keys to an editor outside it, and to the page while it is closed', async () => {
    const outside = await mount(`<gz-inspector value='{"a": 1}'></gz-inspector>`);
    const workspace = await mountWorkspace();
    await keyboard.fill(control(outside, 'A'), '2');
    panelOf(workspace, 'Hero').store.set('/hero', 2);
    await keyboard.press('Control+z');
    workspace.open = false;
    await workspace.ready;
    await mouse.click(workspace.querySelector('canvas'));
    await keyboard.press('Control+z');
    expect([outside.value, panelOf(workspace, 'Hero').value]).to.eql([{ a: 1 }, { hero: 2 }]);
  });

  it('follows an editor to another document', async () => {
    const workspace = await mountWorkspace(inspector('Hero'));
    const [hero, other] = [panelOf(workspace, 'Hero'), await mount(`<gz-document value='{"a": 1}'></gz-document>`)];
    hero.store.set('/hero', 2);
    hero.store = other.store;
    await workspace.ready;
    expect(workspace.workspace.dirty).to.equal(false);
    other.store.set('/a', 2);
    expect(workspace.workspace.canUndo).to.equal(true);
  });
});

describe('one save', () => {
  const NAMES = ['a', 'b', 'c', 'd', 'e', 'clean'];
  async function editFiles(count) {
    serveFiles(Object.fromEntries(NAMES.map((name) => [`${name}.json`, '{"n": 1}'])));
    const panels = NAMES.map((name) => `<gz-inspector data-panel="${name}" src="${name}.json"></gz-inspector>`);
    const workspace = await mountWorkspace(panels.join(''));
    for (const name of NAMES.slice(0, count)) panelOf(workspace, name).store.set('/n', 2);
    return workspace;
  }
  const unsavedAre = (workspace, names) =>
    until(() => own(workspace, 'unsaved') && textOf(own(workspace, 'unsaved')) === `Unsaved: ${names}`, names);

  it('names the one file of five that fails, behind another tab, and writes the other four', async () => {
    const workspace = await editFiles(5);
    let isFull = true;
    const saved = takeSaves(
      workspace,
      ({ name }) => name === 'c.json' && isFull && Promise.reject(new Error('The disk is full.')),
    );
    const errors = record(workspace, 'gz-error');
    await unsavedAre(workspace, 'a.json, b.json, c.json, d.json, e.json');
    await mouse.click(workspace.querySelector('canvas'));
    await keyboard.press('Control+s');
    await unsavedAre(workspace, 'c.json');
    expect(saved.map(([name]) => name)).to.eql(['a.json', 'b.json', 'd.json', 'e.json']);
    expect(textOf(noticeOf(workspace))).to.include('c.json was not saved: The disk is full.');
    expect(errors.map(({ message }) => message)).to.eql(['c.json was not saved: The disk is full.']);

    isFull = false;
    await mouse.click(control(own(workspace, 'base'), 'Try again'));
    await until(() => !workspace.workspace.dirty && !noticeOf(workspace));
    expect(saved).to.have.length(5);
  });

  it('takes the text that is being typed, and outlasts the closing of its tab and of the workspace', async () => {
    const workspace = await editFiles(0);
    let finish;
    const saved = takeSaves(workspace, () => new Promise((resolve) => (finish = resolve)));
    await keyboard.fill(control(panelOf(workspace, 'a'), 'N'), '42', 'Control+s');
    await until(() => own(workspace, 'saving'));
    await mouse.click(dockButton(workspace, 'a', 'close-panel'));
    await mouse.click(own(workspace, 'close'));
    finish();
    await until(() => !workspace.workspace.dirty);
    expect([saved, workspace.open]).to.eql([[['a.json', { n: 42 }]], false]);
  });

  it('still names a file that failed while the workspace was closed', async () => {
    const workspace = await editFiles(1);
    takeSaves(workspace, () => Promise.reject(new Error('No.')));
    workspace.open = false;
    await workspace.save();
    workspace.open = true;
    expect(textOf(await until(() => noticeOf(workspace)))).to.include('a.json was not saved: No.');
  });
});

describe('the toolbar', () => {
  const LEVEL = `<gz-document id="level" value='{"lives": 0}' schema='{"properties": {"lives": {"minimum": 1}}}'></gz-document>
    <gz-inspector data-panel="Level" for="level"></gz-inspector>`;

  it('counts the issues of all files, and a click on one shows its panel and selects its place', async () => {
    const workspace = await mountWorkspace(inspector('Hero', `schema='{"required": ["name"]}'`) + LEVEL);
    const level = panelOf(workspace, 'Level');
    await until(() => own(workspace, 'issues')?.ariaLabel === '2 issues');
    await mouse.click(own(workspace, 'issues'));
    await mouse.click(await until(() => workspace.shadowRoot.querySelector('[part=issue][title="/lives"]')));
    await until(() => part(level, 'selected')?.checkVisibility());
    expect(level.store.selection).to.eql(['/lives']);
  });

  it("lets a document's element hear the edits of a panel that is tied by `for`, and the page hear them once", async () => {
    const workspace = await mountWorkspace(LEVEL);
    const heard = [workspace.querySelector('#level'), workspace].map((each) => record(each, 'input', 'change'));
    await keyboard.fill(control(panelOf(workspace, 'Level'), 'Lives'), '3');
    expect(heard.map((events) => events.map(({ type }) => type).join())).to.eql(['input,change', 'input,change']);
  });

  it("keeps its keys from the game's input map", async () => {
    const actions = JSON.stringify({ actions: { menu: { bindings: ['Escape'] } } });
    const workspace = await mountWorkspace(`<gz-input value='${actions}'></gz-input>`);
    const { inputMap } = workspace.querySelector('gz-input');
    const pressesMenu = async (target) => {
      await mouse.click(target);
      await keyboard.press('Escape');
      inputMap.advance(0.01);
      return inputMap.pressed('menu');
    };
    expect(await pressesMenu(own(workspace, 'panels'))).to.equal(false);
    expect(await pressesMenu(workspace.querySelector('canvas'))).to.equal(true);
  });

  it('pauses and steps the game, pauses a restarted scene too, and resumes on closing', async () => {
    const workspace = await mountWorkspace(THREE_PANELS);
    expect([own(workspace, 'pause'), own(workspace, 'step')]).to.eql([null, null]);
    const calls = [];
    await Object.assign(workspace, { pause: (paused) => calls.push(paused), step: () => calls.push('step') }).ready;
    for (const name of ['pause', 'pause', 'step', 'step']) await mouse.click(own(workspace, name));
    await until(() => own(workspace, 'pause').ariaPressed === 'true');
    await Object.assign(workspace, { pause: (paused) => calls.push(`new ${paused}`) }).ready;
    await Object.assign(workspace, { open: false }).ready;
    expect(calls).to.eql([true, false, true, 'step', 'step', 'new true', 'new false']);
  });
});
