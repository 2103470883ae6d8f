import { expect } from 'chai';
import { html } from 'lit';
import '../../../components/elements/document.js';
import '../../../components/elements/inspector.js';
import '../../../components/elements/toolbar.js';
import { EditorDocument } from '../../../components/runtime.js';
import { catchDownloads, chooseFiles } from '../../support/files.js';
import { afterTest, control, mount, part, record, textOf, until, urlOf } from '../../support/page.js';
import { keyboard, mouse } from '../../support/user.js';

const editor = (value, schema) =>
  mount(
    html`<gz-document .value=${value} .schema=${schema}
      ><gz-toolbar></gz-toolbar><gz-inspector></gz-inspector
    ></gz-document>`,
  );

describe('<gz-document>', () => {
  it('takes its value and schema from script children', async () => {
    const page = await mount(`<gz-document>
      <script type="application/json">{ "hp": 3 }</script>
      <script type="application/schema+json">{ "properties": { "hp": { "title": "Health" } } }</script>
      <gz-inspector></gz-inspector>
    </gz-document>`);
    expect(control(page, 'Health').value).to.equal('3');
  });

  it('makes an EditorDocument of its own, though it does not import that class', async () => {
    const { store } = await mount('<gz-document value="1"></gz-document>');
    class Mine extends EditorDocument {}
    expect([store, new Mine(), {}, null].map((each) => each instanceof EditorDocument)).to.eql([
      true,
      true,
      false,
      false,
    ]);
    expect([store, new Mine()].map((each) => each instanceof Mine)).to.eql([false, true]);
  });

  it('loads src and schema-src, and its editors are ready only then', async () => {
    const schema = urlOf({ properties: { hp: { title: 'Health' } } });
    const page = await mount('<div></div>');
    page.innerHTML = `<gz-document src="${urlOf({ hp: 3 })}" schema-src="${schema}"><gz-inspector></gz-inspector></gz-document>`;
    await page.querySelector('gz-inspector').ready;
    expect(control(page, 'Health').value).to.equal('3');
  });

  it('loads the files that a schema-src names, and says which one is missing', async () => {
    const page = await mount('<div></div>');
    page.innerHTML = `<gz-inspector value='{ "boss": { "hp": 3 } }' schema-src="/test/editor/document/schemas/level.schema.json"></gz-inspector>`;
    const inspector = page.firstChild;
    await inspector.ready;
    expect(control(page, 'Health').value).to.equal('3');
    inspector.schemaSrc = '/test/editor/document/schemas/broken.schema.json';
    await inspector.ready;
    expect(part(inspector, 'error').textContent).to.match(
      /broken\.schema\.json: .*missing\.schema\.json: It could not be loaded/,
    );
  });

  it('shows only the newest of two files that are asked for', async () => {
    const page = await editor();
    page.src = urlOf({ first: 1 });
    await page.updateComplete;
    page.src = urlOf({ second: 2 });
    await page.ready;
    expect([page.value, part(page, 'error')]).to.eql([{ second: 2 }, undefined]);
  });

  it('keeps the last good schema, and keeps that message while the data is mended', async () => {
    const page = await editor({ hp: 3 }, { properties: { hp: { title: 'Health' } } });
    const errors = record(page, 'gz-error');
    page.schema = { $ref: '#/$defs/gone' };
    await page.ready;
    page.value = { hp: NaN };
    page.value = { hp: 4 };
    await page.ready;
    expect(errors.map((event) => event.message)).to.eql([
      'schema: The $ref "#/$defs/gone" points at nothing.',
      'value: /hp is NaN, which JSON cannot hold.',
    ]);
    expect([control(page, 'Health').value, textOf(part(page, 'error'))]).to.eql(['4', errors[0].message]);
  });

  it('gives the shortcuts to the document that has the focus', async () => {
    const [first, second] = [await editor({ a: 1 }), await editor({ b: 1 })];
    await keyboard.fill(control(first, 'A'), '2');
    await keyboard.fill(control(second, 'B'), '2');
    await keyboard.press('Control+z');
    expect([first.value, second.value]).to.eql([{ a: 2 }, { b: 1 }]);
    await keyboard.press('Control+y', 'Meta+z', 'Control+Shift+z');
    expect(second.value).to.eql({ b: 2 });
  });

  it('fires one change for an undo, from the owner', async () => {
    const page = await editor({ a: 1 });
    await keyboard.fill(control(page, 'A'), '2');
    const events = record(document, 'input', 'change');
    await mouse.click(control(page, 'Undo'));
    expect(events.map(({ type, target }) => [type, target])).to.eql([['change', page]]);
  });

  it("leaves the page's own controls their events and their undo", async () => {
    const page = await mount(html`<gz-document .value=${{ a: 1 }}><input /></gz-document>`);
    page.store.set('/a', 2);
    const events = record(document, 'input');
    await keyboard.fill(page.firstElementChild, 'x', 'Control+z');
    expect([page.value, page.firstElementChild.value, events.length]).to.eql([{ a: 2 }, '', 2]);
  });
});

