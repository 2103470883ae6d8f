// Removing a page's elements and mounting them again stands for a reload here. tabs.node.test.ts has real ones.
import { expect } from 'chai';
import { get, keys, set, values } from 'idb-keyval';
import { html } from 'lit';
import '../../../components/elements/document.js';
import '../../../components/elements/event-timeline.js';
import '../../../components/elements/inspector.js';
import '../../../components/elements/toolbar.js';
import { EditorDocument } from '../../../components/runtime.js';
import { catchDownloads, holdFiles, serveFiles } from '../../support/files.js';
import { afterTest, control, draftStore, focused, mount, part, textOf, until } from '../../support/page.js';
import { keyboard, mouse } from '../../support/user.js';

const TEXT = '{\n  // tuned\n  "hp": 3,\n  "mp": 1.50,\n  "id": 1234567890123456789\n}';
const withHp = (hp) => TEXT.replace('3,', `${hp},`);

const editor = ({ src = 'hero.json', persist = '', noDrafts = false } = {}) =>
  mount(
    html`<gz-document src=${src} persist=${persist} ?no-drafts=${noDrafts}
      ><gz-toolbar></gz-toolbar><gz-inspector></gz-inspector
    ></gz-document>`,
  );

async function press(page, name) {
  await until(() => part(page, 'notice'));
  await mouse.click(control(page, name));
  await page.ready;
}

async function leaveWith(changes, options) {
  const page = await editor(options);
  for (const [key, value] of Object.entries(changes)) page.store.set(`/${key}`, value);
  page.remove();
}

const offer = (page) => part(page, 'notice') && textOf(part(page, 'notice').firstElementChild);
const asksBeforeLeaving = () => !dispatchEvent(new Event('beforeunload', { cancelable: true }));

