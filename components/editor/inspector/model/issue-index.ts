import type { Issue } from '../../../core/model/json.js';
import { parentPointer } from '../../../core/model/pointer.js';

const NONE: readonly Issue[] = [];

/** Finds the issues of a row without a search through all of them. */
export class IssueIndex {
  readonly #within = new Map<string, Issue[]>();

  constructor(readonly all: readonly Issue[]) {
    for (const issue of all) {
      for (let path = issue.path; ; path = parentPointer(path)) {
        const issues = this.#within.get(path) ?? [];
        this.#within.set(path, issues);
        issues.push(issue);
        if (path === '') break;
      }
    }
  }

  /** The issues at a path and below it. */
  within(path: string): readonly Issue[] {
    return this.#within.get(path) ?? NONE;
  }

  at(path: string): readonly Issue[] {
    return this.within(path).filter((issue) => issue.path === path);
  }
}
