// What the names of an Aseprite sheet's frames tell. By default a name is `{title} ({layer}) #{tag} {frame}.{extension}`.

/** Frames that lie side by side in a sheet and come from one sprite, one layer or one tag. */
export interface Run {
  /** What their names share. */
  readonly stem: string;
  /** The layer in their names, which `stem` leaves out. */
  readonly layer: string;
  /** The index of the first in the sheet. */
  readonly start: number;
  /** The number in each name, which rises. Ignore Empty leaves gaps. */
  readonly numbers: number[];
}

const EXTENSION = /\.[a-z]\w*$/i;
const LAST_NUMBER = /^(.*\D)?(\d{1,9})(\D*)$/s;
const WORD_BORDER = /[^\p{L}\p{N}]/gu;

/** Cuts a sheet's frames into runs. `layers` is empty unless the file lists them. */
export function runsOf(names: readonly string[], tags: ReadonlySet<string>, layers: ReadonlySet<string>): Run[] {
  const runs: Run[] = [];
  let lastKey: string | undefined;
  names.forEach((fullName, start) => {
    const name = fullName.replace(EXTENSION, '');
    const parts = LAST_NUMBER.exec(name);
    const rest = parts && (parts[1] ?? '') + parts[3]!;
    // A tag of one frame gets no number, and its own name may end in one: "hero #attack 1.aseprite".
    const match = rest !== lastKey && /\D/.test(name) && tags.has(name.slice(name.indexOf('#') + 1)) ? null : parts;
    const key = match ? rest! : name;
    const run = runs.at(-1);
    const last = key === lastKey ? run!.numbers.at(-1)! : undefined;
    const number = match ? Number(match[2]) : (last ?? -1) + 1;
    lastKey = key;
    if (last !== undefined && number > last) return void run!.numbers.push(number);
    const layer =
      (layers.size > 0
        ? longestWordIn(key.split('#')[0]!, layers)
        : /^[^#]*?\(([^#]*)\)/.exec(key.slice(0, 200))?.[1]) ?? '';
    const at = key.split('#')[0]!.lastIndexOf(layer);
    runs.push({ stem: layer ? key.slice(0, at) + key.slice(at + layer.length) : key, layer, start, numbers: [number] });
  });
  return runs;
}

/** The longest of `words` that a name holds as whole words. After a "#", only what follows that counts. */
export function longestWordIn(name: string, words: ReadonlySet<string>): string | undefined {
  const text = name.slice(name.indexOf('#') + 1).slice(-100);
  const borders = [-1, ...Array.from(text.matchAll(WORD_BORDER), ({ index }) => index).slice(-12), text.length];
  let found: string | undefined;
  for (const start of borders) {
    for (const end of borders) {
      const word = text.slice(start + 1, Math.max(0, end));
      if (word && words.has(word) && word.length >= (found?.length ?? 0)) found = word;
    }
  }
  return found;
}

/** How many of some rising numbers lie below a value. */
export function countBelow(numbers: readonly number[], value: number): number {
  let [low, high] = [0, numbers.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (numbers[middle]! < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
