// How web-test-runner starts each browser.
import { chromeLauncher } from '@web/test-runner';
import { chromiumOptions, findBrowser } from '../../scripts/browsers.mjs';
import { webKitLauncher } from './webkit-launcher.mjs';

/** The runner has its own limits, and Puppeteer's are too short for a busy machine. */
async function createPage({ context }) {
  const page = await context.newPage();
  page.setDefaultTimeout(0);
  return page;
}

function puppeteerLauncher(name, launchOptions) {
  const launcher = Object.assign(chromeLauncher({ launchOptions: { ...launchOptions, timeout: 0 }, createPage }), {
    name,
  });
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

export const launchers = {
  chromium: () => puppeteerLauncher('Chromium', chromiumOptions()),
  firefox: () =>
    puppeteerLauncher('Firefox', {
      browser: 'firefox',
      executablePath: findBrowser('firefox'),
      extraPrefsFirefox: firefoxPreferences,
    }),
  webkit: webKitLauncher,
};
