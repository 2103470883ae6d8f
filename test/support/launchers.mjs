// How web-test-runner starts each browser.
import { availableParallelism } from 'node:os';
import { chromeLauncher } from '@web/test-runner';
import { chromiumOptions, findBrowser } from '../../scripts/browsers.mjs';
import { browserPool } from './browser-pool.mjs';
import { webKitLauncher } from './webkit-launcher.mjs';

/** The runner has its own limits, and Puppeteer's are too short for a busy machine. */
async function createPage({ context }) {
  const page = await context.newPage();
  page.setDefaultTimeout(0);
  return page;
}

function puppeteerLauncher(launchOptions) {
  const launcher = chromeLauncher({ launchOptions: { ...launchOptions, timeout: 0 }, createPage });
  // The launcher would reuse a tab, and with it whatever input and emulation the file before had left there.
  const stopSession = launcher.stopSession.bind(launcher);
  launcher.stopSession = async (id) => {
    const result = await stopSession(id);
    await launcher.inactivePages.pop().puppeteerPage.close();
    return result;
  };
  return launcher;
}

/** A bit set of Firefox's: a fine pointer that can hover. */
const MOUSE = 2 | 4;

const firefoxPreferences = {
  // Headless, it finds no mouse, and would match `(hover: none)`.
  'ui.primaryPointerCapabilities': MOUSE,
  'ui.allPointerCapabilities': MOUSE,
  'ui.prefersReducedMotion': 0,
  'general.smoothScroll': false,
  // A wheel with a modifier only scrolls. It would zoom every later page of the site, or go back in the history.
  'mousewheel.with_control.action': 1,
  'mousewheel.with_alt.action': 1,
};

/** Starting another browser pays only when it gets about this many files. */
const FILES_A_BROWSER = 4;

/** A file waits for frames about half of its time, so there is room for more browsers than cores. */
const MOST_BROWSERS = Math.min(availableParallelism() + 1, 6);

function pooled(name, fileCount, launchOptions) {
  const size = Math.min(Math.ceil(fileCount / FILES_A_BROWSER), MOST_BROWSERS);
  return browserPool(name, size, () => puppeteerLauncher(launchOptions));
}

export const launchers = {
  chromium: (fileCount) => pooled('Chromium', fileCount, chromiumOptions()),
  firefox: (fileCount) =>
    pooled('Firefox', fileCount, {
      browser: 'firefox',
      executablePath: findBrowser('firefox'),
      extraPrefsFirefox: firefoxPreferences,
    }),
  webkit: webKitLauncher,
};
