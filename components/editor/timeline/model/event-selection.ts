import type { AnimatorEventData } from '../../../formats/animator.js';
import { isObject } from '../../../core/model/json.js';
import { indexWithin } from './animator-edits.js';

export interface SelectedEvents {
  /** The places of the selected events in the selected state. */
  readonly selectedEvents: ReadonlySet<number>;
  /** The last of them, which has the keyboard. */
  readonly selectedEvent: number | undefined;
}

/** Reads a document's selection as events of one state. The result keeps its identity while the selection does. */
export class EventSelection {
  #last?: { pointers: readonly string[]; list: string; count: number; selected: SelectedEvents };

  /** `list` is the pointer of `events`. */
  read(pointers: readonly string[], list: string, events: readonly AnimatorEventData[]): SelectedEvents {
    const last = this.#last;
    if (last?.pointers === pointers && last.list === list && last.count === events.length) return last.selected;
    const indexes = pointers
      .flatMap((pointer) => indexWithin(pointer, list) ?? [])
      .filter((index) => isObject(events[index]));
    const selected = { selectedEvents: new Set(indexes), selectedEvent: indexes.at(-1) };
    this.#last = { pointers, list, count: events.length, selected };
    return selected;
  }
}
