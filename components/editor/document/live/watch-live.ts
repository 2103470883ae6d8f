// Finds what a watched game has changed since a document last showed it.
import { isArray, type Json, type JsonArray } from '../../../core/model/json.js';
import { childPointer } from '../../../core/model/pointer.js';
import type { Edit } from '../model/edit.js';
import { isContainer } from '../../../core/model/snapshot/identity.js';
import type { LiveOptions } from './live-options.js';
import { locateItems, type LiveLists } from './live-lists.js';
import { invertPairs, pairGiven, pairVersions } from '../../../core/model/snapshot/pair-items.js';
import { fieldOf, isLive, isLiveList, isPlain } from './read-live.js';

interface Findings {
  /** The plain values that differ. */
  readonly changes: Edit[];
  /** By path, the instances of each bound list that has such a value in it. */
  readonly lists: Map<string, unknown[]>;
}

export function findChanges(
  root: Json | undefined,
  object: object,
  rootPath: string,
  options: LiveOptions,
  bindings: LiveLists,
): Findings {
  const findings: Findings = { changes: [], lists: new Map() };

  const compare = (shown: Json | undefined, given: unknown, path: string, isInMapped: boolean): void => {
    const mapped = options.read?.(path, given);
    const [live, isMapped] = mapped === undefined ? [given, isInMapped] : [mapped, true];
    if (isPlain(shown)) {
      if (isPlain(live) && !isClose(live, shown)) findings.changes.push({ op: 'set', path, value: live });
    } else if (isArray(shown) && isLiveList(live)) compareList(shown, live, path, isMapped);
    else if (shown && isLive(live)) {
      for (const [key, child] of Object.entries(shown)) {
        compare(child, fieldOf(live, key), childPointer(path, key), isMapped);
      }
    }
  };

  const compareList = (shown: JsonArray, live: unknown[], path: string, isMapped: boolean): void => {
    // What `read` gives may be made anew each time, so only its content tells which item is which.
    const bound = isMapped ? undefined : bindings.get(shown);
    const positions = bound
      ? locateItems(bound, shown, live)
      : invertPairs((shown.some(isContainer) ? pairGiven : pairVersions)(shown, Array.from(live)), shown.length);
    const found = findings.changes.length;
    positions.forEach((position, index) => {
      if (position !== undefined) compare(shown[index], live[position], childPointer(path, index), isMapped);
    });
    if (findings.changes.length === found || bound?.items.length !== shown.length) return;
    findings.lists.set(
      path,
      positions.map((position, index) => (position === undefined ? bound.instances[index] : live[position])),
    );
  };

  compare(root, object, rootPath, false);
  return findings;
}

/** A value that went through the game's own units, or a 32-bit float, comes back with a tail. */
function isClose(a: Json, b: Json): boolean {
  return a === b || (typeof a === 'number' && typeof b === 'number' && Math.abs(a - b) <= Math.abs(b) * 1e-7);
}
