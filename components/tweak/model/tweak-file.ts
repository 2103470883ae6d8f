// A tweak's document is its file: it holds only what differs, and its schema has the defaults that the panel shows.
import { isObject, jsonEqual, type Issue, type Json } from '../../core/model/json.js';
import { issueAt } from '../../core/model/message.js';
import { childPointer } from '../../core/model/pointer.js';
import { allowsOtherShapes, isGroup, isPlainObject, type ValueSchema } from './saved-values.js';

function isJson(value: unknown): value is Json {
  if (Array.isArray(value) || isPlainObject(value)) return Object.values(value).every(isJson);
  return value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
}

/** The schema of a value in a tweak's file. A function or a class's instance has none, and so gets no row. */
export function schemaOf(fallback: unknown, given: ValueSchema = {}): ValueSchema | undefined {
  if (isGroup(fallback, given)) {
    const all = Object.entries(fallback).map(
      ([key, value]) => [key, schemaOf(value, given.properties?.[key])] as const,
    );
    const properties = Object.fromEntries(all.filter(([, schema]) => schema));
    // The file may lack any key.
    return { type: 'object', ...given, properties, required: [], default: {} };
  }
  const hasValue = isJson(fallback);
  // A limit that is `Infinity` can still be given a value.
  if (!hasValue && fallback !== undefined && typeof fallback !== 'number') return undefined;
  const type = Array.isArray(fallback) ? 'array' : typeof fallback;
  const hasType = fallback != null && !allowsOtherShapes(given);
  return { ...(hasType && { type }), ...given, ...(hasValue && { default: structuredClone(fallback) }) };
}

/** The pointers of the values in a file that say nothing but what the defaults say. */
export function pathsOfDefaults(file: Json | undefined, defaults: unknown, schema?: ValueSchema, path = ''): string[] {
  if (!isGroup(defaults, schema)) return jsonEqual(file, defaults) ? [path] : [];
  if (!isObject(file)) return [];
  const children = Object.entries(file).map(([key, value]) => {
    const child = childPointer(path, key);
    const paths = Object.hasOwn(defaults, key)
      ? pathsOfDefaults(value, defaults[key], schema?.properties?.[key], child)
      : [];
    return { paths, isRedundant: paths[0] === child };
  });
  return path && children.every(({ isRedundant }) => isRedundant) ? [path] : children.flatMap(({ paths }) => paths);
}

/** An issue for each saved key that the defaults lack. */
export function droppedKeys(file: Json, defaults: unknown, schema?: ValueSchema, path = ''): Issue[] {
  if (!isGroup(defaults, schema) || !isObject(file)) return [];
  return Object.entries(file).flatMap(([key, value]) => {
    const [child, given] = [childPointer(path, key), schema?.properties?.[key]];
    return Object.hasOwn(defaults, key) && schemaOf(defaults[key], given)
      ? droppedKeys(value, defaults[key], given, child)
      : issueAt(child, 'No longer in the code, so the game does not get it');
  });
}
