// Turns a file into tables that every animator of that file shares.
import type { AnimatorData, AnimatorStateData } from '../../../formats/animator.js';
import { checkFormat } from '../../../core/model/format.js';
import { textOf } from '../../../stage/model/sprite-sheet-fields.js';
import type { SpriteSheet } from '../../../stage/model/sprite-sheet.js';
import { compileCues, type CueTables } from './cues.js';
import { finiteOr, isNamed, listOf, resolveMotion, type ResolvedMotion } from './motion.js';

export class CompiledState {
  readonly name: string;
  readonly motion: ResolvedMotion;
  /** False for a motion of zero length, which has no laps. */
  readonly loop: boolean;
  readonly speed: number;
  /** Empty if no state follows. */
  readonly next: string;
  #cues?: CueTables;

  constructor(
    readonly data: AnimatorStateData,
    sheet?: SpriteSheet | null,
  ) {
    this.name = data.name;
    this.motion = resolveMotion(data, sheet);
    this.loop = data.loop === true && this.motion.duration > 0;
    this.speed = finiteOr(data.speed, 1);
    this.next = data.loop === true ? '' : textOf(data.next);
  }

  /** Made when first played, so that an editor's drag does not sort all the events at every move. */
  get cues(): CueTables {
    return (this.#cues ??= compileCues(listOf(this.data.events), this.motion, this.loop));
  }
}

export type CompiledStates = ReadonlyMap<string, CompiledState>;

/** By data, then by sheet. With no sheet, the data is the second key too. */
const cache = new WeakMap<AnimatorData, WeakMap<object, CompiledStates>>();

/**
 * `outdated` is never returned. So when data is changed in place, the first animator that is told compiles it again,
 * and the others share the result.
 */
export function compileStates(
  data: AnimatorData,
  sheet?: SpriteSheet | null,
  outdated?: CompiledStates,
): CompiledStates {
  checkFormat(data, 'gizmokit/animator', 1);
  if (sheet && !Array.isArray(sheet.clips)) throw new TypeError('The sheet must come from readSpriteSheet().');
  const bySheet = cache.get(data) ?? new WeakMap<object, CompiledStates>();
  const cached = bySheet.get(sheet ?? data);
  if (cached && cached !== outdated) return cached;

  const states = new Map<string, CompiledState>();
  for (const state of listOf(data.states)) {
    if (isNamed(state) && !states.has(state.name)) states.set(state.name, new CompiledState(state, sheet));
  }
  cache.set(data, bySheet.set(sheet ?? data, states));
  return states;
}
