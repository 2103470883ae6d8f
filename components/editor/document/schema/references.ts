// A text whose schema has `x-refers-to` names an item of a list, or a key of a map, elsewhere in the document.
import { isArray, isObject, type Issue, type Json } from '../../../core/model/json.js';
import { issueAt, say } from '../../../core/model/message.js';
import { isWithin, valueAt } from '../../../core/model/pointer.js';
import { identityKey, isContainer } from '../../../core/model/snapshot/identity.js';
import { pairVersions } from '../../../core/model/snapshot/pair-items.js';
import { itemName } from '../model/item-name.js';
import type { Attachment } from './attachment.js';

export interface Reference {
  /** Where the text is. */
  readonly path: string;
  /** Where the list or the map is. */
  readonly target: string;
  readonly name: string;
}

const NO_NAMES: ReadonlySet<string> = new Set();
const knownNames = /* @__PURE__ */ new WeakMap<object, ReadonlySet<string>>();

const nameOf = (item: Json | undefined): string | undefined => (typeof item === 'string' ? item : itemName(item));

/** The keyword counts from the value that its schema describes, which may be a branch of the document. */
export function targetPath(attachments: readonly Attachment[], path: string, refersTo: string): string {
  const branches = attachments.filter((each) => each.schema !== undefined && isWithin(path, each.path));
  return branches.reduce((deepest, each) => (each.path.length > deepest.length ? each.path : deepest), '') + refersTo;
}

/** The names of a list's items, or the keys of a map, in order. */
export function namesIn(target: Json | undefined): ReadonlySet<string> {
  if (!isContainer(target)) return NO_NAMES;
  if (!knownNames.has(target))
    knownNames.set(
      target,
      new Set(isArray(target) ? target.flatMap((item) => nameOf(item) || []) : Object.keys(target)),
    );
  return knownNames.get(target)!;
}

export function missingTargets(references: readonly Reference[], root: Json): Issue[] {
  const namesAt = byTarget((target) => namesIn(valueAt(root, target)));
  return references
    .filter(({ target, name }) => !namesAt(target).has(name))
    .map(({ path, target, name }) => issueAt(path, say('There is no "{name}" in {target}', { name, target })));
}

/** The references whose target an edit has renamed, each with its new name. */
export function renamedReferences(references: readonly Reference[], before: Json, after: Json): Reference[] {
  const renamesAt = byTarget((target) => renames(valueAt(before, target), valueAt(after, target)));
  return references.flatMap((reference) => {
    const name = renamesAt(reference.target).get(reference.name);
    return name ? { ...reference, name } : [];
  });
}

/** New names by old ones. A name that another item still has is not among them. */
function renames(before: Json | undefined, after: Json | undefined): Map<string, string | undefined> {
  const [oldNames, newNames] = [namesIn(before), namesIn(after)];
  const lost = before === after ? [] : [...oldNames].filter((name) => !newNames.has(name));
  if (lost.length === 0) return new Map();
  if (isArray(before) && isArray(after)) {
    const pairs = pairVersions(before, after).map((old, index) => [nameOf(before[old ?? -1]), nameOf(after[index])]);
    return new Map(pairs.filter(([old]) => old && !newNames.has(old)) as [string, string | undefined][]);
  }
  const gained = [...newNames].filter((name) => !oldNames.has(name));
  const [old = '', next = ''] = [lost[0], gained[0]];
  const isOneRename = lost.length === 1 && gained.length === 1 && isObject(before) && isObject(after);
  return new Map(isOneRename && identityKey(before[old]) === identityKey(after[next]) ? [[old, next]] : []);
}

/** Many references share one target, which is looked at once. */
function byTarget<Result>(find: (target: string) => Result): (target: string) => Result {
  const known = new Map<string, Result>();
  return (target) => known.get(target) ?? known.set(target, find(target)).get(target)!;
}
