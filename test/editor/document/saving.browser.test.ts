import { expect } from 'chai';
import { html } from 'lit';
import '../../../components/elements/camera-profile-editor.js';
import '../../../components/elements/document.js';
import '../../../components/elements/inspector.js';
import '../../../components/elements/toolbar.js';
import { catchDownloads, holdFiles, setFilePicker } from '../../support/files.js';
import { afterTest, control, focused, mount, part, record, textOf, until, urlOf } from '../../support/page.js';
import { keyboard, mouse } from '../../support/user.js';

const TEXT = '\uFEFF{\r\n\t// tuned\r\n\t"hp": 3, "id": 1234567890123456789,\r\n}';
const editor = ({ src = urlOf(TEXT) } = {}) =>
  mount(html`<gz-document src=${src}><gz-toolbar></gz-toolbar><gz-inspector></gz-inspector></gz-document>`);
const press = async (page, name) => {
  await until(() => part(page, 'notice'));
  await mouse.click(control(page, name));
};

describe('the layout of a file', () => {
  it('is kept from src, and from inline JSON', async () => {
    const inline = await mount(`<gz-inspector><script type="application/json">[ 1.0 /* a */ ]</script></gz-inspector>`);
    expect([(await editor()).store.serialize(), inline.store.serialize()]).to.eql([TEXT, '[ 1.0 /* a */ ]']);
  });

  it('is kept from a drop on any editor, which replaces the document that it shares', async () => {
    const page = await editor({ src: urlOf({}) });
    const inspector = page.querySelector('gz-inspector');
    const drop = holdFiles(inspector, { 'hero.json': TEXT });
    await page.ready;
    expect([inspector, page].map((each) => each.matches(':state(drop-target)'))).to.eql([true, false]);
    drop();
    await page.ready;
    expect([page.store.serialize(), textOf(part(page, 'name'))]).to.eql([TEXT, 'hero.json']);
  });

  for (const [data, message] of [
    [{ format: 'gizmokit/camera-profile', version: 2 }, /^next\.json: .*version 2/],
    [{ format: 'gizmokit/animator' }, /^next\.json: .*gizmokit\/animator/],
  ]) {
    it(`stays when ${JSON.stringify(data)} is refused`, async () => {
      const page = await mount(html`<gz-camera-profile-editor .value=${{ name: 'mine' }}></gz-camera-profile-editor>`);
      holdFiles(page, { 'next.json': JSON.stringify(data) })();
      expect(textOf(await until(() => part(page, 'error')))).to.match(message);
      expect(page.value).to.eql({ name: 'mine' });
    });
  }
});

describe("the user's work", () => {
  it('keeps an unknown type and an unknown field through an edit beside them and a save', async () => {
    const text = (name) => `{
      "format": "gizmokit/camera-profile", "name": "${name}", "studio": { "seed": 1.50 },
      "units": [{ "input": { "type": "drag" }, "action": { "type": "warp", "to": 1234567890123456789 } }]
    }`;
    const downloads = catchDownloads();
    const page = await mount(
      html`<gz-inspector src=${urlOf(text('old'))} .schema=${{ $ref: 'gizmokit:camera-profile' }}></gz-inspector>`,
    );
    await keyboard.fill(control(page, 'Name'), 'new', 'Control+s');
    expect((await until(() => downloads[0])).text).to.equal(text('new'));
    expect(page.store.issues).to.eql([{ path: '/units/0/action', message: 'Unknown type "warp"' }]);
  });

  for (const [content, limit] of [
    [' '.repeat(20e6 + 1), 'It is larger than 20 MB.'],
    ['['.repeat(1e6), 'At line 1, column 201, the data is nested more than 200 levels deep.'],
  ]) {
    it(`stays when a file is refused: ${limit}`, async () => {
      const page = await editor();
      page.store.set('/hp', 4);
      holdFiles(page, { 'huge.json': content })();
      await page.ready;
      expect([textOf(part(page, 'error')), page.value.hp, page.store.dirty]).to.eql([`huge.json: ${limit}`, 4, true]);
    });
  }

  const tooLarge = {
    'says that it is too large, before any of it has come': () =>
      new Response(new ReadableStream(), { headers: { 'content-length': '20000001' } }),
    'never ends': () => new Response(new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(1e6)) })),
  };
  for (const [fault, respond] of Object.entries(tooLarge)) {
    it(`stays when a file ${fault}`, async () => {
      const page = await editor();
      const { fetch } = window;
      afterTest(() => (window.fetch = fetch));
      window.fetch = async () => respond();
      page.src = 'huge.json';
      await page.ready;
      expect([textOf(part(page, 'error')), page.value.hp]).to.eql(['huge.json: It is larger than 20 MB.', 3]);
    });
  }
});

