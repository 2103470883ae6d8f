// Vite's own rules on what it serves. It has no call for them that is the same in every version.
import { isIP } from 'node:net';
import type { createFilter, ResolvedConfig } from 'vite';
import { isInside, withRealPaths } from './paths.js';

/**
 * Makes the test for a file that `server.fs` hides. Vite does not apply that to the public folder, nor without `strict`.
 * Here `deny` holds for those too.
 */
export function hiddenFiles(
  { root, publicDir, server: { fs } }: ResolvedConfig,
  filter: typeof createFilter,
): (file: string) => boolean {
  const allowed = withRealPaths([...(fs.strict ? fs.allow : [root]), publicDir].filter(Boolean));
  const globs = fs.deny.map((glob) => (glob.includes('/') ? glob : `**/${glob}`).toLowerCase());
  const isPermitted = filter(null, globs, { resolve: false });
  return (file) => !isPermitted(file.toLowerCase()) || !allowed.some((folder) => isInside(folder, file));
}

/**
 * Makes the test for a `Host` header that `server.allowedHosts` admits. It stops a site whose name has been pointed at
 * this machine. Before version 7, Vite makes that test only after a plugin has answered.
 */
export function allowedHosts({ server }: ResolvedConfig): (host: string | undefined) => boolean {
  const { allowedHosts: listed = [], https, host, origin } = server;
  // Over HTTPS, the certificate proves the name.
  if (listed === true || https) return () => true;
  const names = ['.localhost', ...listed, host, origin && URL.parse(origin)?.hostname].filter(
    (name) => typeof name === 'string',
  );
  return (header) => {
    const name = URL.parse(`http://${header ?? ''}`)?.hostname ?? '';
    const matches = (each: string): boolean => each === name || (each.startsWith('.') && `.${name}`.endsWith(each));
    return name !== '' && (isIP(name.replace(/^\[|\]$/g, '')) !== 0 || names.some(matches));
  };
}
