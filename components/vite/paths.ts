import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

/**
 * The path with every link followed, as far as it exists. Only the native call gives the letter case that the disk has,
 * and the long form of a short Windows name.
 */
export function realPathOf(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  const parent = dirname(resolve(path));
  return parent === resolve(path) ? parent : join(realPathOf(parent), basename(path));
}

/** Each path as it is given, and with every link followed. */
export function withRealPaths(paths: readonly string[]): string[] {
  return paths.flatMap((path) => [path, realPathOf(path)]);
}

export function isInside(folder: string, file: string): boolean {
  const path = relative(folder, file);
  return path.split(sep)[0] !== '..' && !isAbsolute(path);
}

/** The path from a folder to a file, with `/` between its names. */
export function nameFrom(folder: string, file: string): string {
  return relative(folder, file).replaceAll(sep, '/');
}
