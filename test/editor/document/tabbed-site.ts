// A page with an editor and a server that it saves to, for tests with real tabs and reloads.
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { buildSync } from 'esbuild';
import { startChromium } from '../../support/serve.mjs';

const PAGE = `<!doctype html>
  <gz-document><gz-toolbar></gz-toolbar><gz-inspector search="off"></gz-inspector></gz-document>
  <script type="module" src="/main.js"></script>`;

const MAIN = `
  import './components/elements/document.js';
  import './components/elements/inspector.js';
  import './components/elements/toolbar.js';
  const query = new URLSearchParams(location.search);
  const editor = (window.editor = document.querySelector('gz-document'));
  Object.assign(editor, { src: query.get('src'), persist: query.get('persist') ?? '', noDrafts: query.has('no-drafts') });
  window.outcome = 'succeeds';
  editor.addEventListener('gz-save', (event) => {
    const outcomes = {
      succeeds: () => fetch(event.name, { method: 'PUT', body: event.text }),
      fails: () => new Response('', { status: 500 }),
      hangs: () => new Promise(() => {}),
    };
    if (outcome !== 'downloads') event.waitUntil(outcomes[outcome]());
  });
  // The browser refuses every download.
  HTMLAnchorElement.prototype.click = () => {};`;

/** `game.test` is this server too, under a name that makes the page no secure context. */
export async function startSite() {
  const main = buildSync({ stdin: { contents: MAIN, resolveDir: '.' }, bundle: true, format: 'esm', write: false });
  const files = {};
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, 'http://127.0.0.1').pathname.slice(1);
    if (request.method === 'PUT') files[name] = await text(request);
    const [type, body] = { '': ['text/html', PAGE], 'main.js': ['text/javascript', main.outputFiles[0].text] }[
      name
    ] ?? ['application/json', files[name]];
    response.writeHead(body ? 200 : 404, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const browser = await startChromium({}, ['--host-resolver-rules=MAP game.test 127.0.0.1', '--no-proxy-server']);
  return {
    files,
    /** A browser profile of its own, with the function that opens a tab in it. */
    async newProfile(host = '127.0.0.1') {
      const context = await browser.createBrowserContext();
      const origin = `http://${host}:${server.address().port}`;
      return { open: (query) => Tab.open(context, `${origin}/?${query}`), close: () => context.close() };
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

class Tab {
  /** How often the browser asked before leaving. */
  questions = 0;

  static async open(context, url) {
    const tab = Object.assign(new Tab(), { page: await context.newPage() });
    tab.page.setDefaultTimeout(120_000);
    tab.page.on('dialog', (dialog) => (tab.questions++, dialog.accept()));
    await tab.page.goto(url);
    await tab.ready();
    return tab;
  }

  async ready() {
    await this.page.bringToFront();
    await this.page.evaluate('editor.ready');
  }

  async reload() {
    await this.page.bringToFront();
    await this.page.reload();
    await this.ready();
  }

  /** Leaves the page first, since Puppeteer would close it without the events that a user's closing has. */
  async close() {
    await this.page.bringToFront();
    await this.page.goto('about:blank');
    await this.page.close();
  }

  async type(label, text) {
    await this.ready();
    await (await this.page.$(`>>> input[aria-label="${label}"]`)).click({ count: 3 });
    await this.page.keyboard.type(String(text));
  }

  async edit(label, text) {
    await this.type(label, text);
    await this.page.keyboard.press('Enter');
  }

  async press(name) {
    await this.ready();
    await this.page.locator(`::-p-aria([name="${name}"][role="button"])`).click();
    await this.ready();
  }

  /** The text of the offer of a draft, if there is one. */
  async offer() {
    await this.ready();
    const questions = await this.page.$$eval('>>> .question', (all) => all.map((each) => each.textContent));
    return questions.find((question) => question.includes('unsaved changes from'));
  }

  value() {
    return this.page.evaluate('editor.value');
  }
}
