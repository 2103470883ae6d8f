import { wordingOf, type Wording } from '../../../core/model/message.js';
import { fetchSheet } from '../../../stage/fetch-sheet.js';
import type { LoadedSheet } from '../../../stage/loaded-sheet.js';
import { describePictureProblem } from './sheet-files.js';

/** Everything that says which sheet an animator uses. */
export interface SheetRequest {
  /** The `sheet-src` of an element, which stands in for the file's own. */
  readonly override: string;
  /** The file's `sheet`. */
  readonly reference: string;
  /** The file's URL. */
  readonly base: string | undefined;
  /** Whether the file may have this URL loaded. */
  mayLoad(url: string): boolean;
}

/** Holds the sheet that is asked for. While the next one loads, and if that fails, the last good one stays. */
export class SheetLoader {
  art?: LoadedSheet;
  /** Why the sheet that is asked for, or its picture, is not on show. */
  problem?: Wording;
  /** Set while a sheet is on the way. It never rejects. */
  loading?: Promise<void>;
  readonly #changed: () => void;
  /** What the user opened, by the `sheet` that it stands for, so that undo and redo find it again. */
  readonly #opened = new Map<string, LoadedSheet>();
  #request: SheetRequest = { override: '', reference: '', base: undefined, mayLoad: () => false };
  #offered?: { art: LoadedSheet; reference: string };
  #source?: LoadedSheet | string;
  #running?: AbortController;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Asks for a sheet. Repeating a request does nothing. A new file does not show the previous file's sheet meanwhile. */
  want(request: SheetRequest, isNewFile = false): void {
    const { override, reference, base } = request;
    if (override !== this.#request.override || (base && base !== this.#request.base)) this.#opened.clear();
    const isNew = isNewFile || reference !== this.#request.reference;
    if (isNew && this.#offered?.reference === reference) this.#opened.set(reference, this.#offered.art);
    this.#request = request;
    const named = (): string => {
      const url = reference && resolve(reference, base);
      return url && request.mayLoad(url) ? url : '';
    };
    const source = this.#opened.get(reference) ?? (override || named());
    if (source === (this.#source ?? '')) return;

    this.#source = source;
    this.#running?.abort();
    if (typeof source === 'string' && source !== '') this.#fetch(source, isNewFile ? undefined : this.art);
    else this.#settle(source || undefined);
  }

  /** Takes a sheet or a picture from the user, for whenever the file's `sheet` is `reference`. */
  open(art: LoadedSheet, reference = this.#request.reference): void {
    this.#opened.set(reference, art);
    this.want(this.#request);
  }

  /** Runs the opening of a file whose `sheet` is `reference`, so that the user's sheet is used and none is fetched. */
  async opening(art: LoadedSheet, reference: string, openFile: () => Promise<boolean>): Promise<boolean> {
    this.#offered = { art, reference };
    try {
      const isOpen = await openFile();
      if (isOpen) this.open(art, reference);
      return isOpen;
    } finally {
      this.#offered = undefined;
    }
  }

  #fetch(url: string, meanwhile: LoadedSheet | undefined): void {
    const { signal } = (this.#running = new AbortController());
    this.art = meanwhile;
    this.problem = undefined;
    this.loading = fetchSheet(url, signal).then(
      (art) => void (signal.aborted || this.#settle(art)),
      (cause) => void (signal.aborted || this.#settle(this.art, wordingOf(cause))),
    );
    this.#changed();
  }

  #settle(art: LoadedSheet | undefined, problem = art && describePictureProblem(art)): void {
    this.art = art;
    this.problem = problem;
    this.loading = undefined;
    this.#changed();
  }
}

/** An invalid URL is returned as it is, so that the fetch reports it. */
function resolve(reference: string, base: string | undefined): string {
  return base && URL.canParse(reference, base) ? new URL(reference, base).href : reference;
}
