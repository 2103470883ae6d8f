import { after, afterEach, before, describe, it } from 'node:test';
import { expect } from 'chai';
import { startChromium } from '../support/serve.mjs';
import { makeProject } from './project.js';

const hero = (hp) => `\uFEFF{\r\n\t// tuned\r\n\t"hp": ${hp}, "id": 1234567890123456789,\r\n}\r\n`;

const files = {
  'index.html': `<meta http-equiv="Content-Security-Policy" content="default-src 'self'; img-src 'self' data: blob:">
    <gz-document><gz-toolbar></gz-toolbar><gz-inspector></gz-inspector></gz-document>
    <script type="module" src="/main.js"></script>`,
  'main.js': `import './kit/document.js';
    import './kit/toolbar.js';
    import './kit/inspector.js';
    import imported from './data/imported.json';
    document.querySelector('gz-document').src = location.hash.slice(1);
    window.imported = imported;`,
  'other.json': hero(3),
};
for (const name of ['data/imported', 'public/data/static', 'data/shared', 'data/crash', 'data/offline']) {
  files[`${name}.json`] = hero(3);
}

describe('Ctrl+S under a Vite dev server', () => {
  let project, server, origin, browser, page;
  before(async () => {
    project = makeProject(files, { base: '/game/' });
    project.addKit();
    ({ server, origin } = await project.serve());
    browser = await startChromium();
  });
  afterEach(() => page.close());
  after(async () => {
    await browser.close();
    await project.remove();
  });

  async function open(src) {
    page = await browser.newPage();
    // Only a page that Vite knows of hears of a change.
    const connected = new Promise((resolve) => server.ws.on('connection', resolve));
    await Promise.all([page.goto(`${origin}/game/#${src}`), connected]);
    await page.$eval('gz-document', (element) => element.ready);
  }
  async function saveHp(hp) {
    await typeHp(hp);
    await page.keyboard.down('Control');
    await page.keyboard.press('s');
    await page.keyboard.up('Control');
  }
  async function typeHp(hp) {
    await (await shown('input[aria-label=Hp]')).click({ count: 3 });
    await page.keyboard.type(String(hp));
  }
  const saved = () => page.waitForFunction(() => !document.querySelector('gz-document').store.dirty);
  const press = (name) => page.locator(`::-p-aria(${name})`).click();
  // With `visible` it looks on every frame, and so sees what appears inside a shadow root.
  const shown = (selector) => page.waitForSelector(`>>> ${selector}`, { visible: true });
  const textOf = async (name) => (await shown(`[part~=${name}]`)).evaluate((element) => element.textContent);
  const state = () => page.$eval('gz-document', ({ store }) => [store.get('/hp'), store.dirty]);

  /** Resolves once Vite has dealt with the next change of a file, to what it told the pages. */
  function messagesAfterChange(name) {
    const messages = [];
    const { hot } = server.environments.client;
    const { send } = hot;
    hot.send = (message) => (messages.push(message.type), send.call(hot, message));
    return new Promise((resolve) => {
      let hasChanged = false;
      server.watcher.on('change', (file) => (hasChanged ||= file === project.pathOf(name)));
      server.config.server.hotUpdateEnvironments = async (_, update) => {
        await update(server.environments.client);
        if (!hasChanged) return;
        hot.send = send;
        resolve(messages);
      };
    });
  }

  it('changes one value of the source file, with no reload though the game imports it', async () => {
    await open('data/imported.json');
    const messages = messagesAfterChange('data/imported.json');
    await saveHp(4);
    await saved();
    expect([project.read('data/imported.json'), await messages]).to.eql([hero(4), []]);
    await page.reload();
    await page.$eval('gz-document', (element) => element.ready);
    expect([await page.evaluate('imported.hp'), await state()]).to.eql([4, [4, false]]);
  });

  it('offers back what was being typed when a change on disk reloads the page, and asks before it saves over that', async () => {
    await open('data/imported.json');
    await typeHp(5);
    const reloaded = page.waitForNavigation();
    project.write('data/imported.json', hero(9));
    await reloaded;
    await press('Restore');
    expect([await page.evaluate('imported.hp'), await state()]).to.eql([9, [5, true]]);
    await press('Save');
    await press('Keep mine');
    await saved();
    expect(project.read('data/imported.json')).to.equal(hero(5));
  });

  it('writes a file of public/, again and again', async () => {
    await open('/game/data/static.json');
    for (const hp of [4, 5]) {
      await saveHp(hp);
      await saved();
      expect(project.read('public/data/static.json')).to.equal(hero(hp));
    }
  });

  it('lets the user load a file that has changed on disk, and undo brings their work back', async () => {
    await open('data/shared.json');
    project.write('data/shared.json', hero(9));
    await saveHp(4);
    expect(await textOf('notice')).to.include('shared.json has changed on disk');
    expect([project.read('data/shared.json'), await state()]).to.eql([hero(9), [4, true]]);
    await press('Load from disk');
    expect(await state()).to.eql([9, false]);
    await press('Undo');
    expect(await state()).to.eql([4, true]);
  });

  it('says why a file may not be saved, and keeps the work', async () => {
    await open('other.json');
    await saveHp(4);
    expect(await textOf('error')).to.include('other.json was not saved: other.json does not match "include"');
    expect([project.read('other.json'), await state()]).to.eql([hero(3), [4, true]]);
  });

  it('keeps the work while the server does not answer, and saves it on another try', async () => {
    await open('data/offline.json');
    await typeHp(4);
    await page.keyboard.press('Enter');
    await page.setOfflineMode(true);
    await press('Save');
    expect([await textOf('error'), await state()]).to.eql([
      'offline.json was not saved: The dev server does not answer.',
      [4, true],
    ]);
    await page.setOfflineMode(false);
    await press('Try again');
    await saved();
    expect(project.read('data/offline.json')).to.equal(hero(4));
  });

  it('keeps the work through a reload in the middle of a drag', async () => {
    await open('data/crash.json');
    const { x, y } = await (await page.$('gz-inspector >>> [part~=label]')).clickablePoint();
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 40, y, { steps: 4 });
    const [hp] = await state();
    await page.reload();
    await page.mouse.up();
    await press('Restore');
    expect([hp > 3, await page.$eval('gz-document', ({ store }) => store.serialize())]).to.eql([true, hero(hp)]);
  });

  it("names a file that is missing, in place of reading Vite's index.html", async () => {
    await open('data/gone.json');
    expect(await textOf('error')).to.equal('data/gone.json: It could not be loaded (404 Not Found).');
  });
});
