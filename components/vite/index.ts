// gizmokit/vite: saves an editor's file into the source tree, lets the game import that file, and serves `tweak`.
import type { IncomingMessage } from 'node:http';
import { isAbsolute } from 'node:path';
import type { Plugin } from 'vite';
import { parseJson } from '../core/load/model/json-text.js';
import { messageOf } from '../core/model/message.js';
import { TWEAKS_PATH } from '../tweak/model/protocol.js';
import { CLIENT, clientScript } from './client-script.js';
import { fileEndpoint } from './file-endpoint.js';
import { allowedHosts, hiddenFiles } from './server-rules.js';
import { SourceTree } from './source-tree.js';
import { tweakModules, watchTweaks } from './tweak-modules.js';

export interface GizmokitOptions {
  /** Globs of the files that editors may save, counted from Vite's root and from its public folder. Tweaks need none. */
  readonly include?: string | readonly string[];
  /** Lets a client on another machine save, such as a phone. Anyone who can reach the dev server then can. */
  readonly allowRemote?: boolean;
}

const ENDPOINT = '/@gizmokit/file';
const OLDEST_VITE = 5;
/** The first that checks the `Host` header before a plugin sees the request. */
const FIRST_TO_CHECK_HOSTS = 7;

/** Lets Ctrl+S write tweaks and editors' `src` files while the dev server runs. A build gets only their data. */
export function gizmokit(options: GizmokitOptions = {}): Plugin[] {
  const include = [options.include ?? []].flat();
  if (!include.every((glob) => typeof glob === 'string' && /^[^!]/.test(glob))) {
    throw new TypeError("Give the globs of the files to save, with no '!': gizmokit({ include: ['data/**/*.json'] }).");
  }
  let tree: SourceTree;
  let base = '/';
  let isAllowedHost: (host: string | undefined) => boolean;

  const importing: Plugin = {
    name: 'gizmokit:import',
    enforce: 'pre',
    config: () => ({
      // A build bundles each worker with plugins of its own.
      worker: { plugins: () => [tweakModules()] },
      // Server code would otherwise import `gizmokit/tweak` straight from Node, past every plugin.
      ssr: { noExternal: ['gizmokit'] },
    }),
    async configResolved(config) {
      // Here, so that this module loads where Vite is not installed.
      const { createFilter, version } = await import('vite');
      if (parseInt(version) < OLDEST_VITE) throw new Error(`gizmokit/vite needs Vite ${OLDEST_VITE} or later.`);
      const globs = include.map((glob) => glob.replace(/^\.?\//, ''));
      const matches = createFilter(globs, ['**/node_modules/**', '**/.git/**'], { resolve: false });
      // A filter with no globs matches everything.
      const isIncluded = (path: string): boolean => globs.length > 0 && matches(path);
      const { root, publicDir } = config;
      tree = new SourceTree({ root, publicDir, isIncluded, isHidden: hiddenFiles(config, createFilter) });
      isAllowedHost = parseInt(version) < FIRST_TO_CHECK_HOSTS ? allowedHosts(config) : () => true;
    },
    transform(text, id) {
      // With `?raw` or `?url`, the game asks for the file itself.
      if (id.includes('?') || !isAbsolute(id) || !tree.includes(id)) return null;
      try {
        const json = JSON.stringify(parseJson(text));
        // Vite makes the module of a .json file, with its named exports.
        const code = id.endsWith('.json') ? json : `export default JSON.parse(${JSON.stringify(json)});`;
        return { code, map: { mappings: '' } };
      } catch (cause) {
        // A glob such as `data/**` also takes in scripts and pictures.
        return /\.jsonc?$/.test(id) ? this.error(`${id}: ${messageOf(cause)}`) : null;
      }
    },
  };

  // The page that saved the file has its values already. Vite still serves the new text to the next load.
  const keepPage = {
    order: 'post' as const,
    handler: ({ file }: { file: string }) => (tree.holdsLastSave(file) ? [] : undefined),
  };

  const saving: Plugin = {
    name: 'gizmokit:save',
    apply: 'serve',
    // Vite would otherwise come upon it only once the page runs, and reload the page.
    config: () => ({ optimizeDeps: { include: ['gizmokit/vite/live'] } }),
    configureServer(server) {
      base = server.config.base;
      const settings = { base, allowRemote: options.allowRemote === true, isAllowedHost };
      const serve = (path: string, pathOf: (request: IncomingMessage) => string): unknown =>
        server.middlewares.use(base + path.slice(1), fileEndpoint(tree, { ...settings, pathOf }));
      serve(ENDPOINT, ({ url }) => new URLSearchParams(url?.split('?')[1]).get('path') ?? '');
      serve(TWEAKS_PATH, ({ url = '' }) => base + TWEAKS_PATH.slice(1) + url.slice(1).split('?')[0]);
      watchTweaks(server, tree);
    },
    resolveId: (id) => (id === CLIENT ? id : null),
    load: (id) => (id === CLIENT ? clientScript(base + ENDPOINT.slice(1), tree.id) : null),
    transformIndexHtml: () => [{ tag: 'script', attrs: { type: 'module', src: base + CLIENT.slice(1) } }],
    hotUpdate: keepPage,
    // Vite 5 has only this hook, and later versions call it only in the absence of the other.
    handleHotUpdate: keepPage,
  };

  return [importing, tweakModules(), saving];
}
