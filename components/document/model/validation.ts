import { isArray, isObject, type Issue, type Json } from '../../foundation/model/json.js';
import { childPointer } from '../../foundation/model/pointer.js';
import { faultsOf } from './faults.js';
import type { SchemaNode } from './schema-node.js';

type Children = Readonly<Record<string | number, Json>>;

/** The issues of one place in a document. It remembers them, and looks again only at the children that changed. */
export class Validation {
  readonly #path: string;
  #children = new Map<string | number, Validation>();
  #declared?: SchemaNode;
  #narrowed?: SchemaNode;
  #value?: Json;
  #issues: readonly Issue[] = [];

  constructor(path = '') {
    this.#path = path;
  }

  update(declared: SchemaNode, value: Json): readonly Issue[] {
    if (declared === this.#declared && value === this.#value) return this.#issues;
    const node = declared.narrow(value);
    const issues = faultsOf(node, value, this.#path);

    if (node.parts.length > 0 && (isArray(value) || isObject(value))) {
      const comparable = node === this.#narrowed && isArray(value) === isArray(this.#value);
      const before = comparable ? (this.#value as Children | null) : undefined;
      if (!comparable) this.#children = new Map();
      for (const key of isArray(value) ? value.keys() : Object.keys(value)) {
        const child = (value as Children)[key] as Json;
        const unchanged = typeof before === 'object' && before?.[key] === child;
        const found = unchanged ? this.#knownIssues(key) : this.#updateChild(node, key, child);
        for (const issue of found) issues.push(issue);
      }
    }
    this.#declared = declared;
    this.#narrowed = node;
    this.#value = value;
    return (this.#issues = issues);
  }

  #knownIssues(key: string | number): readonly Issue[] {
    const child = this.#children.get(key);
    return child ? child.#issues : [];
  }

  #updateChild(parent: SchemaNode, key: string | number, value: Json): readonly Issue[] {
    const child = this.#children.get(key) ?? new Validation(childPointer(this.#path, key));
    const issues = child.update(parent.child(key), value);
    // A plain value with no fault leaves nothing to remember.
    if (issues.length > 0 || typeof value === 'object') this.#children.set(key, child);
    else this.#children.delete(key);
    return issues;
  }
}
