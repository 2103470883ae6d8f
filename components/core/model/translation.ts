import type { Wording } from './message.js';

/** What one language says in place of the kit's English. A new object whenever that changes, so it can key a cache. */
export interface Translation {
  /** Those texts of a `strings.ts` that the language has. */
  texts(section: string): object | undefined;
  /** A title, a description or a choice of one of the kit's formats, or the name of a currency. */
  label(english: string): string;
  /** An issue or an error. Models write these in English, and so carry no other language into a game. */
  message(wording: Wording): string;
}

export const UNTRANSLATED: Translation = {
  texts: () => undefined,
  label: (english) => english,
  message: String,
};
