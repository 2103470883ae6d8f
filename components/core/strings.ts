import { translationOf } from './language.js';
import type { Translation } from './model/translation.js';

/** The English texts of one folder, which fill the gaps in any other language. */
export interface Catalog<Texts> {
  /** Their key in a `Language`. Both it and the keys of the texts are public. */
  readonly section: string;
  readonly en: Texts;
}

/** Makes the function that gives a folder's texts for a language tag. Each folder keeps its own, so unused ones drop out. */
export function defineStrings<Texts extends object>({ section, en }: Catalog<Texts>): (language: string) => Texts {
  const merged = new WeakMap<Translation, Texts>();
  return (language) => {
    const translation = translationOf(language);
    if (!merged.has(translation)) merged.set(translation, { ...en, ...translation.texts(section) });
    return merged.get(translation)!;
  };
}
