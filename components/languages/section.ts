/** A language's version of the texts of one strings.ts. */
export type Section<Strings extends (language: string) => object> = Readonly<Partial<ReturnType<Strings>>>;
