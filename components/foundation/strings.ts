/** The texts of one folder, by language. English is complete, and fills the gaps in any other. */
export type Catalog<Texts> = { readonly en: Texts } & { readonly [language: string]: Partial<Texts> };

/** Makes the function that gives a folder's texts for a language tag. Each folder keeps its own, so unused ones drop out. */
export function defineStrings<Texts extends object>(catalog: Catalog<Texts>): (language: string) => Texts {
  const merged = new Map<string, Texts>();
  return (language) => {
    const texts = merged.get(language) ?? {
      ...catalog.en,
      ...catalog[language.split('-')[0] ?? ''],
      ...catalog[language],
    };
    merged.set(language, texts);
    return texts;
  };
}
