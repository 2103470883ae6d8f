import { symlinkSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { expect } from 'chai';
import { TweakFolder } from '../../components/vite/tweak-folder.js';
import { makeProject } from './project.js';

describe('a dev server with no globs', () => {
  let project, origin;
  before(async () => {
    const files = { 'data/hero.json': '{}\n', 'tweaks/Boss.json': '{}\n', 'tweaks/secret.json': '{}\n' };
    project = makeProject(files, { include: [], server: { fs: { deny: ['secret.json'] } } });
    symlinkSync(project.pathOf('data'), project.pathOf('tweaks/linked'), 'junction');
    symlinkSync(project.pathOf('data/hero.json'), project.pathOf('tweaks/hero.json'));
    ({ origin } = await project.serve());
  });
  after(() => project.remove());

  async function save(path) {
    const etag = (await fetch(`${origin}/@gizmokit/tweaks/unsaved.json`)).headers.get('etag');
    const url = `${origin}/@gizmokit/file?${new URLSearchParams({ path })}`;
    return (await fetch(url, { method: 'PUT', headers: { origin, 'if-match': etag }, body: '{ "hp": 4 }' })).status;
  }

  it("creates a tweak's file and its folders, and finds one whose name has another letter case", async () => {
    expect([await save('/@gizmokit/tweaks/a/b/c.json'), await save('/@gizmokit/tweaks/boss.json')]).to.eql([204, 204]);
    expect(['tweaks/a/b/c.json', 'tweaks/Boss.json'].map(project.read)).to.eql(['{ "hp": 4 }', '{ "hp": 4 }']);
  });

  const names = ['../new.json', '..%2Fnew.json', '..\\new.json', '/new.json', '.new.json', 'new.js', 'package.json'];
  const linked = ['linked/new.json', 'linked/hero.json', 'hero.json', 'secret.json', 'node_modules/new.json'];
  for (const path of ['/data/hero.json', ...[...names, ...linked].map((name) => `/@gizmokit/tweaks/${name}`)]) {
    it(`writes nothing for ${path}`, async () => {
      const files = project.contentsOf('..');
      expect([await save(path), project.contentsOf('..')]).to.eql([403, files]);
    });
  }
});

describe('the files of tweaks', () => {
  function read(context, files) {
    const project = makeProject({ 'index.html': '', ...files });
    context.after(() => project.remove());
    return Object.fromEntries([...new TweakFolder(project.pathOf('')).read()].map(([key, { data }]) => [key, data]));
  }

  it('are read as editors save them, and other files are passed over', (context) => {
    const text = '{\r\n\t// tuned\r\n\t"hp": 3,\r\n}';
    const files = {
      'tweaks/A.json': `\uFEFF${text}`,
      'tweaks/b/c.json': text,
      'tweaks/._A.json': '\0',
      'tweaks/notes.txt': '',
    };
    expect([read(context, files), read(context, {})]).to.eql([{ a: { hp: 3 }, 'b/c': { hp: 3 } }, {}]);
  });

  it('are named if they hold no object', (context) => {
    expect(() => read(context, { 'tweaks/a.json': '[]' })).to.throw(
      "tweaks/a.json: A tweak's file must hold an object.",
    );
    expect(() => read(context, { 'tweaks/a.json': '' })).to.throw('tweaks/a.json: It is empty.');
  });
});
