import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { buildSync } from 'esbuild';
import { build, createServer } from 'vite';
import { gizmokit } from '../../components/vite/index.js';

/** The kit is not installed here, and the optimizer's cache would appear among the files that tests compare. */
const noPrebundling = { name: 'no-prebundling', config: (config) => void delete config.optimizeDeps?.include };

/** A Vite project with these files, in a folder of its own. `../` in a name is beside its root. Other options go to Vite. */
export function makeProject(files, { include = ['data/**/*.{json,ldtk}'], allowRemote, ...vite } = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'gizmokit-vite-')));
  const root = join(folder, 'game');
  const config = () => ({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [gizmokit({ include, allowRemote }), noPrebundling],
    ...vite,
  });
  const pathOf = (name) => join(root, name);
  const write = (name, content) => {
    mkdirSync(dirname(pathOf(name)), { recursive: true });
    writeFileSync(pathOf(name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  let server;

  return {
    pathOf,
    write,
    read: (name) => readFileSync(pathOf(name), 'utf8'),
    /** The contents of every file below a folder, by name. */
    contentsOf(name) {
      const names = readdirSync(pathOf(name), { recursive: true }).map((each) => join(name, each));
      const plain = names.filter((each) => statSync(pathOf(each)).isFile());
      return Object.fromEntries(plain.map((each) => [each, this.read(each)]));
    },
    /** Puts the document's elements in `kit/`, as `kit/document.js` and so on. */
    addKit() {
      const entryPoints = ['document', 'toolbar', 'inspector'].map((name) => `components/elements/${name}.ts`);
      buildSync({ entryPoints, outdir: pathOf('kit'), bundle: true, splitting: true, format: 'esm', target: 'es2022' });
    },
    /** Starts its dev server on loopback. */
    async serve() {
      const optimizeDeps = { noDiscovery: true };
      server = await createServer({
        ...config(),
        optimizeDeps,
        server: { ...vite.server, host: '127.0.0.1', port: 0 },
      });
      await server.listen();
      return { server, origin: `http://127.0.0.1:${server.httpServer.address().port}` };
    },
    build: () => build(config()),
    async remove() {
      await server?.close();
      rmSync(folder, { recursive: true });
    },
  };
}
