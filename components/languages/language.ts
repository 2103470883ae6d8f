import type * as areas from './korean/areas.js';

/** Korean is complete, so its areas give the keys of any language. */
type Areas = typeof areas;

type Sections = {
  readonly [Name in keyof Areas as 'texts' extends keyof Areas[Name] ? Name : never]?: Areas[Name]['texts' &
    keyof Areas[Name]];
};

type EnglishIn<Table extends string, Area = Areas[keyof Areas]> =
  Area extends Record<Table, infer Known> ? keyof Known : never;

/** Takes any key, and has an editor suggest those of the kit. */
type ByEnglish<Table extends string> = { readonly [English in EnglishIn<Table> | (string & {})]?: string };

/** The texts of a language, in one section for each area of the kit. Whatever it leaves out stays as it was. */
export interface Language extends Sections {
  /** The titles, descriptions and choices of the kit's formats, and the names of currencies, by their English. */
  readonly labels?: ByEnglish<'labels'>;
  /**
   * Issues and errors, by their English. `{name}` stands for text that is kept, `{+name}` for text that is translated
   * in its turn, and `{|name}` for several such texts that "or" joins.
   */
  readonly messages?: ByEnglish<'messages'>;
}
