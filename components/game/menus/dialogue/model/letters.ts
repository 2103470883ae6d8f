/** What appears in one step: a grapheme, or an inline picture. */
export interface Letter {
  text: string;
  /** The white space that follows it. */
  gap: string;
}

/** Arabic draws lam and a following alef as one shape. */
const LAM_ALEF = /^\u0644\p{M}*[\u0622\u0623\u0625\u0627]\p{M}*$/u;

/** Splits a text into letters, each with its offset. White space at the start belongs to no letter. */
export function lettersOf(text: string): (Letter & { offset: number })[] {
  const letters: (Letter & { offset: number })[] = [];
  for (const { segment, index } of new Intl.Segmenter().segment(text)) {
    const last = letters.at(-1);
    if (segment.trim() === '') {
      if (last) last.gap += segment;
    } else if (last && !last.gap && LAM_ALEF.test(last.text + segment)) last.text += segment;
    else letters.push({ text: segment, gap: '', offset: index });
  }
  return letters;
}

/** How long the next letter waits, counted in letters. */
export function delayAfter({ text, gap }: Letter): number {
  // A mark with no space after it is inside something, as in "3.5". Chinese and Japanese use no spaces.
  const pauses = gap || /[…—。、，！？]/.test(text);
  const pause = !pauses ? 0 : /[.!?…。！？؟۔।]/.test(text) ? 10 : /[,;:—、，،؛]/.test(text) ? 4 : 0;
  return (gap ? 2 : 1) + pause;
}

/** Whether most of a text is in a script that runs right to left. `dir="auto"` would go by a name at its start. */
export function isRightToLeft(text: string): boolean {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return count(/(?=\p{L})[\u0590-\u08ff]/gu) * 2 > count(/\p{L}/gu);
}
