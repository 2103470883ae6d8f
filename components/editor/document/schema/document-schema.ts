import { isArray, type Issue, type Json, type JsonSchema } from '../../../core/model/json.js';
import type { KitType } from '../../../core/model/kit-type.js';
import { childOf, isWithin, parsePointer } from '../../../core/model/pointer.js';
import type { Attachment } from './attachment.js';
import { IssueFinder } from './issue-finder.js';
import type { LinkedSchema } from './link-schema.js';
import { SchemaLinker } from './schema-linker.js';
import { SchemaNode } from './schema-node.js';

const NO_ISSUES: readonly Issue[] = [];

/** A document's schema together with those that its editors bring, and the issues that they find. */
export class DocumentSchema {
  /** Counts the issues of a library such as zod that came after they were asked for. */
  lateResults = 0;
  readonly #changed: (cause: 'schema' | 'state') => void;
  #attachments: readonly Attachment[] = [];
  #root = SchemaNode.any;
  #finder?: IssueFinder;

  constructor(schema: JsonSchema | undefined, changed: (cause: 'schema' | 'state') => void) {
    this.#changed = changed;
    if (schema !== undefined) this.#use([{ path: '', schema }]);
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
    this.#use([...this.#attachments.filter((each) => each !== old), ...(next ? [next] : [])]);
    this.#changed('schema');
  }

  /** @param when When a library's own validation, which takes the whole value, is to run. */
  issuesOf(value: Json | undefined, when: 'now' | 'pause'): readonly Issue[] {
    return value === undefined || !this.#finder ? NO_ISSUES : this.#finder.issuesOf(value, when);
  }

  #use(attachments: readonly Attachment[]): void {
    this.#root = joinSchemas(attachments);
    this.#attachments = attachments;
    this.#finder?.stop();
    this.#finder = new IssueFinder(this.#root, attachments, () => {
      this.lateResults++;
      this.#changed('state');
    });
  }
}

/** Throws, naming the cause, if a schema cannot be used. */
function joinSchemas(attachments: readonly Attachment[]): SchemaNode {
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
