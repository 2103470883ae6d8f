import type { Json } from '../../../core/model/json.js';
import { wordingOf, type Wording } from '../../../core/model/message.js';
import type { Size } from '../../../core/model/vector.js';

/** Reads the files that a level names, by their paths from the level's own file. An error names the file. */
export interface FileReader {
  /** JSON, or one of Tiled's XML files in the form of its JSON twin. */
  data(path: string): Promise<Json>;
  picture(path: string): Promise<Size>;
}

/** It has neither member while it is on its way. */
export interface Loaded<Value> {
  readonly value?: Value;
  readonly fault?: Wording;
}

/** What a level needs besides its document. Each thing loads once, when it is first asked for. */
export class LevelFiles {
  /** Rises when a data file arrives, which may move handles. */
  dataRevision = 0;
  /** Rises when anything arrives. */
  revision = 0;
  readonly #reader: FileReader;
  readonly #arrived: () => void;
  readonly #known = new Map<string, Loaded<unknown>>();
  readonly #pending = new Set<Promise<void>>();

  constructor(reader: FileReader, arrived: () => void) {
    this.#reader = reader;
    this.#arrived = arrived;
  }

  get isLoading(): boolean {
    return this.#pending.size > 0;
  }

  data(path: string): Loaded<Json> {
    return this.#get(`data ${path}`, () => this.#reader.data(path), true);
  }

  picture(path: string): Loaded<Size> {
    return this.#get(`picture ${path}`, () => this.#reader.picture(path));
  }

  /** The result of other work that takes time, such as inflating a layer's data. */
  result<Value>(key: string, work: () => Promise<Value>): Loaded<Value> {
    return this.#get(key, work);
  }

  /** Waits for all that `ask` asks for. A file may name further files, so it asks again until nothing is new. */
  async settle(ask: () => unknown): Promise<void> {
    for (ask(); this.#pending.size > 0; ask()) await Promise.all(this.#pending);
  }

  /** Reads everything again when it is next asked for. */
  forget(): void {
    this.#known.clear();
    this.#announce(true);
  }

  #get<Value>(key: string, load: () => Promise<Value>, isData = false): Loaded<Value> {
    const known = this.#known.get(key) as Loaded<Value> | undefined;
    if (known) return known;
    const waiting = {};
    this.#known.set(key, waiting);
    const work = load()
      .then(
        (value) => ({ value }),
        (cause) => ({ fault: wordingOf(cause) }),
      )
      .then((loaded) => {
        this.#pending.delete(work);
        if (this.#known.get(key) !== waiting) return;
        this.#known.set(key, loaded);
        this.#announce(isData);
      });
    this.#pending.add(work);
    return waiting;
  }

  #announce(isData: boolean): void {
    this.revision++;
    if (isData) this.dataRevision++;
    this.#arrived();
  }
}

export const isUrl = (path: string): boolean => /^(https?|data|blob):/i.test(path);

/** The path from the level to a file that another file names. The level's own path is `''`. */
export function pathFrom(file: string, path: string): string {
  if (isUrl(path)) return path;
  if (isUrl(file)) return URL.parse(path, file)?.href ?? path;
  const slashed = path.replaceAll('\\', '/');
  if (/^([a-z]:)?\//i.test(slashed)) return slashed;
  const segments = file.split('/').slice(0, -1);
  for (const segment of slashed.split('/')) {
    if (segment === '..' && segments.length > 0 && segments.at(-1) !== '..') segments.pop();
    else if (segment !== '.') segments.push(segment);
  }
  return segments.join('/');
}
