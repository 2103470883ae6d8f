import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

const shared = ['foundation', 'formats', 'stage', 'document', 'fields'];
const tools = [...shared, 'inspector', 'handles'];

/** The folders of `components/` that each one may import. */
const mayImport = {
  foundation: [],
  formats: ['foundation'],
  stage: ['foundation', 'formats'],
  document: ['foundation', 'formats'],
  fields: ['foundation', 'formats'],
  inspector: shared,
  handles: shared,
  transform: tools,
  // <gz-camera> reads input through the same adapter that a game uses.
  camera: [...tools, 'adapters'],
  animation: tools,
  currency: ['foundation', 'formats', 'stage'],
  adapters: ['foundation'],
  vite: ['foundation'],
};

function importRules(folder, ...extra) {
  const banned = [...Object.keys(mayImport), 'elements'].filter(
    (other) => other !== folder && !mayImport[folder].includes(other),
  );
  const exceptModels = folder === 'adapters' || folder === 'vite' ? '(?!model/)' : '';
  const patterns = [
    {
      regex: `^(\\.\\./)+(${banned.join('|')})/${exceptModels}`,
      message: 'Imports point one way: docs/architecture.md.',
    },
    { regex: '^(\\.\\./)+(index|runtime)\\.js$', message: 'Import the module itself, not an entry point.' },
    {
      regex: '^pixi\\.js',
      allowTypeImports: folder !== 'adapters',
      message: 'Importing pixi throws in Node and is large: get it from the stage, which loads it lazily.',
    },
    ...extra,
  ];
  return { 'no-restricted-imports': ['error', { patterns }] };
}

const pureModel = [
  { regex: '^(lit|@lit/|pixi\\.js|@floating-ui/)', message: 'A model runs in Node: no DOM, Lit or pixi.' },
  { regex: '^\\.\\./(?!.*(model|formats)/)', message: 'A model imports only models and formats.' },
];

export default defineConfig(
  globalIgnores(['dist', 'storybook-static']),
  js.configs.recommended,
  ts.configs.recommended,
  lit.configs['flat/recommended'],
  wc.configs['flat/recommended'],
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    // Augmenting another library's types takes interfaces that only extend.
    files: ['scripts/manifest/frameworks/*.d.ts'],
    rules: { '@typescript-eslint/no-empty-object-type': 'off' },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-unused-expressions': 'off' } },
  {
    files: ['components/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
    },
  },
  Object.keys(mayImport).flatMap((folder) => [
    { files: [`components/${folder}/**/*.ts`], rules: importRules(folder) },
    { files: [`components/${folder}/model/**/*.ts`], rules: importRules(folder, ...pureModel) },
  ]),
  { files: ['components/stage/pixi*.ts'], rules: { 'no-restricted-imports': 'off' } },
  {
    files: ['components/*/model/**/*.ts', 'components/formats/**/*.ts'],
    languageOptions: { globals: globals['shared-node-browser'], parserOptions: { lib: ['es2023'] } },
    rules: { 'no-undef': 'error' },
  },
);
