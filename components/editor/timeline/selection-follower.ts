import { firesIn } from '../../game/animator/model/motion.js';
import { indexWithin } from './model/animator-edits.js';
import type { TimelineContext } from './timeline-context.js';

/** Shows what is selected in the document, such as an issue that was clicked in the toolbar. */
export class SelectionFollower {
  #seen?: readonly string[];

  /** Call it when only the selection may have changed. Returns the pointer that is newly selected, from the animator. */
  follow(selection: readonly string[], context: () => TimelineContext): string | undefined {
    if (selection === this.#seen) return undefined;
    this.#seen = selection;
    const { player, path } = context();
    const pointer = selection.at(-1);
    if (!pointer?.startsWith(`${path}/`)) return undefined;
    const state = indexWithin(pointer, `${path}/states`) ?? -1;
    if (state in player.states) {
      if (state !== player.index) player.choose(state);
      const event = player.layout.events[indexWithin(pointer, `${path}/states/${state}/events`) ?? -1];
      if (event && !firesIn(event, player.motion)) player.face(event.direction!);
    }
    return pointer.slice(path.length);
  }

  /** After a turn, selects the new direction's event of the same name in place of one that is now hidden. */
  keepInView({ player, selectedEvents, selectEvents }: TimelineContext): void {
    const { events, motion } = player.layout;
    const isShown = (index: number): boolean => firesIn(events[index]!, motion);
    if (!motion.direction || [...selectedEvents].every(isShown)) return;
    const peers = (name: string, direction: string | undefined): number[] =>
      [...events.keys()].filter((index) => events[index]?.name === name && events[index].direction === direction);
    const counterpart = (index: number): number | undefined => {
      const { name, direction } = events[index]!;
      return peers(name, motion.direction)[peers(name, direction).indexOf(index)];
    };
    const selected = [...selectedEvents];
    selectEvents(
      selected.length > 1 ? selected.filter(isShown) : selected.flatMap((index) => counterpart(index) ?? []),
    );
  }

  /** An edit moves the selection along with its values, which is no choice of the user's. */
  ignore(selection: readonly string[]): void {
    this.#seen = selection;
  }
}
