// What only a document with a schema needs: the linker, the kit's formats and the validator.
import type { Issue, Json, JsonSchema } from '../../../core/model/json.js';
import { parsePointer, valueAt } from '../../../core/model/pointer.js';
import type { Attachment } from './document-schema.js';
import { uniqueIssues } from './faults.js';
import type { LinkedSchema } from './link-schema.js';
import { Refinements } from './refinements.js';
import { SchemaLinker } from './schema-linker.js';
import { SchemaNode } from './schema-node.js';
import { Validation } from './validation.js';

export { accepts } from './acceptance.js';
export { unionsOf } from './union.js';

/** Finds a document's issues by one set of schemas. */
export class IssueFinder {
  readonly #root: SchemaNode;
  readonly #attachments: readonly Attachment[];
  readonly #validation = new Validation();
  readonly #refinements: Refinements;
  #known?: { value: Json; issues: readonly Issue[] };

  /** @param arrived Called when issues come after they were asked for. */
  constructor(root: SchemaNode, attachments: readonly Attachment[], arrived: () => void) {
    this.#root = root;
    this.#attachments = attachments;
    this.#refinements = new Refinements(attachments, arrived);
  }

  issuesOf(value: Json, when: 'now' | 'pause'): readonly Issue[] {
    if (this.#known?.value !== value) {
      const checked = this.#attachments.flatMap((attachment) => checkBranch(attachment, value));
      this.#known = { value, issues: uniqueIssues([...this.#validation.update(this.#root, value), ...checked]) };
    }
    return this.#refinements.join(this.#known.issues, value, when);
  }

  stop(): void {
    this.#refinements.stop();
  }
}

/** Throws, naming the cause, if a schema cannot be used. */
export function joinSchemas(attachments: readonly Attachment[]): SchemaNode {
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
