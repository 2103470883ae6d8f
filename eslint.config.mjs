import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';
import { imports, PURE_FOLDERS } from './scripts/lint/imports.mjs';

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
    plugins: { imports },
    rules: {
      'imports/direction': 'error',
      'imports/no-cycle': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
    },
  },
  {
    files: PURE_FOLDERS.map((folder) => `components/${folder}/**/*.ts`),
    languageOptions: { globals: globals['shared-node-browser'], parserOptions: { lib: ['es2023'] } },
    rules: { 'no-undef': 'error' },
  },
);
