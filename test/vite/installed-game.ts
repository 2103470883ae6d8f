import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';

/**
 * A game with the packed kit and one version of Vite, which runs from its command line.
 * @param installed What `installPackage` gave. @param vite The name under which that Vite is installed.
 */
export function makeGame(installed, folder, vite, files) {
  const root = join(installed.project, folder);
  cpSync(installed.kit, join(root, 'node_modules/gizmokit'), {
    recursive: true,
    filter: (path) => !path.endsWith('cdn'),
  });
  symlinkSync(resolve('node_modules', vite), join(root, 'node_modules/vite'), 'junction');
  const write = (name, text) => {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  };
  for (const [name, text] of Object.entries({ 'package.json': '{ "type": "module" }', ...files })) write(name, text);
  const command = 'node_modules/vite/bin/vite.js';
  const options = { cwd: root, env: { ...process.env, NO_COLOR: '1', NODE_ENV: undefined } };
  let server;

  return {
    root,
    write,
    read: (name) => readFileSync(join(root, name), 'utf8'),
    /** Resolves to the dev server's URL, on loopback. */
    serve() {
      server = spawn(process.execPath, [command, '--host', '127.0.0.1', '--port', '0'], options);
      return new Promise((listening, failed) => {
        let output = '';
        const hear = (chunk) => {
          const url = /Local:\s+(\S+)\s/.exec((output += chunk))?.[1];
          if (url) listening(url);
        };
        for (const stream of [server.stdout, server.stderr]) stream.on('data', hear);
        server.on('exit', () => failed(new Error(output)));
      });
    },
    async stop() {
      if (server?.exitCode === null && server.kill('SIGKILL')) await once(server, 'exit');
      server = undefined;
    },
    /** Resolves to the text of each built script. */
    async build() {
      await promisify(execFile)(process.execPath, [command, 'build'], options);
      const scripts = readdirSync(join(root, 'dist/assets')).filter((name) => name.endsWith('.js'));
      return scripts.map((name) => this.read(`dist/assets/${name}`));
    },
  };
}

/** Opens a page, and notes its errors and how often it has loaded. */
export async function visit(browser, url) {
  const page = Object.assign(await browser.newPage(), { faults: [], loads: 0 });
  page.on('pageerror', (error) => page.faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && page.faults.push(message.text()));
  page.on('load', () => page.loads++);
  await page.goto(url);
  return page;
}

/** Types into a row of the panel with this title. */
export async function fill(page, panel, label, text) {
  await page.locator(`gz-workspace >>> [part~=tab]::-p-text(${panel})`).click();
  await page.locator(`gz-inspector[data-panel="${panel}"] >>> input[aria-label="${label}"]`).click({ count: 3 });
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

export async function saveByKey(page) {
  await page.keyboard.down('Control');
  await page.keyboard.press('s');
  await page.keyboard.up('Control');
  await page.waitForFunction(() => !document.querySelector('gz-workspace').workspace.dirty);
}

export const panelsOf = (page) =>
  page.$$eval('gz-workspace > [data-panel]', (panels) => panels.map(({ dataset }) => dataset.panel).sort());
