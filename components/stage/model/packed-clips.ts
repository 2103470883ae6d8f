// A packer knows only pictures, so the clips of an atlas come from the names of its frames.
import { makeClip } from './sprite-sheet-frames.js';
import type { SpriteFrame, SpriteSheet } from './sprite-sheet.js';

/** `coin_2.png` and `coin (2)` both give `coin` and 2. The repeats are bounded, so that a long name matches quickly. */
const NUMBERED = /^(.*?)[\s_./(-]{0,9}(\d{1,20})\)?(\.[a-z]\w*)?$/i;

/** Adobe Animate adds four digits to a symbol's name, which may itself end in a number: `attack1` and `0000`. */
const SYMBOL = /^(.*?)\d{4}(\.[a-z]\w*)?$/i;

/** The frames of each clip, in playing order. */
export type Orders = Map<string, number[]>;

/** A sheet in which every frame is in a clip. `listed` are the clips that the file lists, and they come first. */
export function packedSheet(frames: readonly SpriteFrame[], listed: Orders = new Map()): SpriteSheet {
  const played = new Set([...listed.values()].flat());
  const rest = [...frames.keys()].filter((index) => !played.has(index));
  const nameOf = (index: number): string => frames[index]!.name;
  const isNumbered = (index: number): boolean => NUMBERED.test(nameOf(index));
  const numbered = grouped(
    rest.filter(isNumbered).sort(byNumber(frames)),
    (index) => NUMBERED.exec(nameOf(index))![1]!,
  );
  const groups = [...numbered]
    .flatMap(([name, indexes]) => bySymbol(indexes, frames) ?? [[name, indexes] as [string, number[]]])
    .sort(([, a], [, b]) => firstOf(a) - firstOf(b));

  const clips = new Map(listed);
  const add = (name: string, indexes: number[]): void => {
    const wanted = name || 'default';
    const own = nameOf(indexes[0]!);
    clips.set(!clips.has(wanted) ? wanted : own && !clips.has(own) ? own : `${wanted} #${indexes[0]}`, indexes);
  };
  for (const [name, indexes] of groups) if (indexes.length > 1) add(name, indexes);
  if (clips.size === 0) add('', rest);
  if (frames.length > 1) {
    for (const [name, indexes] of groups) if (indexes.length === 1) add(name, indexes);
    for (const index of rest) if (!isNumbered(index)) add(nameOf(index).replace(/\.[a-z]\w*$/i, ''), [index]);
  }
  return { frames, clips: Array.from(clips, ([name, indexes]) => makeClip(name, indexes, frames)) };
}

export function byNumber(frames: readonly SpriteFrame[]): (a: number, b: number) => number {
  return (a, b) => numberOf(frames[a]!) - numberOf(frames[b]!) || 0;
}

export function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    (groups.get(key) ?? groups.set(key, []).get(key)!).push(item);
  }
  return groups;
}

function numberOf({ name }: SpriteFrame): number {
  return Number(NUMBERED.exec(name)?.[2]);
}

function firstOf(indexes: readonly number[]): number {
  return indexes.reduce((a, b) => Math.min(a, b));
}

/** Splits the frames of one prefix if they are several of Animate's symbols, each of which counts from 0000 or 0001. */
function bySymbol(indexes: readonly number[], frames: readonly SpriteFrame[]): [string, number[]][] | undefined {
  const symbols = [...grouped(indexes, (index) => SYMBOL.exec(frames[index]!.name)?.[1] ?? '')];
  const isSymbol = ([name, own]: [string, number[]]): boolean =>
    name !== '' && numberOf(frames[own[0]!]!) % 1e4 < 2 && own.length < 9999;
  return symbols.length > 1 && symbols.every(isSymbol) ? symbols.map(([name, own]) => [name.trim(), own]) : undefined;
}
