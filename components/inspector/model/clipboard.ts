import type { Place } from './place.js';

/** Where the text on the clipboard came from. */
export type Source = Pick<Place, 'path' | 'value'>;

let lastCopied: (Source & { readonly text: string }) | undefined;

export function copyText({ path, value }: Place): string {
  lastCopied = { path, value, text: JSON.stringify(value, null, 2) };
  return lastCopied.text;
}

/** Windows gives the text back with its own line ends. */
export function sourceOf(text: string): Source | undefined {
  return text.replaceAll('\r\n', '\n') === lastCopied?.text ? lastCopied : undefined;
}
