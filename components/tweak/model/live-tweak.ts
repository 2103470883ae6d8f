import type { Json } from '../../core/model/json.js';
import { isPlainObject, kindOf, withSaved, type Values, type ValueSchema } from './saved-values.js';

/** What the latest call of `tweak` said. */
export interface Definition {
  readonly defaults: object;
  /** The schemas that it was given, as the `properties` of one. */
  readonly given: ValueSchema;
}

/** One tweak in development: the object that the game reads, and what that is made from. */
export class LiveTweak {
  /** It stays the same object through hot reloads, and so do the objects and lists in it. */
  readonly object: Values = {};
  #definition!: Definition;
  #file: Json | undefined;
  #values: Values = {};

  constructor(
    readonly name: string,
    definition: Definition,
    file: Json | undefined,
  ) {
    this.#file = file;
    this.define(definition);
  }

  get definition(): Definition {
    return this.#definition;
  }

  /** What the file would hold if it were saved now. */
  get file(): Json | undefined {
    return this.#file;
  }

  set file(file: Json | undefined) {
    this.#file = file;
    this.#write(false);
  }

  /** Writes every value, since each call in a build gets fresh ones too. */
  define(definition: Definition): void {
    this.#definition = definition;
    this.#write(true);
  }

  #write(all: boolean): void {
    const before = this.#values;
    this.#values = withSaved(this.#definition.defaults, this.#file, this.#definition.given) as Values;
    writeInto(this.object, before, this.#values, all);
  }
}

/** Copies what has changed, in place. The defaults and the document therefore share nothing with the game's object. */
function writeInto(target: Values, before: Values, after: Values, all: boolean): void {
  for (const key of Object.keys(before)) if (!Object.hasOwn(after, key)) delete target[key];
  if (Array.isArray(after)) target.length = after.length;
  for (const [key, value] of Object.entries(after)) {
    const isKept = !all && Object.hasOwn(before, key) && Object.is(before[key], value);
    if (isKept || key === '__proto__') continue;
    if (Array.isArray(value) || isPlainObject(value)) {
      const isReused = [target[key], before[key]].every((old) => kindOf(old) === kindOf(value));
      if (!isReused) target[key] = Array.isArray(value) ? [] : {};
      writeInto(target[key] as Values, isReused ? (before[key] as Values) : {}, value as Values, all);
    } else target[key] = value;
  }
}
