import type { JsonObject } from '../../../core/model/json.js';
import { from, wordingOf, type Wording } from '../../../core/model/message.js';
import { fetchSheet } from '../../../stage/fetch-sheet.js';
import type { LoadedSheet } from '../../../stage/loaded-sheet.js';
import { cutPicture, fetchPicture, isPictureUrl, type BarePicture } from './grid-picture.js';
import { describePictureProblem } from './sheet-files.js';

/** Everything that says which sheet an animator uses. */
export interface SheetRequest {
  /** The `sheet-src` of an element, which stands in for the file's own. */
  readonly override: string;
  /** The file's `sheet`, or the picture of its grid. */
  readonly reference: string;
  /** Set if the file's `sheet` is a grid. */
  readonly grid?: JsonObject;
  /** The file's URL. */
  readonly base: string | undefined;
  /** Whether the file may have this URL loaded. */
  mayLoad(url: string): boolean;
}

/** What a reference stands for. */
export type Art = LoadedSheet | BarePicture;

/** Holds the sheet that is asked for. While the next one loads, and if that fails, the last good one stays. */
export class SheetLoader {
  art?: LoadedSheet;
  /** The picture that was asked for, if it came with no sheet. A grid makes `art` of it. */
  bare?: BarePicture;
  /** Why the sheet that is asked for, or its picture, is not on show. */
  problem?: Wording;
  /** Set while a sheet is on the way. It never rejects. */
  loading?: Promise<void>;
  readonly #changed: () => void;
  /** What the user opened, by the `sheet` that it stands for, so that undo and redo find it again. */
  readonly #opened = new Map<string, Art>();
  #request: SheetRequest = { override: '', reference: '', base: undefined, mayLoad: () => false };
  #offered?: { art: Art; reference: string };
  #source?: Art | string;
  #running?: AbortController;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Asks for a sheet. Repeating a request does nothing. A new file does not show the previous file's sheet meanwhile. */
  want(request: SheetRequest, isNewFile = false): void {
    const { override, reference, grid, base } = request;
    if (override !== this.#request.override || (base && base !== this.#request.base)) this.#opened.clear();
    const isNew = isNewFile || reference !== this.#request.reference;
    if (isNew && this.#offered?.reference === reference) this.#opened.set(reference, this.#offered.art);
    const isNewGrid = grid !== this.#request.grid;
    this.#request = request;
    const named = (): string => {
      const url = reference && resolve(reference, base);
      return url && request.mayLoad(url) ? url : '';
    };
    const source = this.#opened.get(reference) ?? (override || named());
    if (source === (this.#source ?? '')) {
      if (isNewGrid && (this.bare || !source)) this.#show(this.bare, isNewFile);
      return;
    }

    this.#source = source;
    this.#running?.abort();
    this.loading = undefined;
    if (typeof source === 'string' && source !== '') this.#fetch(source, isNewFile);
    else this.#show(source || undefined, isNewFile);
  }

  /** Takes a sheet or a picture from the user, for whenever the file's `sheet` is `reference`. */
  open(art: Art, reference = this.#request.reference): void {
    this.#opened.set(reference, art);
    this.want(this.#request);
  }

  /** Runs the opening of a file whose `sheet` is `reference`, so that the user's sheet is used and none is fetched. */
  async opening(art: Art, reference: string, openFile: () => Promise<boolean>): Promise<boolean> {
    this.#offered = { art, reference };
    try {
      const isOpen = await openFile();
      if (isOpen) this.open(art, reference);
      return isOpen;
    } finally {
      this.#offered = undefined;
    }
  }

  #fetch(url: string, isNewFile: boolean): void {
    const { signal } = (this.#running = new AbortController());
    const { grid, override } = this.#request;
    const isPicture = isPictureUrl(url) || (grid && !override);
    const settle = (show: () => void): void => {
      if (signal.aborted) return;
      this.loading = undefined;
      show();
    };
    const fail = (cause: unknown): void => this.#settle(this.art, wordingOf(cause));
    this.loading = (isPicture ? fetchPicture(url) : fetchSheet(url, signal)).then(
      (art) => settle(() => this.#show(art)),
      (cause) => settle(() => fail(cause)),
    );
    // A grid's clips play before its picture has come.
    if (isPicture) return this.#show({ name: url }, isNewFile);
    this.bare = undefined;
    this.#settle(isNewFile ? undefined : this.art, undefined);
  }

  #show(art: Art | undefined, isNewFile = false): void {
    const { grid } = this.#request;
    this.bare = art && 'sheet' in art ? undefined : art;
    if (art && 'sheet' in art) return this.#settle(art, describePictureProblem(art));
    if (!grid) {
      const problem = art?.picture ? undefined : art && from(art.name, 'The picture could not be loaded.');
      return this.#settle(undefined, problem);
    }
    try {
      const cut = cutPicture(grid, this.bare);
      this.#settle(cut, describePictureProblem(cut));
    } catch (cause) {
      this.#settle(isNewFile ? undefined : this.art, wordingOf(cause));
    }
  }

  #settle(art: LoadedSheet | undefined, problem: Wording | undefined): void {
    this.art = art;
    this.problem = this.loading ? undefined : problem;
    this.#changed();
  }
}

/** An invalid URL is returned as it is, so that the fetch reports it. */
function resolve(reference: string, base: string | undefined): string {
  return base && URL.canParse(reference, base) ? new URL(reference, base).href : reference;
}
