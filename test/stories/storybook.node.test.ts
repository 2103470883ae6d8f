// Builds Storybook, which reads the manifest and the scripts in dist/, and opens all that its sidebar lists.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { expect } from 'chai';
import { serveToBrowser } from '../support/serve.mjs';

const site = mkdtempSync(join(tmpdir(), 'gizmokit-storybook-'));
const build = ['build', '--config-dir', 'stories/.storybook', '--quiet', '--output-dir', site];
execFileSync(process.execPath, ['node_modules/storybook/dist/bin/dispatcher.js', ...build]);

const entries = Object.values(JSON.parse(readFileSync(join(site, 'index.json'), 'utf8')).entries);
const manifest = JSON.parse(readFileSync('dist/custom-elements.json', 'utf8'));

/** Stories whose point is an error, with the one that they show. */
const meantErrors = { 'shared-inspector--missing-file': /missing\.json/ };

/** It names the page, since the one before stays until this one has loaded. */
const showsExamplesOf = (docsId) => `document.querySelector('.element-page pre .tag') &&
  document.querySelector('.sb-story') &&
  [...document.querySelectorAll('.sb-story')].every((story) =>
    story.querySelector('[id^=story--${docsId.replace(/docs$/, '')}][id$=-inner] > *'))`;

/** Storybook reloads the whole page if a story is left while it renders. */
const NO_STORY_RENDERS = '__STORYBOOK_PREVIEW__.storyRenders.every((render) => !render.isPending())';

describe('Storybook', () => {
  let server, page;
  const errors = [];
  before(async () => {
    server = await serveToBrowser((path) => readFile(join(site, path)));
    page = await server.browser.newPage();
    page.on('pageerror', (error) => errors.push(String(error)));
    page.on('console', (message) => {
      const { url = '' } = message.location();
      if (message.type() === 'error' && !url.endsWith('favicon.ico')) errors.push(`${message.text()} ${url}`);
    });
    await page.evaluateOnNewDocument(() => addEventListener('gz-error', ({ message }) => console.error(message)));
    await page.goto(`${server.origin}/iframe.html`);
    await page.evaluate('__STORYBOOK_PREVIEW__.ready()');
  });
  after(async () => {
    await server.close();
    rmSync(site, { recursive: true });
  });

  /** Goes to a story or a page as the sidebar does, and gives the errors logged until it has loaded and drawn. */
  async function open(storyId, viewMode) {
    await page.evaluate(
      (selection) =>
        new Promise((rendered) => {
          const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
          // The examples of the page before may still be finishing.
          channel.on('storyFinished', (finished) => finished.storyId === selection.storyId && rendered());
          channel.on('docsRendered', (docsId) => docsId === selection.storyId && rendered());
          channel.once('storyMissing', rendered);
          channel.emit('setCurrentStory', selection);
        }),
      { storyId, viewMode },
    );
    if (viewMode === 'docs') await page.waitForFunction(showsExamplesOf(storyId));
    await page.waitForFunction(NO_STORY_RENDERS);
    await page.evaluate(`Promise.all([...document.querySelectorAll('*')].map((element) => element.ready))`);
    await page.waitForNetworkIdle({ idleTime: 200 });
    await page.evaluate('new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))');
    return errors.splice(0);
  }
  // `$$eval` makes a round trip for each element, and a page has hundreds.
  const read = (selector, property) =>
    page.evaluate(`[...document.querySelectorAll('${selector}')].map((each) => each.${property})`);

  for (const { id } of entries.filter(({ type, tags }) => type === 'story' && tags.includes('dev'))) {
    it(`shows ${id} with no error`, async () => {
      const logged = await open(id, 'story');
      expect(logged.filter((error) => !meantErrors[id]?.test(error))).to.eql([]);
      expect(logged.length > 0).to.equal(id in meantErrors);
    });
  }

  for (const element of manifest.modules.flatMap((module) => module.declarations)) {
    it(`has a page for <${element.tagName}>, with examples, tables, working links and no error`, async () => {
      expect(await open(`elements-${element.tagName}--docs`, 'docs')).to.eql([]);
      expect(await read(`.sb-story:has(${element.tagName})`, 'id')).to.have.length.above(1);

      const { attributes, members, events, cssParts, cssProperties } = element;
      const named = [attributes, members.filter(({ kind }) => kind === 'field'), events, cssParts, cssProperties];
      expect(await read('.reference code', 'textContent')).to.include.members(named.flat().map(({ name }) => name));

      const links = await read('.element-page a[href*="path="]', 'href');
      expect(links).to.not.eql([]);
      expect(entries.map(({ id }) => id)).to.include.members(links.map((link) => link.split('/').at(-1)));
    });
  }

  it('would notice an error that is logged, thrown or shown by an element', async () => {
    await page.evaluate(`console.error('logged');
      setTimeout(() => { throw new Error('thrown'); });
      document.body.appendChild(document.createElement('gz-wallet')).balances = 'gold:lots';`);
    expect((await open('shared-fields--overview', 'story')).join())
      .to.include('logged')
      .and.include('thrown')
      .and.include('lots');
  });

  it('changes an example, and its markup, as a control is used', async () => {
    await open('elements-gz-currency-counter--docs', 'docs');
    await page.select('select[id$=notation]', 'compact');
    await page.waitForFunction(() => {
      const markup = document.querySelector('pre:has(.tag)').textContent.replace(/\s+/g, ' ');
      const counter = document.querySelector('gz-currency-counter').shadowRoot;
      return markup.includes('value="12480" notation="compact"') && counter.textContent.includes('12K');
    });
  });
});
