import { ancestorsOf } from './ancestors.js';
import { setEdit, type Edit } from './edit.js';
import { toExact } from '../../../core/model/snapshot/long-integers.js';

const MAX_STEPS = 1000;

/** An edit with the edit that takes it back. */
export interface Reversible {
  readonly edit: Edit;
  readonly inverse: Edit;
  /** What takes it back in the shown value, while a watched game makes that differ. */
  readonly shownInverse?: Edit;
}

/** One undo step. It keeps edits and not values, so a long list is not held once for every step. */
export interface Step {
  readonly label: string;
  readonly edits: readonly Reversible[];
  readonly selectionBefore: readonly string[];
  readonly selectionAfter: readonly string[];
}

export class History {
  readonly #done: Step[] = [];
  readonly #undone: Step[] = [];
  /** The edits that can no longer be undone, from the one that brought the file's text. */
  readonly #settled: Edit[];

  constructor(source?: Edit) {
    this.#settled = source ? [source] : [];
  }

  /** The edits in force, oldest first. Without a file's text they may lack the oldest. */
  get edits(): Edit[] {
    return [...this.#settled, ...this.#done.flatMap(editsOf)];
  }

  get nextUndo(): Step | undefined {
    return this.#done.at(-1);
  }

  get nextRedo(): Step | undefined {
    return this.#undone.at(-1);
  }

  add(step: Step): void {
    this.#undone.length = 0;
    if (this.#done.push(step) <= MAX_STEPS) return;
    const oldest = editsOf(this.#done.shift()!);
    if (this.#settled.length > 0 || oldest.some((edit) => 'text' in edit)) {
      for (const edit of oldest) this.#settled.push(edit);
    }
  }

  undo(): Step | undefined {
    return transfer(this.#done, this.#undone);
  }

  redo(): Step | undefined {
    return transfer(this.#undone, this.#done);
  }
}

export function editsOf({ edits }: Pick<Step, 'edits'>): Edit[] {
  return edits.map(({ edit }) => edit);
}

function transfer(from: Step[], to: Step[]): Step | undefined {
  const step = from.pop();
  if (step) to.push(step);
  return step;
}

/**
 * Of the sets that a drag makes at one path, only the first old value and the last new one matter. A drag of many items
 * takes turns among their paths, so sets merge across any others that touch nothing above or below them.
 */
export function mergeSets(edits: readonly Reversible[]): Reversible[] {
  const merged: Reversible[] = [];
  const indexByPath = new Map<string, number>();
  const pathsAbove = new Set<string>();
  const replaced = new Set<number>();
  for (const next of edits) {
    const { op, path } = next.edit;
    const index = op === 'set' ? indexByPath.get(path) : undefined;
    if (index !== undefined) {
      merged[index] = { ...merged[index]!, edit: next.edit };
      replaced.add(index);
      continue;
    }
    const ancestors = op === 'set' ? ancestorsOf(path) : [];
    if (op !== 'set' || pathsAbove.has(path) || ancestors.some((each) => indexByPath.has(each))) {
      indexByPath.clear();
      pathsAbove.clear();
    }
    merged.push(next);
    // The edit that brings a file's text is not to be replaced by a later one.
    if (op !== 'set' || 'text' in next.edit) continue;
    indexByPath.set(path, merged.length - 1);
    for (const each of ancestors) pathsAbove.add(each);
  }
  return merged.map((each, index) => (replaced.has(index) ? pairedAnew(each) : each));
}

/** The parts of a merged set count from the first old value, and not from the one just before it. */
function pairedAnew(merged: Reversible): Reversible {
  const { edit, inverse } = merged;
  if (edit.op !== 'set' || inverse.op !== 'set' || 'text' in edit) return merged;
  return { ...merged, edit: setEdit(edit.path, inverse.value, toExact(edit.value, edit.digits)) };
}