describe('<gz-toolbar>', () => {
  it('marks unsaved changes, and saves a download with what is still being typed', async () => {
    const downloads = catchDownloads();
    const page = await editor({ a: 1, b: 1 });
    await keyboard.fill(control(page, 'A'), '2');
    expect(textOf(part(page.querySelector('gz-toolbar:state(unsaved)'), 'unsaved'))).to.equal('Unsaved');
    await keyboard.fill(control(page, 'B'), '3', 'Control+s');
    await until(() => downloads.length > 0);
    expect(downloads).to.eql([{ name: 'data.json', text: '{\n  "a": 2,\n  "b": 3\n}\n' }]);
    expect([page.store.dirty, part(page, 'unsaved')]).to.eql([false, undefined]);
  });

  it('opens a file, and saves it under its name', async () => {
    const downloads = catchDownloads();
    const page = await editor({ a: 1 });
    chooseFiles({ 'alley.json': '\uFEFF{ "b": 2, }' });
    await mouse.click(control(page, 'Open'));
    await until(() => textOf(part(page, 'name')) === 'alley.json');
    await mouse.click(control(page, 'Save'));
    await until(() => downloads.length > 0);
    expect([page.value, downloads[0].name]).to.eql([{ b: 2 }, 'alley.json']);
  });

  const refused = {
    'At line 2, column 6, a colon is missing.': '{\n "a" 1 }',
    'It is not UTF-8 text. Save it as UTF-8 and open it again.': new Uint8Array([0x22, 0xe9, 0x22]),
    'It is larger than 20 MB.': new Uint8Array(20_000_001),
  };
  for (const [message, content] of Object.entries(refused)) {
    it(`keeps the data when a file is refused: ${message}`, async () => {
      const page = await editor({ a: 1 });
      chooseFiles({ 'bad.json': content });
      await mouse.click(control(page, 'Open'));
      expect(textOf(await until(() => part(page, 'error')))).to.equal(`bad.json: ${message}`);
      expect(page.value).to.eql({ a: 1 });
    });
  }

  it('asks before a file replaces unsaved changes', async () => {
    const page = await editor({ a: 1 });
    page.store.set('/a', 2);
    const [questions, { confirm }] = [[], window];
    afterTest(() => (window.confirm = confirm));
    window.confirm = (question) => void questions.push(question);
    chooseFiles({ 'dock.json': '{}' });
    await mouse.click(control(page, 'Open'));
    await until(() => questions.length > 0);
    expect([questions, page.value]).to.eql([['Open dock.json and lose the unsaved changes?'], { a: 2 }]);
  });

  it('lists the issues with their places, and selects the one that is pressed', async () => {
    const page = await editor(
      { waves: [{ count: -1 }] },
      { properties: { waves: { items: { properties: { count: { minimum: 0 } } } } } },
    );
    await mouse.click(control(page, '1 issue'));
    expect(textOf(part(page, 'issue'))).to.equal('Waves [0] - CountMust be at least 0');
    await keyboard.press('Tab', 'Enter');
    expect(page.store.selection).to.eql(['/waves/0/count']);
  });
});
