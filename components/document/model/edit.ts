// The four changes that a document knows. Each copies only the containers on its path, and gives its own inverse.
import { isArray, isObject, type Json, type JsonArray, type JsonObject } from '../../foundation/model/json.js';
import {
  childOf,
  childPointer,
  formatPointer,
  isIndex,
  parentPointer,
  parsePointer,
  valueAt,
} from '../../foundation/model/pointer.js';
import { noteRevision } from './revision.js';

/** `position` is where a key goes among an object's keys, so that an undo gives the same text back. */
export type Edit =
  | {
      readonly op: 'set';
      readonly path: string;
      readonly value: Json | undefined;
      /** With the root: the text of a file, which the edits after this one change. */
      readonly text?: string;
    }
  | {
      readonly op: 'add';
      readonly path: string;
      readonly value: Json;
      readonly position?: number;
      /** Where the value's text is taken from. */
      readonly copyOf?: string;
    }
  | { readonly op: 'remove'; readonly path: string }
  | {
      readonly op: 'move';
      readonly from: string;
      readonly path: string;
      readonly position?: number;
      /** What takes the moved value's place. It undoes a move that overwrote something. */
      readonly leave?: Json;
    };

type Root = Json | undefined;
type Container = JsonArray | JsonObject;

export function applyEdit(root: Root, edit: Edit): { root: Root; inverse: Edit } {
  const { path } = edit;
  switch (edit.op) {
    case 'set':
      return { root: replace(root, path, edit.value), inverse: { op: 'set', path, value: valueAt(root, path) } };
    case 'add': {
      const added = add(root, path, edit.value, edit.position);
      const overwrote = added.displaced !== undefined || path === '';
      const inverse: Edit = overwrote ? { op: 'set', path, value: added.displaced } : { op: 'remove', path };
      return { root: added.root, inverse };
    }
    case 'remove': {
      const { root: rest, position } = remove(root, path);
      return { root: rest, inverse: { op: 'add', path, value: requireValue(root, path), position } };
    }
    case 'move': {
      const value = requireValue(root, edit.from);
      const taken = edit.leave === undefined ? remove(root, edit.from) : { root: replace(root, edit.from, edit.leave) };
      const added = add(taken.root, path, value, edit.position);
      const position = 'position' in taken ? taken.position : undefined;
      return {
        root: added.root,
        inverse: { op: 'move', from: path, path: edit.from, position, leave: added.displaced },
      };
    }
  }
}

export function applyAll(root: Root, edits: readonly Edit[]): Root {
  return edits.reduce((value, edit) => applyEdit(value, edit).root, root);
}

/** Turns JSON Patch's `-` into the index past the end of its list. */
export function resolveEnd(root: Json | undefined, pointer: string): string {
  const parent = parsePointer(pointer).at(-1) === '-' ? valueAt(root, parentPointer(pointer)) : undefined;
  return isArray(parent) ? childPointer(parentPointer(pointer), parent.length) : pointer;
}

export function requireValue(root: Root, path: string): Json {
  const value = valueAt(root, path);
  if (value === undefined) throw new RangeError(`There is nothing at ${path || 'the root'}.`);
  return value;
}

function replace(root: Root, path: string, value: Root): Root {
  return path === '' ? value : changeParent(root, path, (parent, key) => withChild(parent, key, value as Json));
}

function add(root: Root, path: string, value: Json, position?: number): { root: Root; displaced?: Json } {
  if (path === '') return { root: value, displaced: root };
  let displaced: Json | undefined;
  const changed = changeParent(root, path, (parent, key) => {
    if (isArray(parent)) {
      if (isIndex(key) && Number(key) <= parent.length) return parent.toSpliced(Number(key), 0, value);
      throw new RangeError(`There is no place ${path} in a list of ${parent.length}.`);
    }
    displaced = childOf(parent, key);
    if (position === undefined) return withChild(parent, key, value);
    return Object.fromEntries(Object.entries(parent).toSpliced(position, 0, [key, value]));
  });
  return { root: changed, displaced };
}

function remove(root: Root, path: string): { root: Root; position?: number } {
  requireValue(root, path);
  if (path === '') return { root: undefined };
  let position: number | undefined;
  const changed = changeParent(root, path, (parent, key) => {
    if (isArray(parent)) return parent.toSpliced(Number(key), 1);
    position = Object.keys(parent).indexOf(key);
    return Object.fromEntries(Object.entries(parent).toSpliced(position, 1));
  });
  return { root: changed, position };
}

function withChild(parent: Container, key: string, child: Json): Container {
  // A computed key defines a property, so "__proto__" stays data. V8 spreads a frozen list far faster than it runs `with`.
  const next = isArray(parent) ? Object.assign([...parent], { [key]: child }) : { ...parent, [key]: child };
  return Object.hasOwn(parent, key) ? noteRevision(parent, next, key) : next;
}

function changeParent(root: Root, path: string, change: (parent: Container, key: string) => Container): Json {
  const keys = parsePointer(path);
  const descend = (value: Root, depth: number): Json => {
    if (!isArray(value) && !isObject(value)) {
      const parent = formatPointer(keys.slice(0, depth)) || 'the root';
      throw new RangeError(`${path} has no parent: there is no object or list at ${parent}.`);
    }
    const key = keys[depth] ?? '';
    const last = depth === keys.length - 1;
    return Object.freeze(last ? change(value, key) : withChild(value, key, descend(childOf(value, key), depth + 1)));
  };
  return descend(root, 0);
}
