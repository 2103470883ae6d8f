// Compiles the examples of docs/framework-types.md, and some mistakes, against the packed kit.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { expect } from 'chai';
import { installPackage } from './installed.js';

const manual = readFileSync('docs/framework-types.md', 'utf8');
const exampleIn = (language) => manual.match(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``))[1];

describe('the generated files of the packed kit', () => {
  let installed;
  before(() => (installed = installPackage(['@types/react', 'vue', 'svelte'])));
  after(() => installed.remove());

  /** Runs a checker on the manual's example and on a file of mistakes, and gives "file:line" for each error. */
  function check(framework, extension, mistakes, [checker, ...flags]) {
    const cwd = join(installed.project, framework);
    const compilerOptions = {
      ...{
        strict: true,
        noEmit: true,
        skipLibCheck: true,
        target: 'es2023',
        module: 'esnext',
        moduleResolution: 'bundler',
      },
      ...{ jsx: framework === 'react' ? 'react-jsx' : 'preserve', types: [`gizmokit/types/${framework}`] },
    };
    mkdirSync(cwd);
    writeFileSync(join(cwd, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
    writeFileSync(join(cwd, `Example.${extension}`), exampleIn(extension));
    writeFileSync(join(cwd, `Mistakes.${extension}`), mistakes.join('\n'));
    const { stdout, stderr } = spawnSync(process.execPath, [resolve('node_modules', checker), ...flags], {
      cwd,
      encoding: 'utf8',
    });
    const places = [...stdout.matchAll(/([\w-]+)\.[\w.]+(?:\(|" )(\d+)[,:]/g)].map(
      ([, file, line]) => `${file}:${line}`,
    );
    expect(places, stdout + stderr).to.eql(['Mistakes:2', 'Mistakes:3', 'Mistakes:4', 'Mistakes:5']);
  }

  it('type React', () => {
    const mistakes = [
      'export default <>',
      '<gz-vector-canvas projection="sideways" />',
      '<gz-number-field hideLabel={3} />',
      '<gz-wallet ongz-purchase={(event) => event.pose} />',
      '<gz-inspector onInput={(event) => event.currentTarget.wallet} />',
      '<gz-buy-button once cost={{ gems: 10n }} key="a" className="wide" aria-label="Buy" />',
      '</>;',
    ];
    check('react', 'tsx', mistakes, ['typescript/bin/tsc']);
  });

  it('type Vue', () => {
    const mistakes = [
      '<script setup lang="ts"></script><template>',
      '<gz-vector-canvas projection="sideways" />',
      '<gz-number-field :hide-label="3" />',
      '<gz-wallet @gz-purchase="(event) => event.pose" />',
      '<gz-inspector @input="(event) => event.currentTarget.wallet" />',
      '<gz-buy-button once :cost="{ gems: 10n }" key="a" class="wide" aria-label="Buy" />',
      '</template>',
    ];
    check('vue', 'vue', mistakes, ['vue-tsc/bin/vue-tsc.js']);
  });

  it('type Svelte', () => {
    const mistakes = [
      '<script lang="ts"></script>',
      '<gz-vector-canvas projection="sideways"></gz-vector-canvas>',
      '<gz-number-field hideLabel={3}></gz-number-field>',
      '<gz-wallet ongz-purchase={(event) => event.pose}></gz-wallet>',
      '<gz-inspector oninput={(event) => event.currentTarget.wallet}></gz-inspector>',
      '<gz-buy-button {@attach (button) => void (button.once = true)} cost={{ gems: 10n }} class="wide" aria-label="Buy"></gz-buy-button>',
    ];
    check('svelte', 'svelte', mistakes, [
      'svelte-check/bin/svelte-check',
      '--tsconfig',
      'tsconfig.json',
      '--output',
      'machine',
    ]);
  });

  const shipped = (name) => createRequire(join(installed.project, 'game.js'))(`gizmokit/${name}`);

  it('include the manifest, where package.json says', () => {
    const named = readFileSync(join(installed.kit, shipped('package.json').customElements), 'utf8');
    const { modules } = shipped('custom-elements.json');
    expect(JSON.parse(named).modules).to.eql(modules);
    for (const { path, declarations } of modules)
      expect(readFileSync(join(installed.kit, path), 'utf8')).to.include(`define('${declarations[0].tagName}'`);
  });

  it('complete tags, attributes and their values in HTML, and tokens and parts in CSS', () => {
    const { attributes } = shipped('html-data.json').tags.find(({ name }) => name === 'gz-vector-canvas');
    const valuesOf = (attribute) => attributes.find(({ name }) => name === attribute).values.map(({ name }) => name);
    expect([valuesOf('plane'), valuesOf('schema')]).to.eql([['xy', 'xz'], []]);

    const { properties, pseudoElements } = shipped('css-data.json');
    const names = [...properties, ...pseudoElements].map(({ name }) => name);
    expect(names).to.include.members(['--gz-color-accent', '--gz-color-coin', '::part(playhead)']);
    expect(new Set(names).size).to.equal(names.length);
  });
});
