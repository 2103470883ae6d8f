import { isArray, type Issue, type Json, type JsonSchema } from '../../foundation/model/json.js';
import type { KitType } from '../../foundation/model/kit-type.js';
import { childOf, isWithin, parsePointer, valueAt } from '../../foundation/model/pointer.js';
import { uniqueIssues } from './faults.js';
import { SchemaLinker, type LinkedSchema } from './link-schema.js';
import { SchemaNode } from './schema-node.js';
import { Refinements } from './refinements.js';
import { Validation } from './validation.js';

/** What an editor brings to its branch of a document. */
export interface Attachment {
  readonly path: string;
  /** The user's schema for the branch. */
  readonly schema?: JsonSchema;
  /** The schema of the editor's own format. */
  readonly format?: JsonSchema;
  /** They join the open sets of the whole document. */
  readonly types?: readonly KitType[];
  /** Finds what a schema cannot say. Its paths count from the branch. */
  readonly check?: (value: Json) => readonly Issue[];
}

/** A document's schema together with those that its editors bring, and the issues that they find. */
export class DocumentSchema {
  readonly refinements: Refinements;
  readonly #changed: (cause: 'schema' | 'state') => void;
  readonly #validation = new Validation();
  #attachments: readonly Attachment[];
  #root: SchemaNode;
  #known?: { value: Json; issues: readonly Issue[] };

  constructor(schema: JsonSchema | undefined, changed: (cause: 'schema' | 'state') => void) {
    this.#attachments = [{ path: '', schema }];
    this.#root = join(this.#attachments);
    this.#changed = changed;
    this.refinements = new Refinements(() => changed('state'));
    this.refinements.use(this.#attachments);
  }

  /** A new object whenever a schema or a type has changed. */
  get root(): SchemaNode {
    return this.#root;
  }

  /** The user's types that any element has brought. */
  get types(): readonly KitType[] {
    return this.#attachments.flatMap(({ types = [] }) => types);
  }

  /** Whether the user gave a schema that covers this place. The formats that editors bring do not count. */
  covers(path: string): boolean {
    return this.#attachments.some((each) => each.schema !== undefined && isWithin(path, each.path));
  }

  /** The declared node at a path, by way of the types that the values above it have. */
  at(root: Json | undefined, path: string): SchemaNode {
    let node = this.#root;
    let value = root;
    for (const key of parsePointer(path)) {
      node = node.narrow(value).child(isArray(value) ? Number(key) : key);
      value = childOf(value, key);
    }
    return node;
  }

  /** Swaps one attachment for another; either may be absent. If the new one cannot be used, it throws and nothing changes. */
  replace(old: Attachment | undefined, next: Attachment | undefined): void {
    const attachments = [...this.#attachments.filter((each) => each !== old), ...(next ? [next] : [])];
    this.#root = join(attachments);
    this.#attachments = attachments;
    this.#known = undefined;
    this.refinements.use(attachments);
    this.#changed('schema');
  }

  /** @param when When a library's own validation, which takes the whole value, is to run. */
  issuesOf(value: Json | undefined, when: 'now' | 'pause'): readonly Issue[] {
    if (value === undefined) return [];
    if (this.#known?.value !== value) {
      const checked = this.#attachments.flatMap((attachment) => checkBranch(attachment, value));
      this.#known = { value, issues: uniqueIssues([...this.#validation.update(this.#root, value), ...checked]) };
    }
    return this.refinements.join(this.#known.issues, value, when);
  }
}

function join(attachments: readonly Attachment[]): SchemaNode {
  const linker = new SchemaLinker(attachments.flatMap(({ types = [] }) => types));
  const mount = (path: string, schema: JsonSchema | undefined): LinkedSchema[] =>
    schema === undefined ? [] : [parsePointer(path).reduceRight(mountUnder, linker.link(schema))];
  return SchemaNode.of(
    ...attachments.flatMap(({ path, schema }) => mount(path, schema)),
    ...attachments.flatMap(({ path, format }) => mount(path, format)),
  );
}

function mountUnder(schema: LinkedSchema, key: string): LinkedSchema {
  return { mounted: new Map([[key, schema]]) };
}

function checkBranch({ path, check }: Attachment, root: Json): Issue[] {
  const branch = valueAt(root, path);
  if (!check || branch === undefined) return [];
  return check(branch).map((issue) => ({ ...issue, path: path + issue.path }));
}
