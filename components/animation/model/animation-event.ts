import type { AnimationPayload } from '../../formats/animator.js';
import type { Listeners } from '../../foundation/model/listeners.js';
import type { Timing } from './motion.js';

/** What a listener of an `Animator` gets. */
export interface AnimatorEvent {
  readonly name: string;
  /** The name of the state that the event belongs to. */
  readonly state: string;
  /** The event's timing. */
  readonly phase: Timing;
  /** Where the playhead was as it fired. */
  readonly progress: number;
  /** How often the state has looped since it was entered. */
  readonly lap: number;
  /** The object in the data, not a copy. Undefined if the event has none. */
  readonly payload: AnimationPayload | undefined;
}

/** Named and `'*'` listeners share one list, so that they run in the order in which they were added. */
export function listenByName<Event extends { readonly name: string }>(
  listeners: Listeners<Event>,
  name: string,
  listener: (event: Event) => void,
): () => void {
  if (typeof listener !== 'function') throw new TypeError('on() takes an event name or "*", and then a function.');
  return listeners.add((event) => {
    if (name === '*' || name === event.name) listener(event);
  });
}
