import { createHash, randomUUID } from 'node:crypto';
import { chmodSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Listeners } from '../core/model/listeners.js';
import { say } from '../core/model/message.js';
import { decodeText } from '../core/load/model/decode-text.js';
import { checkSize } from '../core/load/model/limits.js';
import { TWEAKS_PATH } from '../tweak/model/protocol.js';
import { isFile, isInside, nameFrom, realPathOf, withRealPaths } from './paths.js';
import { isProjectFile } from './project-files.js';
import { Refusal } from './refusal.js';
import { TweakFolder } from './tweak-folder.js';

const OWNER_MAY_WRITE = 0o200;
const UNSAVED_TWEAK = '{}\n';

export function hashOf(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex');
}

export interface TreeOptions {
  readonly root: string;
  /** Empty if the project has none. It may lie outside the root. */
  readonly publicDir: string;
  /** Whether `include` matches a path that counts from the root or from the public folder. */
  isIncluded(path: string): boolean;
  /** Whether Vite's `server.fs` hides the file at an absolute path. */
  isHidden(file: string): boolean;
}

/** The files of a Vite project that editors may save. */
export class SourceTree {
  /** Tells this project from another that is served at the same address on another day. */
  readonly id: string;
  readonly tweaks: TweakFolder;
  /** Told of each file that an editor has saved. */
  readonly saved = new Listeners<string>();
  readonly #options: TreeOptions;
  /** Where a URL's path counts from, in the order in which Vite looks. */
  readonly #served: readonly string[];
  /** The same folders, also by their paths with every link followed. */
  readonly #folders: readonly string[];
  readonly #lastSaves = new Map<string, string>();

  constructor(options: TreeOptions) {
    this.#options = options;
    this.#served = [options.publicDir, options.root].filter(Boolean);
    this.#folders = withRealPaths(this.#served);
    this.tweaks = new TweakFolder(options.root);
    this.id = hashOf(realPathOf(options.root)).slice(0, 12);
  }

  includes(file: string): boolean {
    return this.#namesOf(file).some(this.#options.isIncluded);
  }

  /** The file that Vite serves at a path, with every link followed. It throws a `Refusal` unless that may be saved. */
  find(path: string): string {
    const { isIncluded, isHidden } = this.#options;
    const hidden = new Refusal(403, say('{path} is hidden by "server.fs" in the Vite config.', { path }));
    if (path.startsWith(TWEAKS_PATH)) {
      const tweak = this.tweaks.find(path.slice(TWEAKS_PATH.length));
      if (isHidden(tweak)) throw hidden;
      return tweak;
    }
    const outside = new Refusal(403, say("{path} lies outside the project's root.", { path }));
    if (path.startsWith('/@fs/') || path.split(/[\\/]/).includes('..')) throw outside;
    const found = this.#served.map((folder) => join(folder, path)).find(isFile);
    if (!found)
      throw new Refusal(404, say('{path} is not a file of the project. It may have been moved or deleted.', { path }));
    const file = realPathOf(found);
    const names = this.#namesOf(file);
    if (names.length === 0) throw outside;
    if (isHidden(found) || isHidden(file)) throw hidden;
    const matching = names.filter(isIncluded);
    if (matching.some((each) => !isProjectFile(each))) return file;
    const name = names.at(-1)!;
    if (matching.length === 0)
      throw new Refusal(403, say('{name} does not match "include" of gizmokit() in the Vite config.', { name }));
    throw new Refusal(
      403,
      say("{name} belongs to the project's tools or is a dot file, so no editor may save it.", { name }),
    );
  }

  /** A file's path from each served folder that holds it. */
  #namesOf(file: string): string[] {
    const holders = this.#folders.filter((folder) => isInside(folder, file));
    return holders.map((folder) => nameFrom(folder, file));
  }

  read(file: string): string {
    if (this.#isUnsavedTweak(file)) return UNSAVED_TWEAK;
    checkSize(statSync(file).size);
    return decodeText(readFileSync(file));
  }

  /** By way of a second file, so that a crash or a full disk leaves the old text whole. */
  write(file: string, text: string): void {
    const mode = this.#isUnsavedTweak(file) ? undefined : statSync(file).mode;
    if (mode === undefined) mkdirSync(dirname(file), { recursive: true });
    // A rename would pass over this, which is how some version control marks a file that is not checked out.
    if (mode !== undefined && !(mode & OWNER_MAY_WRITE)) throw new Refusal(403, 'It is read-only.');
    const temporary = join(dirname(file), `.gizmokit-${randomUUID()}.tmp`);
    try {
      writeFileSync(temporary, text, { flag: 'wx', flush: true });
      if (mode !== undefined) chmodSync(temporary, mode);
      renameSync(temporary, file);
    } finally {
      rmSync(temporary, { force: true });
    }
    this.#lastSaves.set(file, hashOf(text));
    this.saved.emit(file);
  }

  #isUnsavedTweak(file: string): boolean {
    return !existsSync(file) && this.tweaks.holds(file);
  }

  /** Whether a file is as an editor saved it, and has not been anything else since. */
  holdsLastSave(watched: string): boolean {
    const file = realPathOf(watched);
    if (!this.#lastSaves.has(file)) return false;
    if (isFile(file) && this.#lastSaves.get(file) === hashOf(readFileSync(file))) return true;
    this.#lastSaves.delete(file);
    return false;
  }
}
