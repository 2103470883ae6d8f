import { chmodSync, lstatSync, statSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { after, before, describe, it } from 'node:test';
import { expect } from 'chai';
import { gizmokit } from '../../components/vite/index.js';
import { makeProject } from './project.js';

// Every file holds the same, so one ETag is right for them all and only the guard under test can refuse.
const OLD = '{ "hp": 3 }';
const NEW = '{ "hp": 4 }';
const names = ['data/hero.json', 'data/locked.json', 'data/été 100%.json', 'data/target.json', 'package.json'];
names.push('data/node_modules/a.json', '../outside.json', '../data/outside.json', '../game-old/data/hero.json');

describe("the dev server's saving", () => {
  let project, origin, etag;
  before(async () => {
    project = makeProject(Object.fromEntries(names.map((name) => [name, OLD])));
    symlinkSync(project.pathOf('../outside.json'), project.pathOf('data/link.json'));
    symlinkSync(project.pathOf('../game-old/data'), project.pathOf('data/linked'), 'junction');
    symlinkSync(project.pathOf('package.json'), project.pathOf('data/package.json'));
    symlinkSync(project.pathOf('data/target.json'), project.pathOf('data/alias.json'));
    chmodSync(project.pathOf('data/locked.json'), 0o444);
    ({ origin } = await project.serve());
    ({ etag } = (await send({ method: 'GET', body: '' })).headers);
  });
  after(() => project.remove());

  it('gives an editor the id and the values of a refusal', async () => {
    const { text } = await send({ path: '/data/none.json', accept: 'application/json' });
    expect(JSON.parse(text).reason).to.eql({
      id: '{path} is not a file of the project. It may have been moved or deleted.',
      values: { path: '/data/none.json' },
    });
  });

  /** A header given as `undefined` is left out. */
  function send({ path = '/data/hero.json', method = 'PUT', body = NEW, ...given }) {
    const headers = JSON.parse(JSON.stringify({ origin, 'if-match': etag, ...given }));
    const url = `${origin}/@gizmokit/file?${new URLSearchParams({ path })}`;
    return new Promise((resolve, reject) => {
      const answered = async (response) => {
        resolve({ status: response.statusCode, headers: response.headers, text: await readText(response) });
        sending.destroy();
      };
      const sending = request(url, { method, headers, agent: false }, answered).on('error', reject).end(body);
    });
  }

  const tooLarge = `"${'x'.repeat(20e6)}"`;
  const refusals = [
    ['another origin', { origin: 'http://other.example' }, 403, 'Only a page of this dev server'],
    ['another port of this machine', { origin: 'http://127.0.0.1:1' }, 403, 'Only a page of this dev server'],
    ['a sandboxed frame', { origin: 'null' }, 403, 'Only a page of this dev server'],
    ['no origin', { origin: undefined }, 403, 'Only a page of this dev server'],
    [
      'a read from another site',
      { method: 'GET', body: '', origin: undefined, 'sec-fetch-site': 'same-site' },
      403,
      'Only',
    ],
    ["another site's name for this server", { origin: 'http://other.example', host: 'other.example' }, 403, 'host'],
    ['what a form can send', { method: 'POST' }, 405, 'Use GET or PUT'],
    ['a path with ..', { path: '/data/../../data/outside.json' }, 403, "outside the project's root"],
    ['a path with encoded dots', { path: '/data/%2e%2e%2f%2E%2E/outside.json' }, 403, "outside the project's root"],
    ['a path with backslashes', { path: '/data/..%5c..%5coutside.json' }, 403, "outside the project's root"],
    ['a path that is encoded twice', { path: '/%252e%252e/outside.json' }, 404, 'not a file of the project'],
    ['a path with a broken escape', { path: '/data/%zz.json' }, 400, 'malformed'],
    ['a path with a null byte', { path: '/package.json%00/../data/hero.json' }, 403, 'outside'],
    ['a link to a file outside', { path: '/data/link.json' }, 403, "outside the project's root"],
    ['a link to a folder outside', { path: '/data/linked/hero.json' }, 403, "outside the project's root"],
    ['a file that does not match', { path: '/package.json' }, 403, 'package.json does not match "include"'],
    ['a link to a file that does not match', { path: '/data/package.json' }, 403, 'does not match "include"'],
    ['a dependency', { path: '/data/node_modules/a.json' }, 403, 'does not match "include"'],
    ['a new file', { path: '/data/new.json' }, 404, 'not a file of the project'],
    ['a read-only file', { path: '/data/locked.json' }, 403, 'read-only'],
    ['a body that says it is too large', { body: '1', 'content-length': 20e6 + 1 }, 413, 'larger than 20 MB'],
    ['a body that turns out too large', { body: tooLarge, 'transfer-encoding': 'chunked' }, 413, 'larger than 20 MB'],
    ['a body that does not parse', { body: '{\n  "hp" 4 }' }, 400, 'At line 2, column 8, a colon is missing'],
    ['an empty body', { body: '' }, 400, 'It is empty'],
    ['a body that is too deep', { body: '['.repeat(201) + ']'.repeat(201) }, 400, 'more than 200 levels'],
    ['a body that is not UTF-8', { body: Buffer.from('"é"', 'latin1') }, 400, 'not UTF-8'],
    ['a save over a text that the page has not seen', { 'if-match': '"older"' }, 412, OLD],
  ];
  for (const [name, wrong, status, reason] of refusals) {
    it(`refuses ${name}, and writes nothing`, async () => {
      const files = project.contentsOf('..');
      const answer = await send(wrong);
      expect([answer.status, project.contentsOf('..')]).to.eql([status, files]);
      expect(answer.text).to.include(reason);
    });
  }

  it('replaces a file in one step, keeps its mode, and leaves no other behind', async () => {
    const name = 'data/été 100%.json';
    chmodSync(project.pathOf(name), 0o640);
    const [files, old] = [project.contentsOf('..'), statSync(project.pathOf(name))];
    expect((await send({ path: encodeURI(`/${name}`) })).status).to.equal(204);
    const { mode, ino } = statSync(project.pathOf(name));
    expect([mode, ino === old.ino]).to.eql([old.mode, false]);
    expect(project.contentsOf('..')).to.eql({ ...files, [`../game/${name}`]: NEW });
  });

  it('writes through a link to a file that matches, and the link stays one', async () => {
    await send({ path: '/data/alias.json' });
    const isLink = lstatSync(project.pathOf('data/alias.json')).isSymbolicLink();
    expect([project.read('data/target.json'), isLink]).to.eql([NEW, true]);
  });

  it('takes only one of two saves over the same text', async () => {
    const answers = await Promise.all([send({ body: '1' }), send({ body: '2' })]);
    expect(answers.map(({ status }) => status)).to.have.members([204, 412]);
  });
});

it('takes the base off the start of a path, and from nowhere else', async (context) => {
  const project = makeProject({ 'data/my game/a.json': '1', 'data/a.json': '2' }, { base: '/my game/' });
  context.after(() => project.remove());
  const { origin } = await project.serve();
  const read = async (path) =>
    (await fetch(`${origin}/my game/@gizmokit/file?${new URLSearchParams({ path })}`)).text();
  expect([await read('/my%20game/data/my%20game/a.json'), await read('/data/my%20game/a.json')]).to.eql(['1', '1']);
});

it('gizmokit() with a glob that would match every other file says what to give', () => {
  for (const options of [{ include: '' }, { include: [3] }, { include: ['!secret.json'] }]) {
    expect(() => gizmokit(options)).to.throw("gizmokit({ include: ['data/**/*.json'] })");
  }
});
