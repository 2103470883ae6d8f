// JSON Pointers (RFC 6901).
import { fault, say } from './message.js';
import { isArray, isObject, type Json } from './json.js';

export function parsePointer(pointer: string): string[] {
  if (pointer === '') return [];
  if (typeof pointer !== 'string') throw new TypeError('A path must be text, as in "/speed".');
  if (!pointer.startsWith('/'))
    throw fault(
      SyntaxError,
      say('The path "{path}" must start with a slash, as in "/{mended}".', { path: pointer, mended: pointer }),
    );
  return pointer
    .slice(1)
    .split('/')
    .map((key) => (key.includes('~') ? key.replaceAll('~1', '/').replaceAll('~0', '~') : key));
}

export function childPointer(parent: string, key: string | number): string {
  return `${parent}/${typeof key === 'number' ? key : key.replaceAll('~', '~0').replaceAll('/', '~1')}`;
}

export function formatPointer(keys: readonly (string | number)[]): string {
  return keys.reduce<string>(childPointer, '');
}

/** The root is its own parent. */
export function parentPointer(pointer: string): string {
  return pointer.slice(0, Math.max(0, pointer.lastIndexOf('/')));
}

/** Whether `pointer` is `branch` or lies below it. */
export function isWithin(pointer: string, branch: string): boolean {
  return pointer.startsWith(branch) && (pointer.length === branch.length || pointer[branch.length] === '/');
}

export function isIndex(key: string): boolean {
  return /^(0|[1-9]\d*)$/.test(key);
}

/** Reads own data only, so that `length` and `constructor` are not found where the JSON has none. */
export function childOf(parent: unknown, key: string): Json | undefined {
  if (isArray(parent)) return isIndex(key) ? parent[Number(key)] : undefined;
  return isObject(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined;
}

export function valueAt(root: Json | undefined, pointer: string): Json | undefined {
  return parsePointer(pointer).reduce<Json | undefined>(childOf, root);
}