describe('gz-save', () => {
  it('takes the place of the download, and edits made during the save still count', async () => {
    const [page, downloads] = [await editor(), catchDownloads()];
    let finish;
    const events = record(page, 'gz-save');
    page.addEventListener('gz-save', (event) => event.waitUntil(new Promise((resolve) => (finish = resolve))));
    page.store.set('/hp', 4);
    const saving = page.save();
    await until(() => finish);
    page.store.set('/hp', 5);
    finish();
    await saving;
    expect([events[0].text, downloads, page.store.dirty]).to.eql([TEXT.replace('3,', '4,'), [], true]);
    page.store.undo();
    expect(page.store.dirty).to.equal(false);
  });

  it('leaves dirty to a listener that only cancels', async () => {
    const page = await editor();
    page.addEventListener('gz-save', (event) => event.preventDefault());
    page.store.set('/hp', 4);
    await page.save();
    expect(page.store.dirty).to.equal(true);
  });

  it('says that a save failed, keeps dirty, and offers another try', async () => {
    const page = await editor();
    const answers = [500, 200];
    page.addEventListener('gz-save', (event) => event.waitUntil(new Response('', { status: answers.shift() })));
    await keyboard.fill(control(page, 'Hp'), '4', 'Control+s');
    const error = await until(() => part(page, 'error'));
    expect([textOf(error), page.store.dirty]).to.eql(['data.json was not saved: The server answered 500.', true]);
    await press(page, 'Try again');
    await until(() => !page.store.dirty && !part(page, 'error'));
  });
});

