import type { KitType } from '../../core/model/kit-type.js';
import type { Wording } from '../../core/model/message.js';
import type { Underlay } from './drawing/canvas-scene.js';

/** What a built-in schema draws below the handles while there is no game, such as a level's tiles. It is one of its types. */
export interface Scenery extends KitType<'scenery'> {
  readonly underlay: Underlay;
  /** Calls back when it looks different, or has another extent. Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void;
  /** Resolves once its files have loaded or failed. */
  ready(): Promise<void>;
  /** What it cannot draw. */
  problems(): readonly Wording[];
}

export function sceneryAmong(types: readonly KitType[]): Scenery | undefined {
  return types.find((type): type is Scenery => type.kind === 'scenery');
}
