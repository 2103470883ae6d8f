import type { Edit } from './edit.js';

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
