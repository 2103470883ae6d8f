import type { Issue, Json, JsonSchema } from '../../../core/model/json.js';
import { valueAt } from '../../../core/model/pointer.js';
import { uniqueIssues } from './value-issues.js';
import { notFoundBy, standardOf, validate, type LibraryIssue } from './standard-schema.js';

const PAUSE_MILLISECONDS = 300;

type Branch = { readonly path: string; readonly schema?: JsonSchema };

/** What the schemas of a library such as zod find by their own validation, which takes the whole value. */
export class Refinements {
  readonly #arrived: () => void;
  readonly #branches: readonly Branch[];
  #found: readonly LibraryIssue[] = [];
  #checked?: Json;
  #awaited?: Json;
  #timer?: ReturnType<typeof setTimeout>;
  #joined?: { known: readonly Issue[]; found: readonly LibraryIssue[]; issues: readonly Issue[] };

  constructor(branches: readonly Branch[], arrived: () => void) {
    this.#branches = branches.filter(({ schema }) => standardOf(schema));
    this.#arrived = arrived;
  }

  /** Drops the results that are still to come. */
  stop(): void {
    clearTimeout(this.#timer);
    this.#checked = undefined;
  }

  /** Adds them to the issues that are known. Until the pause, they are those of an earlier value. */
  join(known: readonly Issue[], value: Json, when: 'now' | 'pause'): readonly Issue[] {
    if (this.#branches.length === 0) return known;
    if (when === 'now' || value !== this.#awaited) this.#request(value, when);
    const found = this.#found;
    if (this.#joined?.known !== known || this.#joined.found !== found) {
      // What an earlier value had in common with the JSON Schema may have been mended since.
      const current = value === this.#checked ? found : found.filter((issue) => issue.isRefinement);
      this.#joined = { known, found, issues: uniqueIssues([...known, ...notFoundBy(known, current)]) };
    }
    return this.#joined.issues;
  }

  #request(value: Json, when: 'now' | 'pause'): void {
    clearTimeout(this.#timer);
    this.#awaited = value;
    if (value === this.#checked) return;
    if (when === 'now' || this.#checked === undefined) this.#check(value, false);
    else this.#timer = setTimeout(() => this.#check(value, true), PAUSE_MILLISECONDS);
  }

  #check(value: Json, isLate: boolean): void {
    const hadNone = this.#found.length === 0;
    this.#checked = value;
    const results = this.#branches.map(({ path, schema }) => {
      const branch = valueAt(value, path);
      return branch === undefined ? [] : validate(standardOf(schema)!, branch, path);
    });
    const take = (lists: readonly LibraryIssue[][], tell: boolean): void => {
      if (this.#checked !== value) return;
      this.#found = lists.flat();
      if (hadNone && this.#found.length === 0) return;
      if (tell) this.#arrived();
    };
    if (results.every(Array.isArray)) take(results as LibraryIssue[][], isLate);
    else void Promise.all(results).then((lists) => take(lists, true));
  }
}
