import type { strings as animation } from '../editor/timeline/strings.js';
import type { strings as camera } from '../editor/camera/strings.js';
import type { strings as currency } from '../game/currency/strings.js';
import type { strings as dialogue } from '../game/menus/dialogue/strings.js';
import type { strings as document } from '../editor/document/strings.js';
import type { strings as fields } from '../editor/fields/strings.js';
import type { fileStrings as files } from '../editor/document/files/file-strings.js';
import type { strings as handles } from '../editor/handles/strings.js';
import type { strings as input } from '../game/input/strings.js';
import type { strings as hud } from '../game/hud/strings.js';
import type { strings as inspector } from '../editor/inspector/strings.js';
import type { strings as inventory } from '../game/menus/inventory/strings.js';
import type { strings as menus } from '../game/menus/strings.js';
import type { strings as settings } from '../game/menus/settings/strings.js';
import type { strings as transform } from '../editor/transform/strings.js';
import type { strings as workspace } from '../editor/workspace/strings.js';
import type { strings as outliner } from '../editor/outliner/strings.js';
import type { strings as graph } from '../editor/state-graph/strings.js';
import type * as areas from './korean/areas.js';
import type { Section } from './section.js';

type AnyArea = (typeof areas)[keyof typeof areas];

/** Korean is complete, so its tables have all of the kit's English. */
type EnglishIn<Table extends string, Area = AnyArea> = Area extends Record<Table, infer Known> ? keyof Known : never;

/** Takes any key, and has an editor suggest those of the kit. */
type ByEnglish<Table extends string> = { readonly [English in EnglishIn<Table> | (string & {})]?: string };

/** The texts of a language, in one section for each area of the kit. Whatever it leaves out stays as it was. */
export interface Language {
  readonly animation?: Section<typeof animation>;
  readonly camera?: Section<typeof camera>;
  readonly currency?: Section<typeof currency>;
  readonly dialogue?: Section<typeof dialogue>;
  readonly document?: Section<typeof document>;
  readonly fields?: Section<typeof fields>;
  readonly files?: Section<typeof files>;
  readonly handles?: Section<typeof handles>;
  readonly hud?: Section<typeof hud>;
  readonly input?: Section<typeof input>;
  readonly inspector?: Section<typeof inspector>;
  readonly inventory?: Section<typeof inventory>;
  readonly menus?: Section<typeof menus>;
  readonly settings?: Section<typeof settings>;
  readonly transform?: Section<typeof transform>;
  readonly workspace?: Section<typeof workspace>;
  readonly outliner?: Section<typeof outliner>;
  readonly graph?: Section<typeof graph>;
  /** The titles, descriptions and choices of the kit's formats, and the names of currencies, by their English. */
  readonly labels?: ByEnglish<'labels'>;
  /**
   * Issues and errors, by their English. `{name}` stands for text that is kept, `{+name}` for text that is translated
   * in its turn, and `{|name}` for several such texts that "or" joins.
   */
  readonly messages?: ByEnglish<'messages'>;
}
