import { fault, say } from '../../../core/model/message.js';
import { isObject, type Json, type JsonObject } from '../../../core/model/json.js';
import { valueAt } from '../../../core/model/pointer.js';
import { namedFormats } from '../../../formats/named.js';
import { MAX_DEPTH } from '../../../core/load/model/limits.js';

/** A schema as it was written, in which its `$ref`s are looked up. */
export class SchemaSource {
  readonly root: Json;
  /** Its parts that have a name by which a `$ref` can find them. */
  readonly #named: JsonObject[] = [];

  /** Throws if the schema is too deep, or holds itself. */
  constructor(root: Json) {
    this.root = root;
    this.#visit(root, 0, new Set());
  }

  /** What a `$ref` points at, with a JSON Pointer to that where the reference has one. */
  resolve(reference: string): { target: Json; place: string } {
    const [address = '', fragment = ''] = reference.split('#');
    const resource = address ? this.#named.find((schema) => isAddressOf(schema, address)) : this.root;
    if (resource === undefined) {
      const names = Object.keys(namedFormats).join(', ');
      throw fault(
        ReferenceError,
        say('The $ref "{reference}" is not in this schema. Only local ones work, and {names}.', { reference, names }),
      );
    }
    const pointer = /^(\/|$)/.test(fragment) ? decoded(fragment) : undefined;
    const target = pointer === undefined ? this.#findAnchor(fragment, resource) : valueAt(resource, pointer);
    if (target === undefined)
      throw fault(ReferenceError, say('The $ref "{reference}" points at nothing.', { reference }));
    return { target, place: address || pointer === undefined ? reference : pointer };
  }

  #findAnchor(name: string, resource: Json): Json | undefined {
    if (resource !== this.root) return new SchemaSource(resource).#findAnchor(name, resource);
    return this.#named.find((schema) => schema.$anchor === name || schema.$id === `#${name}`);
  }

  /** A cycle is never done, and so ends at the limit of depth. */
  #visit(value: Json, depth: number, done: Set<object>): void {
    if (typeof value !== 'object' || value === null || done.has(value)) return;
    if (depth >= MAX_DEPTH) {
      throw fault(
        RangeError,
        say('The schema holds itself, or is nested more than {limit} levels deep. Use a $ref.', { limit: MAX_DEPTH }),
      );
    }
    if (isObject(value) && (value.$id ?? value.$anchor)) this.#named.push(value);
    for (const child of Object.values(value)) this.#visit(child, depth + 1, done);
    done.add(value);
  }
}

function isAddressOf({ $id }: JsonObject, address: string): boolean {
  return typeof $id === 'string' && `/${$id.replace(/#$/, '')}`.endsWith(`/${address}`);
}

/** People also write a name such as `100%` as it is. */
function decoded(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}
