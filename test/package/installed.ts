import { execSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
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
  execSync(`npm pack --ignore-scripts --pack-destination "${project}"`, { stdio: 'pipe' });
  const tarball = readdirSync(project).find((file) => file.endsWith('.tgz'));
  execSync(`tar -xzf ${tarball} -C node_modules/gizmokit --strip-components 1`, { cwd: project });
  for (const name of [...Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).dependencies), ...others]) {
    const link = join(project, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve('node_modules', name), link, 'junction');
  }
  return { project, kit, remove: () => rmSync(project, { recursive: true }) };
}
