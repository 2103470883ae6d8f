// ESLint rules for the imports of components/. docs/architecture.md gives the reasons.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

const ROOT = resolve('components');

/** Each layer may import those before it. */
const LAYERS = ['core', 'formats', 'stage', 'game', 'editor'];

/** The folders whose code runs in Node and in workers. */
export const PURE_FOLDERS = ['**/model', 'formats', 'editor/document/{schema,text,live}'];
const isPure = (file) => /(^|\/)model\/|^formats\/|^editor\/document\/(schema|text|live)\//.test(file);

/** The files of formats/ that hold plain values, and no schema. */
const isDefaults = (file) => file.endsWith('-defaults.ts');

const nameOf = (file) => relative(ROOT, file).replaceAll('\\', '/');
const targetOf = (file, specifier) => resolve(dirname(file), specifier.replace(/\.js$/, '.ts'));

function faultOf(from, specifier, { isType, isLazy }) {
  const layer = from.split('/')[0];
  if (!specifier.startsWith('.')) {
    if (isPure(from) && /^(lit|@lit\/|pixi\.js|@floating-ui\/)/.test(specifier)) return 'A model has no Lit or pixi.';
    if (/^(pixi\.js|phaser|three)/.test(specifier) && from.startsWith('game/engines/'))
      return 'An adapter imports no engine: type it by the members that it uses.';
    if (specifier.startsWith('pixi.js') && !isType && !from.startsWith('stage/pixi'))
      return 'Importing pixi throws in Node and is large: get it from the stage, which loads it lazily.';
    return undefined;
  }
  const to = nameOf(targetOf(resolve(ROOT, from), specifier));
  if (layer === 'vite' && !to.startsWith('vite/') && !isPure(to)) return 'The dev server imports only models.';
  if (!LAYERS.includes(layer)) return undefined;
  if (isLazy && to.startsWith('languages/')) return undefined;
  const rank = LAYERS.indexOf(to.split('/')[0]);
  if (rank < 0 || rank > LAYERS.indexOf(layer)) return `Imports point one way: ${LAYERS.join(' < ')}.`;
  if (isPure(from) && !isPure(to)) return 'A model imports only models and formats.';
  if (layer === 'game' && to.startsWith('formats/') && !isType && !isDefaults(to))
    return 'A game ships no schema: take only types and defaults from formats/.';
  return undefined;
}

const importsByFile = new Map();

/** The source files that a file imports statically, for their types too. */
function importsOf(file) {
  if (!importsByFile.has(file)) {
    const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
    const { statements } = ts.createSourceFile(file, text, ts.ScriptTarget.Latest);
    const specifiers = statements.flatMap(({ moduleSpecifier }) => moduleSpecifier?.text ?? []);
    importsByFile.set(
      file,
      specifiers.filter((each) => each.startsWith('.')).map((each) => targetOf(file, each)),
    );
  }
  return importsByFile.get(file);
}

/** The shortest chain of imports from one file to another, if there is one. */
function chainBetween(start, goal) {
  const chains = new Map([[start, [start]]]);
  for (const [file, chain] of chains) {
    if (file === goal) return chain;
    for (const next of importsOf(file)) if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return undefined;
}

/** A rule that reports each import for which `check` gives a message. */
const ruleOnImports = (check) => ({
  create(context) {
    const visit = (node) => {
      if (typeof node.source?.value !== 'string') return;
      const kind = {
        isType: (node.importKind ?? node.exportKind) === 'type',
        isLazy: node.type === 'ImportExpression',
      };
      const message = check(context.filename, node.source.value, kind);
      if (message) context.report({ node, message });
    };
    return { 'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': visit };
  },
});

export const imports = {
  rules: {
    direction: ruleOnImports((file, specifier, kind) => faultOf(nameOf(file), specifier, kind)),
    'no-cycle': ruleOnImports((file, specifier, { isLazy }) => {
      const chain = !isLazy && specifier.startsWith('.') && chainBetween(targetOf(file, specifier), file);
      return chain && `This import leads back here: ${chain.map(nameOf).join(' > ')}. Use a narrow interface.`;
    }),
  },
};
