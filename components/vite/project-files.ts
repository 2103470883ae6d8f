// The files that say how a project is built and run. Some hold commands, so a broad glob must not make them writable.

const MANIFESTS = /^(package\.(json5?|yaml)|(deno|jsr|composer)\.jsonc?|[jt]sconfig.*\.json)$/i;

/** Those that end in `.json` are named in full, since a game may well have a `door-lock.json`. */
const LOCK_FILES =
  /(\.lockb?|-lock\.yaml)$|^((packages?|vlt)[-.]lock\.json|(npm-)?shrinkwrap(-deps)?\.json|package\.resolved)$/i;

/**
 * Whether no editor may save the file at this path, which counts from a served folder and has `/` between its names.
 * Letter case is ignored, as it is by the usual disks of macOS and Windows.
 */
export function isProjectFile(path: string): boolean {
  const names = path.split('/');
  if (names.some((name) => /^(\.|node_modules$)/i.test(name))) return true;
  return [MANIFESTS, LOCK_FILES].some((pattern) => pattern.test(names.at(-1)!));
}
