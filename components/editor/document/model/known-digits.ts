// Code reads a 64-bit id as a rounded number. When it gives that number back, as in `{ ...item, x: 1 }`, the document has
// to find out which id was meant.
import { fault, say } from '../../../core/model/message.js';
import { isArray, jsonEqual, type Json, type JsonArray } from '../../../core/model/json.js';
import { childPointer } from '../../../core/model/pointer.js';
import { isContainer } from '../../../core/model/snapshot/identity.js';
import { parseOwnText } from '../../../core/load/model/json-text.js';
import {
  digitsAt,
  exactAt,
  isLong,
  keysIn,
  noteDigits,
  rounded,
  toExact,
  type ExactJson,
} from '../../../core/model/snapshot/long-integers.js';
import { groupBy, invertPairs, pairLists, type Pairs } from '../../../core/model/snapshot/pair-items.js';
import { toSnapshot } from '../../../core/model/snapshot/snapshot.js';

/** The long integers that a document has held since its data was last replaced. */
export class KnownDigits {
  readonly #byNumber = new Map<number, Set<string>>();

  constructor(value?: Json) {
    this.#learn(value);
  }

  /** Like `toSnapshot`, but each rounded number gets its digits back. It throws where that would be a guess. */
  snapshotOf(given: unknown, path: string, previous?: ExactJson): ExactJson {
    const old = rounded(previous);
    let snapshot: ExactJson = toSnapshot(given, path, old);
    if (isLong(snapshot)) {
      const digits = typeof given === 'bigint' ? String(given) : this.#digitsFor(snapshot, path, previous);
      this.#add(snapshot, digits);
      return toExact(snapshot, digits);
    }
    if (hasRoundedNumber(snapshot, old)) {
      this.#recover(snapshot, path, old);
      // With their digits, branches may turn out to equal the old ones.
      snapshot = toSnapshot(snapshot, path, old);
    }
    this.#learn(snapshot, old);
    return snapshot;
  }

  #add(number: number, digits: string): void {
    this.#byNumber.set(number, (this.#byNumber.get(number) ?? new Set<string>()).add(digits));
  }

  #learn(value: Json | undefined, old?: Json): void {
    visitLongs(value, old, (number, digits) => this.#add(number, digits ?? String(number)));
  }

  /** @param old What was certainly in this place before. */
  #digitsFor(number: number, path: string, old: ExactJson | undefined): string {
    if (rounded(old) === number) return String(old);
    const [first = String(number), second] = this.#byNumber.get(number) ?? [];
    if (second === undefined) return first;
    throw fault(
      RangeError,
      say(
        '{+path}: The ids {first} and {second} round to the same number, so it is not known which is meant. Pass a bigint, or use move(), copy() or remove().',
        { path: path || '/', first, second },
      ),
    );
  }

  #recover(value: Json, path: string, old: Json | undefined): void {
    const pairs = isArray(value) && isArray(old) ? this.#certainPairs(old, value) : undefined;
    for (const key of keysIn(value)) {
      const child = (value as Record<string, Json>)[key]!;
      const isRounded = isLong(child) && digitsAt(value, key) === undefined;
      if (!isRounded && !isContainer(child)) continue;
      const before = exactAt(old, pairs ? (pairs[key as number] ?? -1) : key);
      const place = childPointer(path, key);
      if (isRounded) noteDigits(value as object, key, this.#digitsFor(child, place, before));
      else if (child !== before) this.#recover(child, place, isContainer(before) ? before : undefined);
    }
  }

  /** The pairing of two lists, without the pairs in which an item may as well be another one with a like id. */
  #certainPairs(before: JsonArray, after: JsonArray): Pairs {
    const pairs = pairLists(before, after);
    const places = invertPairs(pairs, before.length);
    const open = after.map((_, index) => longsAt(after, index, (digits) => digits === undefined));
    // An old item is out of the question once a new one has it with all its digits.
    const candidates = [...before.keys()].filter((old) => open[places[old] ?? -1]?.length !== 0);
    const holders = groupBy(
      candidates.flatMap((old) => longsAt(before, old, () => true).map((number) => ({ number, old }))),
      ({ number }) => number,
    );
    const isUnchanged = (old: number): boolean => jsonEqual(before[old], after[places[old] ?? -1]);
    const isGone = (old: number): boolean => places[old] === undefined;
    const hasMoves = pairs.some((pair, index) => pair !== undefined && pair !== index);

    return pairs.map((pair, index) => {
      const rivals = open[index]!.filter((number) => (this.#byNumber.get(number)?.size ?? 0) > 1)
        .flatMap((number) => holders.get(number) ?? [])
        .flatMap(({ old }) => (old === pair ? [] : old));
      if (pair === undefined || rivals.length === 0) return pair;
      const stayed = !hasMoves && !rivals.some(isGone) && (isUnchanged(pair) || rivals.every(isUnchanged));
      const isRecognised =
        isUnchanged(pair) &&
        rivals.every((old) => !jsonEqual(before[old], before[pair]) && (isGone(old) || isUnchanged(old)));
      return stayed || isRecognised ? pair : undefined;
    });
  }
}

/** The snapshot of a value that comes with a file's text. Its rounded numbers, as in a clone, take their digits from that. */
export function snapshotBeside(text: string, given: unknown, previous?: Json): Json {
  const snapshot = toSnapshot(given, '', previous);
  if (!hasRoundedNumber(snapshot, undefined)) return snapshot;
  const written = toSnapshot(parseOwnText(text));
  return rounded(new KnownDigits(written).snapshotOf(snapshot, '', written));
}

type Visit = (number: number, digits: string | undefined) => void;

/** Calls back for each long number inside a value. It skips the branches that `old` has in the same place. */
function visitLongs(value: Json | undefined, old: Json | undefined, visit: Visit): void {
  if (value === old) return;
  for (const key of keysIn(value)) {
    const child = (value as Record<string, Json>)[key];
    if (isLong(child)) visit(child, digitsAt(value, key));
    else if (isContainer(child)) visitLongs(child, rounded(exactAt(old, key)), visit);
  }
}

function hasRoundedNumber(value: Json, old: Json | undefined): boolean {
  let isFound = false;
  visitLongs(value, old, (_, digits) => (isFound ||= digits === undefined));
  return isFound;
}

/** The long numbers in one item of a list, whose digits pass a test. */
function longsAt(list: JsonArray, index: number, test: (digits: string | undefined) => boolean): number[] {
  const found: number[] = [];
  const visit: Visit = (number, digits) => void (test(digits) && found.push(number));
  const item = list[index];
  if (isLong(item)) visit(item, digitsAt(list, index));
  else visitLongs(item, undefined, visit);
  return found;
}
