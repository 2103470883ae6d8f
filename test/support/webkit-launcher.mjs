// Lets web-test-runner start WebKitGTK, which has no headless mode, on a display of its own.
import { spawn } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { findBrowser } from '../../scripts/browsers.mjs';
import { freePort } from './loopback.mjs';
import { command, openWebKitPage } from './webkit-page.mjs';

export function webKitLauncher() {
  const pages = new Map();
  let child, driver;
  return {
    name: 'WebKit',
    // The plugin that sets the viewport asks for this.
    type: 'puppeteer',
    async initialize() {
      const port = await freePort();
      const display = ['--auto-servernum', '--server-args=-screen 0 1600x1400x24'];
      // In a group of its own, so that the display and the driver end together.
      child = spawn('xvfb-run', [...display, findBrowser('webkit'), `--port=${port}`], {
        detached: true,
        stdio: 'ignore',
      });
      process.once('exit', () => child.exitCode === null && process.kill(-child.pid));
      driver = `http://127.0.0.1:${port}`;
      while (!(await command(`${driver}/status`).catch(() => undefined))) {
        if (child.exitCode !== null) throw new Error('WebKitWebDriver did not start under xvfb-run.');
        await setTimeout(100);
      }
    },
    startSession: async (id, url) => void pages.set(id, await openWebKitPage(driver, url, { width: 800, height: 600 })),
    isActive: (id) => pages.has(id),
    getPage: (id) => pages.get(id),
    getBrowserUrl: (id) => pages.get(id).url(),
    async stopSession(id) {
      await pages.get(id).close();
      pages.delete(id);
      return {};
    },
  };
}
