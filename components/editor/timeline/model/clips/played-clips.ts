import type { AnimatorStateData } from '../../../../formats/animator.js';
import { objectOf, objectsIn, textOf } from '../../../../stage/model/sprite-sheet-fields.js';

/** A place in a state that names a clip. */
export interface ClipUse {
  /** A pointer from the state, without its first slash. */
  readonly path: string;
  readonly clip: string;
  /** Set for a child of a directional motion. */
  readonly direction?: string;
}

/** The clips that a state's motion plays. */
export function clipsPlayedBy(state: Pick<AnimatorStateData, 'motion'> | undefined): ClipUse[] {
  const { type, clip, children } = objectOf(state?.motion);
  if (type === 'clip') return typeof clip === 'string' ? [{ path: 'motion/clip', clip }] : [];
  if (type !== 'blend1d' && type !== 'blend2d' && type !== 'directional') return [];
  return objectsIn(children).flatMap(({ clip, direction }, index) =>
    typeof clip === 'string'
      ? { path: `motion/children/${index}/clip`, clip, ...(type === 'directional' && { direction: textOf(direction) }) }
      : [],
  );
}

/** The clips that a state's effects play. */
export function clipsOfEffects(state: AnimatorStateData | undefined): ClipUse[] {
  return objectsIn(state?.events).flatMap(({ payload }, index) => {
    const { type, clip } = objectOf(payload);
    return type === 'effect' && textOf(clip) ? { path: `events/${index}/payload/clip`, clip: textOf(clip) } : [];
  });
}
