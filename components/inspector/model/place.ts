import type { EditorDocument } from '../../document/model/editor-document.js';
import { labelOf } from '../../document/model/labels.js';
import type { SchemaNode } from '../../document/model/schema-node.js';
import { isArray, isObject, type Json } from '../../foundation/model/json.js';
import { childOf, childPointer, parsePointer } from '../../foundation/model/pointer.js';

/** One place in a document, with all that its row needs to know. */
export interface Place {
  readonly parent?: Place;
  readonly key: string | number;
  readonly path: string;
  readonly label: string;
  /** What the schema says of the place, and of this very value there. */
  readonly declared: SchemaNode;
  readonly node: SchemaNode;
  /** What the row shows: the document's value, else the default. */
  readonly value: Json | undefined;
  /** Whether the document itself holds the value. */
  readonly stored: boolean;
  readonly readOnly: boolean;
}

export function rootPlace(store: EditorDocument, path: string, fallbackLabel: string): Place {
  const declared = store.schemas.at(store.value, path);
  const value = store.get(path);
  const keys = parsePointer(path);
  const key = keys.at(-1) ?? '';
  const above = keys.map((_, depth) => keys.slice(0, depth).reduce(childPointer, ''));
  const readOnly = [...above, path].some((each) => store.schemas.at(store.value, each).get('readOnly') === true);
  const label = labelOf(key || fallbackLabel, declared);
  return { key, path, label, declared, node: declared.narrow(value), value, stored: true, readOnly };
}

export function childPlace(parent: Place, key: string | number): Place {
  const declared = parent.node.child(key);
  const own = childOf(parent.value, String(key));
  const value = own === undefined ? declared.get('default') : own;
  const node = declared.narrow(value);
  return {
    parent,
    key,
    path: childPointer(parent.path, key),
    label: typeof key === 'number' ? `${parent.label} [${key}]` : labelOf(key, declared),
    declared,
    node,
    value,
    stored: parent.stored && own !== undefined,
    readOnly: parent.readOnly || node.get('readOnly') === true,
  };
}

/** The declared properties in the schema's order, then any others that the value has. */
export function keysOf({ node, value }: Place): string[] {
  return [...new Set([...node.keys, ...(isObject(value) ? Object.keys(value) : [])])];
}

/** Writes a default that is on show into the document, so that something inside it can be edited. */
export function materialize(store: EditorDocument, place: Place | undefined, empty: Json = {}): void {
  if (!place || isArray(store.get(place.path)) || isObject(store.get(place.path))) return;
  writePlace(store, place, place.value ?? empty);
}

export function writePlace(store: EditorDocument, place: Place, value: unknown): void {
  materialize(store, place.parent);
  store.set(place.path, value);
}

/**
 * How a value is taken away, where having none means something: null if that is allowed, else by removing an optional
 * key. A schema that requires nothing is taken not to care, and a key with a default always has a value.
 */
export function clearingOf({ parent, key, declared, value, stored }: Place): 'null' | 'remove' | undefined {
  if (!stored || value === null || declared.parts.length === 0 || declared.polymorphic) return undefined;
  if (declared.types.includes('null') || declared.unions[0]?.nullable) return 'null';
  if (!parent || typeof key === 'number' || declared.get('default') !== undefined) return undefined;
  const { required } = parent.node;
  return required.length > 0 && !required.includes(key) ? 'remove' : undefined;
}