describe('a save that does not end', () => {
  /** An editor whose saves wait for the test, and whose ten seconds of patience pass when the test says so. */
  async function withSlowSaves() {
    const page = await editor();
    const [saves, timers, real] = [[], [], setTimeout];
    afterTest(() => (window.setTimeout = real));
    window.setTimeout = (work, delay, ...rest) => (delay === 10_000 ? -timers.push(work) : real(work, delay, ...rest));
    page.addEventListener('gz-save', (event) =>
      event.waitUntil(new Promise((succeed, fail) => saves.push({ hp: event.value.hp, succeed, fail }))),
    );
    const saveHp = (hp) => (page.store.set('/hp', hp), page.save());
    return { page, saves, saveHp, runOutOfPatience: () => timers.splice(0).forEach((work) => work()) };
  }

  it('shows in the toolbar, and after ten seconds offers a download or another try', async () => {
    const downloads = catchDownloads();
    const { page, saves, saveHp, runOutOfPatience } = await withSlowSaves();
    saveHp(4);
    expect(textOf(await until(() => part(page, 'saving')))).to.equal('Saving…');
    expect(part(page, 'notice')).to.equal(undefined);
    runOutOfPatience();
    await press(page, 'Download');
    expect((await until(() => downloads[0])).text).to.include('"hp": 4, "id": 1234567890123456789');
    await press(page, 'Try again');
    saves[1].succeed();
    await until(() => !page.store.dirty && !part(page, 'saving') && !part(page, 'notice'));
    expect(focused().matches('.base')).to.equal(true);
  });

  it('blocks no later save, and its late answer marks nothing as saved', async () => {
    const { page, saves, saveHp } = await withSlowSaves();
    const [first, second] = [saveHp(4), saveHp(5)];
    expect(saves.map(({ hp }) => hp)).to.eql([4, 5]);
    saves[1].succeed();
    await second;
    expect(page.store.dirty).to.equal(false);
    page.store.set('/hp', 6);
    saves[0].succeed();
    await first;
    expect(page.store.dirty).to.equal(true);
    expect(textOf(await until(() => part(page, 'notice')))).to.include('the file may lack your latest changes');
    page.store.undo();
    expect(page.store.dirty).to.equal(false);
  });

  it('says nothing of a failure that a later save has made good', async () => {
    const { page, saves, saveHp } = await withSlowSaves();
    const both = Promise.all([saveHp(4), saveHp(5)]);
    saves[1].succeed();
    saves[0].fail(new Error('Timed out.'));
    await both;
    await page.ready;
    expect([page.store.dirty, part(page, 'error'), part(page, 'notice')]).to.eql([false, undefined, undefined]);
  });

  it('marks nothing of the next file as saved, and offers its own text if it fails', async () => {
    const downloads = catchDownloads();
    const { page, saves, saveHp } = await withSlowSaves();
    const [first, second] = [saveHp(4), saveHp(5)];
    page.src = urlOf({ hp: 1 });
    await page.ready;
    page.store.set('/hp', 4);
    saves[0].succeed();
    saves[1].fail(new Error('Timed out.'));
    await Promise.all([first, second]);
    await press(page, 'Download');
    expect([(await until(() => downloads[0])).text, page.store.dirty]).to.eql([
      TEXT.slice(1).replace('3,', '5,'),
      true,
    ]);
  });

  it('reports its failure in another editor, once its own has left the page', async () => {
    const { page, saves } = await withSlowSaves();
    const inspector = page.querySelector('gz-inspector');
    page.store.set('/hp', 4);
    const saving = inspector.save();
    inspector.remove();
    saves[0].fail(new Error('Timed out.'));
    await saving;
    expect(textOf(await until(() => part(page, 'error')))).to.equal('data.json was not saved: Timed out.');
    expect(textOf(part(page, 'notice'))).to.include('Your changes are still here.');
  });
});

describe('a file that the user picked', () => {
  async function opened() {
    const folder = await navigator.storage.getDirectory();
    const handle = await folder.getFileHandle('hero.json', { create: true });
    afterTest(() => folder.removeEntry('hero.json').catch(() => undefined));
    const read = async () => (await handle.getFile()).text();
    const write = async (text) => new Response(text).body.pipeTo(await handle.createWritable());
    await write('{ "hp": 3 } // hero');
    setFilePicker(async () => [handle]);
    const page = await editor();
    await page.open();
    await page.ready;
    page.store.set('/hp', 4);
    return { page, read, write };
  }

  it('is written in place, also by two saves at once', async () => {
    const { page, read } = await opened();
    const first = page.save();
    await page.updateComplete;
    page.store.set('/hp', 5);
    await Promise.all([first, page.save()]);
    expect([await read(), page.store.dirty, part(page, 'notice')]).to.eql(['{ "hp": 5 } // hero', false, undefined]);
  });

  it('is overwritten after a change on disk only if the user keeps theirs', async () => {
    const { page, read, write } = await opened();
    await write('{ "hp": 9 }');
    await page.save();
    expect([await read(), page.store.dirty]).to.eql(['{ "hp": 9 }', true]);
    await press(page, 'Keep mine');
    await until(() => !page.store.dirty);
    expect(await read()).to.equal('{ "hp": 4 } // hero');
  });

  it('can be loaded from disk in place of the changes, which undo brings back', async () => {
    const { page, write } = await opened();
    await write('{ "hp": 9 }');
    await page.save();
    await press(page, 'Load from disk');
    expect([page.store.serialize(), page.store.dirty]).to.eql(['{ "hp": 9 }', false]);
    await mouse.click(control(page, 'Undo'));
    expect(page.store.serialize()).to.equal('{ "hp": 4 } // hero');
  });
});
