import { createHash, randomUUID } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { decodeText } from '../document/model/decode-text.js';
import { checkSize } from '../document/model/limits.js';
import { Refusal } from './refusal.js';

const OWNER_MAY_WRITE = 0o200;

export function hashOf(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex');
}

/** The files of a Vite project that editors may save. */
export class SourceTree {
  /** Tells this project from another that is served at the same address on another day. */
  readonly id: string;
  readonly #root: string;
  /** Where a URL's path counts from, in the order in which Vite looks. */
  readonly #served: readonly string[];
  readonly #isIncluded: (path: string) => boolean;
  readonly #lastSaves = new Map<string, string>();

  constructor(root: string, publicDir: string, isIncluded: (path: string) => boolean) {
    this.#root = realPathOf(root);
    this.#served = [...(publicDir ? [realPathOf(publicDir)] : []), this.#root];
    this.#isIncluded = isIncluded;
    this.id = hashOf(this.#root).slice(0, 12);
  }

  includes(file: string): boolean {
    return this.#served.some((folder) => isInside(folder, file) && this.#isIncluded(relative(folder, file)));
  }

  /** The file that Vite serves at a path, with every link followed. It throws a `Refusal` unless that may be saved. */
  find(path: string): string {
    const outside = new Refusal(403, `${path} lies outside the project's root.`);
    if (path.startsWith('/@fs/') || path.split(/[\\/]/).includes('..')) throw outside;
    const found = this.#served.map((folder) => join(folder, path)).find(isFile);
    if (!found) throw new Refusal(404, `${path} is not a file of the project. It may have been moved or deleted.`);
    const file = realPathOf(found);
    if (!isInside(this.#root, file)) throw outside;
    if (this.includes(file)) return file;
    const name = relative(this.#root, file).replaceAll(sep, '/');
    throw new Refusal(403, `${name} does not match "include" of gizmokit() in the Vite config.`);
  }

  read(file: string): string {
    checkSize(statSync(file).size);
    return decodeText(readFileSync(file));
  }

  /** By way of a second file, so that a crash or a full disk leaves the old text whole. */
  write(file: string, text: string): void {
    const { mode } = statSync(file);
    // A rename would pass over this, which is how some version control marks a file that is not checked out.
    if (!(mode & OWNER_MAY_WRITE)) throw new Refusal(403, 'It is read-only.');
    const temporary = join(dirname(file), `.gizmokit-${randomUUID()}.tmp`);
    try {
      writeFileSync(temporary, text, { flag: 'wx', flush: true });
      chmodSync(temporary, mode);
      renameSync(temporary, file);
    } finally {
      rmSync(temporary, { force: true });
    }
    this.#lastSaves.set(file, hashOf(text));
  }

  /** Whether a file is as an editor saved it, and has not been anything else since. */
  holdsLastSave(watched: string): boolean {
    const file = resolve(watched);
    if (!this.#lastSaves.has(file)) return false;
    if (isFile(file) && this.#lastSaves.get(file) === hashOf(readFileSync(file))) return true;
    this.#lastSaves.delete(file);
    return false;
  }
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync(path) : resolve(path);
}

function isInside(folder: string, file: string): boolean {
  const path = relative(folder, file);
  return path.split(sep)[0] !== '..' && !isAbsolute(path);
}
