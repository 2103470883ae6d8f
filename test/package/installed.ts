import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

/**
 * Packs the kit, which scripts/test.mjs has built, and unpacks it in an empty project. It can reach only the
 * dependencies that it declares, and the packages in `others`.
 */
export function installPackage(others = []) {
  const project = mkdtempSync(join(tmpdir(), 'gizmokit-user-'));
  const kit = join(project, 'node_modules', 'gizmokit');
  mkdirSync(kit, { recursive: true });
  // Before version 11, npm runs `prepare` even with `--ignore-scripts`, and that would rebuild dist/ under other tests.
  const description = JSON.parse(readFileSync('package.json', 'utf8'));
  const source = join(project, 'source');
  cpSync('dist', join(source, 'dist'), { recursive: true });
  writeFileSync(join(source, 'package.json'), JSON.stringify({ ...description, scripts: {} }));
  execSync('npm pack --pack-destination ..', { cwd: source, stdio: 'pipe' });
  const tarball = readdirSync(project).find((file) => file.endsWith('.tgz'));
  execSync(`tar -xzf ${tarball} -C node_modules/gizmokit --strip-components 1`, { cwd: project });
  for (const name of [...Object.keys(description.dependencies), ...others]) {
    const link = join(project, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve('node_modules', name), link, 'junction');
  }
  return { project, kit, remove: () => rmSync(project, { recursive: true }) };
}
