import { symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { after, before, describe, it } from 'node:test';
import { expect } from 'chai';
import { isLocalClient } from '../../components/vite/local-client.js';
import { hashOf } from '../../components/vite/source-tree.js';
import { makeProject } from './project.js';

// Every file holds the same, so one ETag is right for them all and only the guard under test can refuse.
const OLD = '{ "hp": 3 }';
const NEW = '{ "hp": 4 }';

/** Serves a project on loopback for the tests of one `describe`. `links` has each link's target by its name. */
function served(names, options, links = {}) {
  let project, origin;
  before(async () => {
    project = makeProject(Object.fromEntries(names.map((name) => [name, OLD])), options);
    for (const [name, target] of Object.entries(links)) symlinkSync(project.pathOf(target), project.pathOf(name));
    ({ origin } = await project.serve());
  });
  after(() => project.remove());

  const send = (method, path, given) =>
    new Promise((resolve, reject) => {
      const headers = { origin, 'if-match': `"${hashOf(OLD)}"`, ...given };
      const answered = async (response) => resolve({ status: response.statusCode, text: await readText(response) });
      request(`${origin}/@gizmokit/file?${new URLSearchParams({ path })}`, { method, headers, agent: false }, answered)
        .on('error', reject)
        .end(method === 'PUT' ? NEW : '');
    });
  return {
    get: async (path) => (await fetch(origin + path)).text(),
    async expectSaved(path, name, headers) {
      project.write(name, OLD);
      expect([await send('PUT', path, headers), project.read(name)]).to.eql([{ status: 204, text: '' }, NEW]);
    },
    async expectRefused(path, reason, { methods = ['GET', 'PUT'], headers } = {}) {
      const files = project.contentsOf('..');
      for (const method of methods) {
        const { status, text } = await send(method, path, headers);
        expect([status, project.contentsOf('..')]).to.eql([403, files]);
        expect(text).to.include(reason);
      }
    },
  };
}

for (const strict of [true, false]) {
  describe(`a file that server.fs.deny matches, with strict: ${strict}`, () => {
    const hidden = ['data/secret.json', 'data/old/SECRET.json', 'data/private/a.json'];
    const server = served(
      [...hidden, 'public/data/keys.json', 'data/hero.json'],
      { server: { fs: { strict, deny: ['secret.json', 'keys.json', '**/private/**'] } } },
      { 'data/alias.json': 'data/secret.json', 'data/open': 'data/private', 'data/private/b.json': 'data/hero.json' },
    );
    for (const name of [...hidden, 'data/keys.json', 'data/alias.json', 'data/open/a.json', 'data/private/b.json']) {
      it(`is neither read nor written as ${name}`, () => server.expectRefused(`/${name}`, 'hidden by "server.fs"'));
    }
    it('leaves the file beside it to be saved', () => server.expectSaved('/data/hero.json', 'data/hero.json'));
    if (strict) {
      it('cannot be imported either', async () => {
        expect(await server.get('/data/hero.json?import')).to.include('hp');
        expect(await server.get('/data/secret.json?import')).not.to.match(/\bhp\b/);
      });
    }
  });
}

describe('a narrow server.fs.allow', () => {
  const server = served(['data/open/a.json', 'data/b.json'], { server: { fs: { allow: ['data/open'] } } });
  it('hides the rest of the root', () => server.expectRefused('/data/b.json', 'hidden by "server.fs"'));
  it('lets what it names be saved', () => server.expectSaved('/data/open/a.json', 'data/open/a.json'));
});

describe('a glob that takes in everything', () => {
  const tools = `package.json tools/package.json other/Package.JSON deno.jsonc composer.json
    package-lock.json npm-shrinkwrap.json yarn.lock pnpm-lock.yaml bun.lock bun.lockb deno.lock vlt-lock.json
    composer.lock Pipfile.lock packages.lock.json packages-lock.json Package.resolved
    tsconfig.json tsconfig.app.json other/TSConfig.json jsconfig.json
    .eslintrc.json data/.hidden.json .vscode/tasks.json other/Node_Modules/a.json`.split(/\s+/);
  const data = ['door-lock.json', 'lock.json', 'care-package.json', 'packages.json', 'config.json', 'v1.2/a.b.json'];
  const server = served(
    [...tools, ...data, 'public/.well-known/a.json'],
    { include: ['**/*.json', '**', 'package.json'] },
    { 'data/manifest.json': 'package.json', 'data/editor': '.vscode' },
  );
  for (const name of [...tools, '.well-known/a.json', 'data/manifest.json', 'data/editor/tasks.json']) {
    it(`does not reach ${name}`, () => server.expectRefused(`/${name}`, 'no editor may save it'));
  }
  for (const name of data) it(`saves the game's ${name}`, () => server.expectSaved(`/${name}`, name));
});

for (const publicDir of ['../assets', '.site/public', 'linked']) {
  describe(`the public folder ${publicDir}`, () => {
    const folder = publicDir === 'linked' ? '../assets' : publicDir;
    const server = served(
      ['index.html', '../data/b.json', ...['data/a.json', 'data/package.json'].map((name) => `${folder}/${name}`)],
      { publicDir },
      { linked: folder, [`${folder}/data/link.json`]: '../data/b.json' },
    );
    it('has its files saved, and served as saved', async () => {
      await server.expectSaved('/data/a.json', `${folder}/data/a.json`);
      expect(await server.get('/data/a.json')).to.equal(NEW);
    });
    it('opens nothing beside it', async () => {
      await server.expectRefused('/../data/b.json', 'outside');
      await server.expectRefused('/data/link.json', 'outside');
    });
    it('keeps its package.json', () => server.expectRefused('/data/package.json', 'no editor may save it'));
  });
}

// These requests go to the test's own server on loopback, with the headers that a proxy in front of it would add.
const proxied = {
  'X-Forwarded-For': { 'x-forwarded-for': '203.0.113.7' },
  'a chain of proxies': { 'x-forwarded-for': '127.0.0.1, 203.0.113.7, ::1' },
  Forwarded: { forwarded: 'proto=https;For="[2001:db8::7]:4711"' },
  'a client that the proxy does not name': { forwarded: 'for=unknown' },
  'X-Real-IP': { 'x-real-ip': '203.0.113.7' },
  'CF-Connecting-IP': { 'cf-connecting-ip': '203.0.113.7' },
  'X-Forwarded-Host': { 'x-forwarded-host': 'tunnel.example' },
  "a tunnel's public name": { host: 'tunnel.example', origin: 'https://tunnel.example' },
  'a proxy that rewrites Host': { origin: 'https://tunnel.example', 'sec-fetch-site': 'same-origin' },
};

describe('a client on another machine', () => {
  const server = served(['data/a.json'], { server: { allowedHosts: ['tunnel.example'] } });
  for (const [name, headers] of Object.entries(proxied)) {
    it(`is refused, and told of allowRemote, behind ${name}`, () =>
      server.expectRefused('/data/a.json', 'allowRemote: true', { methods: ['PUT'], headers }));
  }
  it('is told from a local one behind the same proxy', () =>
    server.expectSaved('/data/a.json', 'data/a.json', {
      'x-forwarded-for': '::ffff:127.0.0.1, ::1',
      forwarded: 'for="[::1]:4711";host=game.localhost',
      host: 'game.localhost',
      origin: 'https://game.localhost',
    }));

  for (const [remoteAddress, localAddress, host, isLocal] of [
    ['127.0.0.1', '127.0.0.1', 'localhost:5173', true],
    ['::1', '::1', '[::1]:5173', true],
    ['::ffff:127.0.0.1', '::ffff:127.0.0.2', '127.0.0.2:5173', true],
    ['::ffff:192.0.2.5', '::ffff:192.0.2.5', '192.0.2.5:5173', true],
    ['2001:db8::5', '2001:db8::5', '[2001:db8::5]:5173', true],
    ['192.0.2.9', '192.0.2.5', '192.0.2.5:5173', false],
    ['::ffff:192.0.2.9', '::ffff:192.0.2.5', 'localhost:5173', false],
    ['2001:db8::9', '2001:db8::5', 'localhost:5173', false],
    // A proxy on this machine that adds no header.
    ['127.0.0.1', '127.0.0.1', '192.0.2.5:5173', false],
    ['192.0.2.5', '192.0.2.5', '192.0.2.5:8080', false],
    ['127.0.0.1', '127.0.0.1', 'localhost.example', false],
    ['127.0.0.1', '127.0.0.1', '127.0.0.1.example', false],
    // A connection that has closed.
    [undefined, undefined, 'localhost:5173', false],
  ]) {
    it(`is ${isLocal ? 'not ' : ''}what connects from ${remoteAddress} to ${localAddress} as ${host}`, () => {
      const socket = { remoteAddress, localAddress, localPort: 5173 };
      expect(isLocalClient({ socket, headers: { host, origin: `http://${host}` } })).to.equal(isLocal);
    });
  }
});

describe('allowRemote', () => {
  const options = { allowRemote: true, server: { allowedHosts: ['tunnel.example'] } };
  const server = served(['data/a.json', 'data/package.json'], options);
  it('lets a client on another machine save', async () => {
    for (const headers of Object.values(proxied)) await server.expectSaved('/data/a.json', 'data/a.json', headers);
  });
  it('lifts no other guard', async () => {
    await server.expectRefused('/data/package.json', 'no editor may save it');
    await server.expectRefused('/data/a.json', 'Only a page', { headers: { origin: 'http://other.example' } });
  });
});
