import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { chromeArguments, findChrome } from '../../scripts/chrome.mjs';

const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** Opens stories/pages/index.html, whose policy is strict, with the script of an installed kit. */
export async function openPlainPage(kit) {
  const server = createServer(async ({ url }, response) => {
    // `/copy/` is the same script again, as a second copy of the kit.
    const file = /^\/(cdn|copy)\//.test(url) ? join(kit, 'dist', url.replace('copy', 'cdn')) : join('stories', url);
    const body = await readFile(file).catch(() => undefined);
    response
      .writeHead(body ? 200 : 404, { 'content-type': types[extname(file)] ?? 'application/octet-stream' })
      .end(body);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const browser = await puppeteer.launch({
    executablePath: findChrome(),
    args: chromeArguments,
    defaultViewport: { width: 1280, height: 1800 },
  });
  const page = await browser.newPage();
  const complaints = [];
  page.on('pageerror', (error) => complaints.push(String(error)));
  page.on('console', (message) => {
    // Software WebGL tells of its own slowness.
    if (/error|warn/.test(message.type()) && !message.text().includes('GL Driver Message'))
      complaints.push(message.text());
  });
  await page.goto(`http://127.0.0.1:${server.address().port}/pages/index.html`);
  await page.$eval('gz-document', (element) => element.ready);
  const close = async () => {
    await browser.close();
    server.close();
  };
  return { page, complaints, close };
}
