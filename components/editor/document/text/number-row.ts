import { childSpans, spanOf } from './text-span.js';

/** The text of a list of numbers with other numbers in their places. It is never cut into items: it may be a million tiles. */
export function rewriteNumbers(text: string, numbers: readonly number[], gap: string): string {
  if (numbers.length === 0) return '[]';
  const chunks: string[] = [];
  const parts: string[] = [];
  let [count, copied, keptEnd, oldEnd] = [0, 0, 1, 1];
  let separator = `,${gap}`;
  for (const { start, end } of childSpans(spanOf(text))) {
    if (count === 1 && !text.slice(oldEnd, start).includes('/')) separator = text.slice(oldEnd, start);
    const number = numbers[count++];
    oldEnd = end;
    if (number === undefined) continue;
    keptEnd = end;
    if (number === Number(text.slice(start, end))) continue;
    // Joined on the way, since millions of short strings take many times the memory of their text.
    if (parts.push(text.slice(copied, start), String(number)) > 10_000) chunks.push(parts.splice(0).join(''));
    copied = end;
  }
  const added = count < numbers.length ? (count > 0 ? separator : '') + numbers.slice(count).join(separator) : '';
  return chunks.join('') + parts.join('') + text.slice(copied, keptEnd) + added + text.slice(oldEnd);
}
