import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const modified = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const treeOf = (folder) => [folder, ...readdirSync(folder, { recursive: true }).map((file) => join(folder, file))];

/** Builds the kit, unless the build's last output is newer than all that goes into it. */
export function buildIfStale() {
  const sources = ['package.json', 'rollup.config.mjs', 'tsconfig.json', ...treeOf('components'), ...treeOf('scripts')];
  if (Math.max(...sources.map(modified)) < modified('dist/index.d.ts')) return;
  const { status } = spawnSync('npm run build', { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}
