import type { Vec2 } from '../../../core/model/vector.js';
import type { Cue } from './cues.js';
import { finiteOr } from './motion.js';

/** A hitbox range that is open. Its `center` is measured from the frame's pivot, with y down. */
export interface AnimatorHitbox {
  readonly name: string;
  readonly center: Vec2;
  readonly size: Vec2;
  readonly value: number | undefined;
}

/** A range that has begun and not ended. */
export interface OpenRange {
  /** The cue that began it. */
  readonly cue: Cue;
  /** Whether its child was mirrored when it last played. A turn to another child leaves the hitbox where it was. */
  flipped: boolean;
}

/** The open ranges, by the places of their events in the state's `events`, in the order in which they began. */
export class OpenRanges extends Map<number, OpenRange> {
  /** How many are open under each name, so that a transition's `during` needs no search. */
  readonly #counts = new Map<string, number>();

  get hitboxes(): AnimatorHitbox[] {
    return [...this.values()].flatMap(({ cue: { name, payload }, flipped }) => {
      if (payload?.type !== 'hitbox') return [];
      const center = vectorOf(payload.center);
      if (flipped) center.x = 0 - center.x;
      return { name, center, size: vectorOf(payload.size), value: payload.value as number | undefined };
    });
  }

  hasNamed(name: string): boolean {
    return this.#counts.get(name)! > 0;
  }

  begin(range: OpenRange): void {
    const { index, name } = range.cue;
    this.set(index, range);
    this.#counts.set(name, (this.#counts.get(name) ?? 0) + 1);
  }

  /** Returns whether the range was open. */
  end({ index, name }: Cue): boolean {
    const wasOpen = this.delete(index);
    if (wasOpen) this.#counts.set(name, this.#counts.get(name)! - 1);
    return wasOpen;
  }
}

function vectorOf(value: unknown): { x: number; y: number } {
  const { x, y } = (value ?? {}) as Partial<Vec2>;
  return { x: finiteOr(x, 0), y: finiteOr(y, 0) };
}
