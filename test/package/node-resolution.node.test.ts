// TypeScript's `moduleResolution: "node"` does not read `exports`. Many game templates still set it.
import { readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, it } from 'node:test';
import { expect } from 'chai';
import ts from 'typescript';
import { installPackage } from './installed.js';

const options = {
  moduleResolution: ts.ModuleResolutionKind.Node10,
  ignoreDeprecations: '6.0',
  module: ts.ModuleKind.ESNext,
  target: ts.ScriptTarget.ES2022,
  strict: true,
  skipLibCheck: true,
  types: [],
};

let installed, game;
before(() => {
  installed = installPackage();
  game = join(installed.project, 'game.ts');
});
after(() => installed.remove());

it('finds the same types for every entry as `exports` names', () => {
  const typed = Object.entries(JSON.parse(readFileSync('package.json', 'utf8')).exports).filter(
    ([, { types }]) => types,
  );
  expect(typed.length).to.be.above(8);
  for (const [path, { types }] of typed) {
    const [entry, file] = [path.replace('.', 'gizmokit'), types].map((each) => each.replace('*', 'inspector'));
    const found = ts.resolveModuleName(entry, game, options, ts.sys).resolvedModule?.resolvedFileName;
    expect(found && realpathSync(found), entry).to.equal(realpathSync(join(installed.kit, file)));
  }
});

it('types a tweak as its defaults', () => {
  writeFileSync(
    game,
    `import { tweak } from 'gizmokit/tweak';
    const player = tweak('player', { speed: 80, hop: { height: 5 } }, { speed: { minimum: 0 } });
    export const sum: number = player.speed + player.hop.height;
    // @ts-expect-error It has no such key.
    player.jump;
    // @ts-expect-error A schema is for one of its keys.
    tweak('slime', { speed: 1 }, { sped: {} });`,
  );
  const faults = ts.getPreEmitDiagnostics(ts.createProgram([game], options));
  expect(faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '))).to.eql([]);
});
