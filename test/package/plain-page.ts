import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { serveToBrowser } from '../support/serve.mjs';

/** Opens stories/pages/index.html, whose policy is strict, with the script of an installed kit. */
export async function openPlainPage(kit) {
  // `/copy/` is the same script again, as a second copy of the kit.
  const fileOf = (path) =>
    /^\/(cdn|copy)\//.test(path) ? join(kit, 'dist', path.replace('copy', 'cdn')) : join('stories', path);
  const { browser, origin, close } = await serveToBrowser((path) => readFile(fileOf(path)), {
    width: 1280,
    height: 1800,
  });
  const page = await browser.newPage();
  const complaints = [];
  page.on('pageerror', (error) => complaints.push(String(error)));
  page.on('console', (message) => {
    // Software WebGL tells of its own slowness.
    if (/error|warn/.test(message.type()) && !message.text().includes('GL Driver Message'))
      complaints.push(message.text());
  });
  await page.goto(`${origin}/pages/index.html`);
  await page.$eval('gz-document', (element) => element.ready);
  return { page, complaints, close };
}
