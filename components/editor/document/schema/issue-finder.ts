import { issueAt, wordingOf } from '../../../core/model/message.js';
import type { Issue, Json } from '../../../core/model/json.js';
import { valueAt } from '../../../core/model/pointer.js';
import type { Attachment } from './attachment.js';
import { uniqueIssues } from './value-issues.js';
import { missingTargets, targetPath, type Reference } from './references.js';
import { Refinements } from './refinements.js';
import type { SchemaNode } from './schema-node.js';
import { Validation } from './validation.js';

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
      const found = this.#validation.update(this.#root, value).filter((each) => 'message' in each);
      const missing = missingTargets(this.referencesIn(value), value);
      this.#known = { value, issues: uniqueIssues([...found, ...missing, ...checked]) };
    }
    return this.#refinements.join(this.#known.issues, value, when);
  }

  referencesIn(value: Json): Reference[] {
    return this.#validation
      .update(this.#root, value)
      .filter((each) => 'refersTo' in each)
      .map(({ path, refersTo, name }) => ({ path, name, target: targetPath(this.#attachments, path, refersTo) }));
  }

  stop(): void {
    this.#refinements.stop();
  }
}

function checkBranch({ path, check }: Attachment, root: Json): Issue[] {
  const branch = valueAt(root, path);
  if (!check || branch === undefined) return [];
  return check(branch).map((issue) => issueAt(path + issue.path, wordingOf(issue)));
}
