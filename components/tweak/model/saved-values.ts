// A build ships this file.

/** What `tweak` reads of a JSON Schema. */
export interface ValueSchema {
  readonly properties?: Readonly<Record<string, ValueSchema | undefined>>;
  readonly [keyword: string]: unknown;
}

export type Values = Record<string, unknown>;

/** Unlike `typeof`, it tells lists, plain objects and a class's instances apart. */
export const kindOf = (value: unknown): unknown => value != null && Object.getPrototypeOf(value);

export const isPlainObject = (value: unknown): value is Values => kindOf(value) === Object.prototype;

/** Whether a schema lets a value have other keys or another type than its default has. */
export function allowsOtherShapes(schema: ValueSchema = {}): boolean {
  const keywords = ['additionalProperties', 'patternProperties', 'oneOf', 'anyOf', 'enum', '$ref', 'x-kind'];
  return Array.isArray(schema.type) || keywords.some((keyword) => schema[keyword]);
}

/** The keys of a group are saved one by one. Every other value is saved whole. */
export function isGroup(fallback: unknown, schema?: ValueSchema): fallback is Values {
  return isPlainObject(fallback) && !allowsOtherShapes(schema);
}

/** The defaults with the saved values in their places. What the code has dropped, or given another type, is left out. */
export function withSaved(fallback: unknown, saved: unknown, schema?: ValueSchema): unknown {
  if (isGroup(fallback, schema)) {
    const entries = Object.entries(fallback).map(([key, value]) => [
      key,
      withSaved(value, isPlainObject(saved) ? saved[key] : undefined, schema?.properties?.[key]),
    ]);
    return Object.fromEntries(entries);
  }
  const fits = fallback == null || kindOf(saved) === kindOf(fallback) || allowsOtherShapes(schema);
  return saved !== undefined && fits ? saved : fallback;
}
