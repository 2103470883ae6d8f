// gizmokit/vite: saves an editor's file into the source tree, and lets the game import that file.
import { isAbsolute } from 'node:path';
import type { Plugin } from 'vite';
import { parseJson } from '../core/load/model/json-text.js';
import { messageOf } from '../core/model/message.js';
import { clientScript } from './client-script.js';
import { fileEndpoint } from './file-endpoint.js';
import { SourceTree, withRealPaths } from './source-tree.js';

export interface GizmokitOptions {
  /** Globs of the files that editors may save, counted from Vite's root and from its public folder. */
  readonly include: string | readonly string[];
  /** Lets a client on another machine save, such as a phone. Anyone who can reach the dev server then can. */
  readonly allowRemote?: boolean;
}

const CLIENT = '/@gizmokit/client';
const ENDPOINT = '/@gizmokit/file';
/** The first that checks the `Host` header before a plugin sees the request. */
const OLDEST_VITE = 7;

/** Lets Ctrl+S write an editor's `src` file while the dev server runs. A build gets only the import of such files. */
export function gizmokit(options: GizmokitOptions): Plugin[] {
  const include = [options?.include].flat();
  if (include.length === 0 || !include.every((glob) => typeof glob === 'string' && /^[^!]/.test(glob))) {
    throw new TypeError("Give the globs of the files to save, with no '!': gizmokit({ include: ['data/**/*.json'] }).");
  }
  let tree: SourceTree;
  let base = '/';

  const importing: Plugin = {
    name: 'gizmokit:import',
    enforce: 'pre',
    async configResolved(config) {
      // Here, so that this module loads where Vite is not installed.
      const { createFilter, isFileLoadingAllowed, normalizePath, version } = await import('vite');
      if (parseInt(version) < OLDEST_VITE) throw new Error(`gizmokit/vite needs Vite ${OLDEST_VITE} or later.`);
      const globs = include.map((glob) => glob.replace(/^\.?\//, ''));
      const isIncluded = createFilter(globs, ['**/node_modules/**', '**/.git/**'], { resolve: false });
      const { root, publicDir, server } = config;
      // Vite does not check `server.fs` for the public folder, nor without `strict`. Here `deny` holds for those too.
      const folders = [...(server.fs.strict ? server.fs.allow : [root]), publicDir].filter(Boolean);
      const fs = { ...server.fs, strict: true, allow: withRealPaths(folders).map(normalizePath) };
      const strictConfig = { ...config, server: { ...server, fs } } as Parameters<typeof isFileLoadingAllowed>[0];
      const isHidden = (file: string): boolean => !isFileLoadingAllowed(strictConfig, normalizePath(file));
      tree = new SourceTree({ root, publicDir, isIncluded, isHidden });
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

  const saving: Plugin = {
    name: 'gizmokit:save',
    apply: 'serve',
    configureServer({ config, middlewares }) {
      base = config.base;
      middlewares.use(
        base + ENDPOINT.slice(1),
        fileEndpoint(tree, { base, allowRemote: options.allowRemote === true }),
      );
    },
    resolveId: (id) => (id === CLIENT ? id : null),
    load: (id) => (id === CLIENT ? clientScript(base + ENDPOINT.slice(1), tree.id) : null),
    transformIndexHtml: () => [{ tag: 'script', attrs: { type: 'module', src: base + CLIENT.slice(1) } }],
    // The page that saved the file has its values already. Vite still serves the new text to the next load.
    hotUpdate: { order: 'post', handler: ({ file }) => (tree.holdsLastSave(file) ? [] : undefined) },
  };

  return [importing, saving];
}
