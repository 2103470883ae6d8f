import { execFileSync } from 'node:child_process';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { makeProject } from './project.js';

const files = {
  'package.json': '{ "type": "module" }',
  'index.html': '<script type="module" src="/main.js"></script>',
  'data/hero.json': '\uFEFF{\r\n\t// tuned\r\n\t"hp": 3,\r\n}',
  'data/world.ldtk': '{ "levels": [1, 2,] /* two */ }',
};

async function built(context, main, others = {}) {
  const project = makeProject({ ...files, 'main.js': main, ...others });
  context.after(() => project.remove());
  project.addKit();
  await project.build();
  return { project, output: project.contentsOf('dist') };
}

describe('a production build', () => {
  it('imports matching files that have comments, and leaves out the editors and all saving', async (context) => {
    const { project, output } = await built(
      context,
      `import hero, { hp } from './data/hero.json';
       import world from './data/world.ldtk';
       import text from './data/world.ldtk?raw';
       if (import.meta.env.DEV) import('./kit/inspector.js');
       console.log(JSON.stringify([hero, hp, world, text]));`,
    );
    const scripts = Object.keys(output).filter((name) => name.endsWith('.js'));
    // Vite's own preloading looks at the document as it starts.
    const stub = 'data:text/javascript,globalThis.document={createElement:()=>({relList:{supports:()=>true}})}';
    const printed = execFileSync(process.execPath, ['--import', stub, project.pathOf(scripts[0])]);
    expect(JSON.parse(printed)).to.eql([{ hp: 3 }, 3, { levels: [1, 2] }, files['data/world.ldtk']]);
    expect(scripts).to.have.length(1);
    expect(Object.values(output).join()).not.to.match(/gizmokit|gz-|tuned/);
  });

  it("that keeps an editor has none of the dev server's saving", async (context) => {
    const { output } = await built(context, "import './kit/inspector.js';");
    const code = Object.values(output).join();
    expect(code).to.include('gz-inspector');
    expect(code).not.to.match(/@gizmokit|if-match/i);
  });

  it('names the file and the place of a syntax error', async (context) => {
    const broken = { 'data/hero.json': '{\n  "hp" 3 }' };
    const failure = await built(context, "import './data/hero.json';", broken).catch(String);
    expect(failure).to.include('data/hero.json: At line 2, column 8, a colon is missing.');
  });
});
