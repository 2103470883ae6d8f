// Builds the examples of docs/frameworks.md with each framework's own compiler, for the browser and for the server.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'esbuild';
import { compile } from 'svelte/compiler';
import { compileScript, parse } from 'vue/compiler-sfc';

const compilerOptions = { isCustomElement: (tag) => tag.startsWith('gz-') };

/** `client` and `server` are entry points, in which `App` is the example. */
export const frameworks = {
  React: {
    language: 'jsx',
    compile: (source) => source,
    client: `import { createElement, StrictMode } from 'react';
      import { createRoot, hydrateRoot } from 'react-dom/client';
      const app = createElement(StrictMode, null, createElement(App));
      if (target.firstChild) hydrateRoot(target, app);
      else createRoot(target).render(app);`,
    server: `import { createElement } from 'react';
      import { renderToString } from 'react-dom/server';
      console.log(renderToString(createElement(App)));`,
  },
  Vue: {
    language: 'vue',
    compile(source, ssr) {
      const { descriptor } = parse(source, { templateParseOptions: compilerOptions });
      const templateOptions = { ssr, ssrCssVars: [], compilerOptions };
      return compileScript(descriptor, { id: 'app', inlineTemplate: true, templateOptions }).content;
    },
    client: `import { createApp, createSSRApp } from 'vue';
      (target.firstChild ? createSSRApp : createApp)(App).mount(target);`,
    server: `import { createSSRApp } from 'vue';
      import { renderToString } from 'vue/server-renderer';
      console.log(await renderToString(createSSRApp(App)));`,
  },
  Svelte: {
    language: 'svelte',
    compile: (source, ssr) => compile(source, { generate: ssr ? 'server' : 'client' }).js.code,
    client: `import { hydrate, mount } from 'svelte';
      (target.firstChild ? hydrate : mount)(App, { target });`,
    server: `import { render } from 'svelte/server';
      console.log(render(App).body);`,
  },
};

/** One file of code. For the server, dependencies stay imports, so that Node picks their builds as it does for a user. */
export async function bundle(framework, side) {
  const manual = readFileSync('docs/frameworks.md', 'utf8');
  const [, example] = new RegExp(`\`\`\`${framework.language}\n(.*?)\`\`\``, 's').exec(manual);
  const isServer = side === 'server';
  const plugin = {
    name: 'example',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^example$/ }, () => ({ path: 'example', namespace: 'docs' }));
      // In one file, the imports of a lazy chunk would no longer be lazy. A server that asked for one would now fail.
      if (isServer) onResolve({ filter: /^\./ }, ({ kind }) => (kind === 'dynamic-import' ? { external: true } : null));
      onResolve({ filter: /^gizmokit/ }, ({ path }) => ({
        path: resolve('components', `${path.slice(9) || 'index'}.ts`),
      }));
      onLoad({ filter: /./, namespace: 'docs' }, () => ({
        contents: framework.compile(example, isServer),
        loader: 'jsx',
        resolveDir: '.',
      }));
    },
  };
  // The server also takes the whole kit.
  const start = isServer ? "import 'gizmokit';" : "const target = document.querySelector('main');";
  const { outputFiles } = await build({
    stdin: { contents: `import App from 'example'; ${start} ${framework[side]}`, resolveDir: '.' },
    bundle: true,
    format: 'esm',
    target: 'es2022',
    jsx: 'automatic',
    write: false,
    plugins: [plugin],
    define: {
      __VUE_OPTIONS_API__: 'false',
      __VUE_PROD_DEVTOOLS__: 'false',
      __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'true',
    },
    ...(isServer && { platform: 'node', packages: 'external' }),
  });
  return outputFiles[0].text;
}
