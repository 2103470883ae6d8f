import { readdirSync, rmSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import commonjs from '@rollup/plugin-commonjs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { minify } from 'rollup-plugin-esbuild';
import { compile } from './scripts/compile.mjs';
import { writeThemes } from './scripts/themes.mjs';

rmSync('dist', { recursive: true, force: true });
writeThemes('dist/themes', 'dist/cdn/themes');

const elements = Object.fromEntries(
  readdirSync('components/elements').map((file) => [file.replace(/\.ts$/, ''), `components/elements/${file}`]),
);

/** One output file for each source file, so that a game's bundler keeps only what the game imports. */
const library = {
  input: [
    'components/index.ts',
    'components/runtime.ts',
    'components/game/engines/index.ts',
    'components/languages/index.ts',
    'components/devtools.ts',
    'components/tweak.ts',
    'components/tweak/built.ts',
    'components/tweak/live.ts',
    'components/vite/index.ts',
    ...Object.values(elements),
  ],
  external: (id) => !id.startsWith('.') && !isAbsolute(id) && !id.startsWith('components/'),
  plugins: [compile],
  output: { dir: 'dist', preserveModules: true, preserveModulesRoot: 'components', sourcemap: true },
};

/** The browser build of Lit reads these as it loads, which would throw in Node. They are local to their chunk. */
const standIns = `const {
  HTMLElement = class {},
  CSSStyleSheet = class {},
  customElements = { get() {}, define() {} },
  document = { createTreeWalker() {} },
} = globalThis;`;
const needsStandIns = (id) => /(reactive-element|css-tag|lit-html)\.js$|define\.ts$/.test(id);

/** For a script tag: dependencies are bundled, and the entries share chunks. */
const cdn = {
  input: {
    gizmokit: 'components/index.ts',
    adapters: 'components/game/engines/index.ts',
    devtools: 'components/devtools.ts',
    languages: 'components/languages/index.ts',
    ...elements,
  },
  plugins: [nodeResolve({ browser: true }), commonjs(), compile, minify()],
  output: {
    dir: 'dist/cdn',
    chunkFileNames: 'chunks/[name]-[hash].js',
    intro: ({ moduleIds }) => (moduleIds.some(needsStandIns) ? standIns : ''),
    sourcemap: true,
  },
  onwarn(warning, warn) {
    const inDependency = (warning.ids ?? [warning.id]).every((id) => id?.includes('node_modules'));
    if (!inDependency) warn(warning);
  },
};

export default [library, cdn];