describe('a draft', () => {
  let files;
  beforeEach(() => void (files = serveFiles({ 'hero.json': TEXT, 'orc.json': '{ "hp": 9 }' })));

  it('is kept with no setting, comes back as an undo step, and goes once it is saved', async () => {
    await leaveWith({ hp: 4 });
    const page = await editor();
    expect(offer(page)).to.match(/^hero\.json has unsaved changes from .+\. 1 value differs\.$/);
    await press(page, 'Restore');
    expect([page.store.serialize(), page.store.canUndo, offer(page)]).to.eql([withHp(4), true, undefined]);
    expect(focused().matches('.base')).to.equal(true);
    page.addEventListener('gz-save', (event) => event.waitUntil(true));
    await page.save();
    expect(await keys(draftStore)).to.eql([]);
  });

  const pages = {
    'inline data with a toolbar': () => html`<gz-document value='{ "hp": 3 }'><gz-toolbar></gz-toolbar></gz-document>`,
    'inline data with persist': () => html`<gz-inspector persist="hero" value='{ "hp": 3 }'></gz-inspector>`,
    'a store that code made': () => html`<gz-toolbar .store=${new EditorDocument({ hp: 3 })}></gz-toolbar>`,
    'a live object that has moved on': () => html`<gz-toolbar .liveObject=${{ hp: Math.random() }}></gz-toolbar>`,
    'a timeline made from a sheet': () =>
      html`<gz-event-timeline sheet-src="/stories/assets/enemy.json"></gz-event-timeline>`,
  };
  for (const [name, content] of Object.entries(pages)) {
    it(`is kept of ${name}, and only after an edit`, async () => {
      (await mount(content())).remove();
      const page = await mount(content());
      expect([offer(page), await keys(draftStore)]).to.eql([undefined, []]);
      page.store.set('/hp', 4);
      page.remove();
      const again = await mount(content());
      await press(again, 'Restore');
      expect(again.store.get('/hp')).to.equal(4);
    });
  }

  it('is not kept of a form control, which asks nothing either', async () => {
    const field = await mount(html`<gz-inspector value='{ "hp": 3 }'></gz-inspector>`);
    await keyboard.fill(control(field, 'Hp'), '4');
    expect(asksBeforeLeaving()).to.equal(false);
    field.remove();
    expect(await keys(draftStore)).to.eql([]);
  });

  it('is not offered on a page with other starting data', async () => {
    const start = (hp) => mount(html`<gz-toolbar .value=${{ hp }}></gz-toolbar>`);
    const page = await start(3);
    page.store.set('/hp', 4);
    page.remove();
    expect(offer(await start(7))).to.equal(undefined);
  });

  it('is kept after every element has left, while code goes on editing', async () => {
    const page = await editor();
    page.remove();
    page.store.set('/hp', 4);
    expect(asksBeforeLeaving()).to.equal(false);
    expect(offer(await editor())).to.include('1 value differs');
  });

  it('is not offered to a second document while the first is still writing it', async () => {
    const first = await editor();
    first.store.set('/hp', 4);
    await until(async () => (await keys(draftStore)).length > 0);
    expect(offer(await editor())).to.equal(undefined);
  });

  for (const persist of ['', 'levels']) {
    it(`stays with its file when code changes src${persist && ', under one persist'}`, async () => {
      const page = await editor({ persist });
      page.store.set('/hp', 4);
      page.src = 'orc.json';
      await page.ready;
      expect([page.value, offer(page)]).to.eql([{ hp: 9 }, undefined]);
      page.src = 'hero.json';
      await page.ready;
      await press(page, 'Restore');
      expect(page.store.serialize()).to.equal(withHp(4));
    });
  }

  it('stays under its key when persist changes together with src', async () => {
    const page = await editor({ persist: 'hero' });
    page.store.set('/hp', 4);
    Object.assign(page, { persist: 'orc', src: 'orc.json' });
    await page.ready;
    expect((await keys(draftStore)).map(([key]) => key)).to.eql(['hero']);
  });

  it('is found behind a query that only defeats a cache, and not for another file', async () => {
    await leaveWith({ hp: 4 }, { src: 'hero.json?v=1' });
    expect(offer(await editor({ src: 'hero.json?v=2' }))).to.include('1 value differs');
    files['hero.json'] = '{ "hp": 50 }';
    expect(offer(await editor({ src: 'hero.json?id=2' }))).to.equal(undefined);
  });

  it('is offered when code replaces the value of its file', async () => {
    const page = await editor();
    page.store.set('/hp', 4);
    page.value = { ...page.value, hp: 3, mp: 7 };
    await page.ready;
    await press(page, 'Restore');
    expect([page.value.hp, page.value.mp]).to.eql([4, 7]);
  });

  it('joins newer work, and keeps the comments', async () => {
    await leaveWith({ hp: 4 });
    await leaveWith({ mp: 2 });
    const page = await editor();
    await press(page, 'Restore');
    expect([page.value.hp, page.value.mp]).to.eql([3, 2]);
    await press(page, 'Restore');
    expect([page.store.serialize(), offer(page)]).to.eql([withHp(4).replace('1.50', '2'), undefined]);
  });

  it('keeps the digits of a 64-bit id, also if it rounds as the old one did, and in data with no text', async () => {
    await leaveWith({ id: 1234567890123456788n });
    await leaveWith({ hp: 4 });
    const page = await editor();
    await press(page, 'Restore');
    await press(page, 'Restore');
    expect(page.store.serialize()).to.equal(withHp(4).replace('789\n', '788\n'));

    const inline = () => mount(html`<gz-toolbar .value=${{ id: 1 }}></gz-toolbar>`);
    const first = await inline();
    first.store.set('/id', 76561198000000001n);
    first.remove();
    const second = await inline();
    await press(second, 'Restore');
    expect(second.store.serialize()).to.include('76561198000000001');
  });

  it('is kept when a second live object takes the place of the first', async () => {
    const page = await mount(html`<gz-toolbar .liveObject=${{ hp: 3 }}></gz-toolbar>`);
    page.store.set('/hp', 4);
    page.liveObject = { hp: 9 };
    await page.ready;
    expect((await values(draftStore)).map(({ value }) => value)).to.eql([{ hp: 4 }]);
  });

  it('joins what has been saved since', async () => {
    await leaveWith({ hp: 4 });
    files['hero.json'] = TEXT.replace('1.50', '8 /* new */');
    const page = await editor();
    await press(page, 'Restore');
    expect(page.store.serialize()).to.equal(withHp(4).replace('1.50', '8 /* new */'));
  });

  it('leaves newer work on offer, where both changed one value', async () => {
    await leaveWith({ hp: 4 });
    await leaveWith({ hp: 5, mp: 2 });
    const page = await editor();
    await press(page, 'Restore');
    await press(page, 'Restore');
    expect([page.value.hp, page.value.mp]).to.eql([4, 2]);
    await press(page, 'Restore');
    expect([page.value.hp, page.value.mp]).to.eql([5, 2]);
  });

  it('is offered again when its Restore is undone', async () => {
    await leaveWith({ hp: 4 });
    const page = await editor();
    await press(page, 'Restore');
    await keyboard.press('Control+z');
    await page.ready;
    expect(page.value.hp).to.equal(3);
    page.remove();
    expect(offer(await editor())).to.include('1 value differs');
  });

  it('is discarded alone by a double click', async () => {
    await leaveWith({ hp: 4 });
    await leaveWith({ hp: 5 });
    const page = await editor();
    await mouse.doubleClick(control(page, 'Discard'));
    await page.ready;
    await press(page, 'Restore');
    expect(page.value.hp).to.equal(4);
  });

  it('outlasts a download, until a file with its content is opened', async () => {
    const downloads = catchDownloads();
    const first = await editor();
    await keyboard.fill(control(first, 'Hp'), '4', 'Control+s');
    expect(textOf(await until(() => part(first, 'downloaded')))).to.equal('Downloaded');
    first.remove();
    const second = await editor();
    expect(offer(second)).to.include('1 value differs');
    holdFiles(second, { 'hero (1).json': (await until(() => downloads[0])).text })();
    await until(async () => (await keys(draftStore)).length === 0 && !offer(second));
  });

  it('brings back a file that the user had dropped, and leaves the open work on offer', async () => {
    const first = await editor();
    holdFiles(first, { 'imp.json': '{ "hp": 1 } // imp' })();
    await until(() => first.value.hp === 1);
    first.store.set('/hp', 2);
    first.remove();
    const page = await editor();
    page.store.set('/mp', 6);
    await press(page, 'Restore');
    expect([page.store.serialize(), textOf(part(page, 'name'))]).to.eql(['{ "hp": 2 } // imp', 'imp.json']);
    await press(page, 'Restore');
    expect([page.value.mp, textOf(part(page, 'name'))]).to.eql([6, 'hero.json']);
  });

  it('of version 1 is offered and restored whole', async () => {
    const stored = await (await fetch('/test/stored/draft-1.json')).json();
    await set(['alley', '1767225600000 0.5'], stored, draftStore);
    files['data/alley.json'] = stored.file.text;
    const page = await editor({ src: '/data/alley.json', persist: 'alley' });
    await press(page, 'Restore');
    expect(page.value).to.eql(stored.value);
    expect(page.store.serialize()).to.include('"Dock", // shown').and.include('"parent": 1234567890123456789');
  });

  it('of a later release is passed over, and left as it is', async () => {
    const later = { format: 'gizmokit/draft', version: 3, value: { hp: 8 } };
    await set(['hero', 'newest'], later, draftStore);
    await leaveWith({ hp: 4 }, { persist: 'hero' });
    const page = await editor({ persist: 'hero' });
    await press(page, 'Restore');
    expect([page.value.hp, offer(page)]).to.eql([4, undefined]);
    expect(await get(['hero', 'newest'], draftStore)).to.eql(later);
  });

  it('is not kept with no-drafts, and leaving asks while there is unsaved or typed work', async () => {
    const page = await editor({ noDrafts: true });
    expect(asksBeforeLeaving()).to.equal(false);
    await keyboard.fill(control(page, 'Hp'), '4', null);
    expect([asksBeforeLeaving(), await keys(draftStore)]).to.eql([true, []]);
    page.store.undo();
    expect(asksBeforeLeaving()).to.equal(false);
  });

  it('that the browser refuses is reported and kept in the page, which asks before it is left', async () => {
    const { put } = IDBObjectStore.prototype;
    afterTest(() => (IDBObjectStore.prototype.put = put));
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The disk is full.', 'QuotaExceededError');
    };
    const page = await editor();
    page.store.set('/hp', 4);
    expect(textOf(await until(() => part(page, 'error')))).to.equal('No draft could be kept: The disk is full.');
    page.src = 'orc.json';
    await page.ready;
    expect(asksBeforeLeaving()).to.equal(true);
    page.src = 'hero.json';
    await page.ready;
    expect(offer(page)).to.include('1 value differs');
    await press(page, 'Discard');
    expect(asksBeforeLeaving()).to.equal(false);
  });
});
