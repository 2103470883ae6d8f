import type { AnimatorEventData } from '../../../formats/animator.js';
import { pasted, type CopiedEvents } from '../model/clipboard.js';
import { movedTogether, nudgedEnd, stretched } from '../model/event-changes.js';
import { eventSpan, eventTiming, nameOf, type Direction } from '../../../game/animator/model/motion.js';
import { freePlacement, nudged, placementOf, progressOf, type Placement } from '../model/placement.js';
import { NameBox } from '../panels/name-box.js';
import { focusLater, type TimelineContext } from '../timeline-context.js';

/** The marker that has the keyboard, or else the ruler. */
export const TRACK_FOCUS = ['.marker.current', '.playhead-slider'];

/** Shared by the timelines of a page. The system's clipboard would have to ask for permission. */
let clipboard: (CopiedEvents & { readonly source: unknown; readonly state: string | undefined }) | undefined;

/** What the keys, the buttons and the pointer do to a timeline's events. Each command is one undo step. */
export class EventCommands {
  /** On the name of a lane. */
  readonly nameBox: NameBox<string>;
  readonly #context: () => TimelineContext;

  constructor(context: () => TimelineContext) {
    this.#context = context;
    this.nameBox = new NameBox(context);
  }

  get canPaste(): boolean {
    return clipboard !== undefined;
  }

  /** The frame that shows, or the playhead's progress where there are no frames. */
  get playheadPlace(): Placement {
    const { frame, animator } = this.#context().player;
    return frame < 0 ? freePlacement(animator.progress) : { frame };
  }

  /** With no name, it takes that of the selected event. */
  add(place = this.playheadPlace, name?: string): void {
    const { player, edits, texts, selectedEvent = -1 } = this.#context();
    name ||= player.layout.events[selectedEvent]?.name;
    if (player.state) this.#edit(texts.addEvent, () => edits.addEvent(player.index, place, name));
  }

  addAll(label: string, events: readonly AnimatorEventData[]): void {
    const { player, edits } = this.#context();
    if (player.state && events.length > 0) this.#edit(label, () => edits.addEvents(player.index, events));
  }

  /** An event at the playhead for each of these files, which are taken to lie beside the animator's. */
  addSounds(fileNames: readonly string[]): void {
    const payloads = fileNames.map((name) => ({ type: 'sound', src: encodeURIComponent(name) }));
    this.addAll(
      this.#context().texts.addEvent,
      payloads.map((payload) => ({ name: 'sound', ...this.playheadPlace, payload })),
    );
  }

  remove(): void {
    const { player, selectedEvents, edits, texts } = this.#context();
    if (selectedEvents.size > 0) this.#edit(texts.deleteEvent, () => edits.removeEvents(player.index, selectedEvents));
  }

  selectAll(): void {
    const { host, player, selectEvents } = this.#context();
    selectEvents([...player.layout.events.keys()].reverse());
    focusLater(host, ...TRACK_FOCUS);
  }

  copy(): void {
    const { host, player, selectedEvents } = this.#context();
    const events = player.layout.events.filter((_, index) => selectedEvents.has(index));
    if (events.length > 0) clipboard = { events, motion: player.motion, source: player, state: player.state?.name };
    host.requestUpdate();
  }

  cut(): void {
    this.copy();
    this.remove();
  }

  /** In another state the events keep their times. In their own, they start at the playhead. */
  paste(): void {
    const { player, texts } = this.#context();
    if (!clipboard) return;
    const isHome = clipboard.source === player && clipboard.state === player.state?.name;
    this.addAll(texts.paste, pasted(clipboard, player.motion, isHome ? this.playheadPlace : undefined));
  }

  /** Moves the selection by a frame, or `freely` by a hundredth. */
  nudge(direction: Direction, freely: boolean): void {
    const { player, selectedEvent = -1, selectedEvents, edits, texts } = this.#context();
    const { events, motion } = player.layout;
    if (!events[selectedEvent]) return;
    const from = placementOf(events[selectedEvent], motion);
    const moved = this.moved([...selectedEvents], events, from, nudged(from, motion, direction, freely));
    this.#edit(texts.moveEvent, () => {
      edits.replaceEvents(player.index, moved);
      edits.sortEvents(player.index);
    });
    player.seek(progressOf(placementOf(moved.get(selectedEvent)!, motion), motion));
  }

  /** Moves the end of each selected event in the same way, which makes a point a range, and back. */
  stretch(direction: Direction, freely: boolean): void {
    const { player, selectedEvents, edits, texts } = this.#context();
    const { events, motion, loop } = player.layout;
    const changes = new Map<number, AnimatorEventData>();
    for (const index of selectedEvents) {
      const event = events[index]!;
      const span = eventSpan(event, motion, loop);
      if (eventTiming(event) !== 'update' || (!span && direction < 0)) continue;
      changes.set(index, stretched(event, motion, nudgedEnd(event, motion, direction, freely), span?.wraps === true));
    }
    this.#edit(texts.stretchEvent, () => edits.replaceEvents(player.index, changes));
  }

  /** Some of `events` by their indexes, moved as far as `from` lies from `to`. */
  moved(
    indexes: readonly number[],
    events: readonly AnimatorEventData[],
    from: Placement,
    to: Placement,
  ): Map<number, AnimatorEventData> {
    const moved = movedTogether(
      indexes.map((index) => events[index]!),
      this.#context().player.motion,
      from,
      to,
    );
    return new Map(indexes.map((index, at) => [index, moved[at]!]));
  }

  /** Opens the box that renames a lane: by default, that of the selected event. */
  rename(name?: string): void {
    const { player, selectedEvent = -1, edits, texts } = this.#context();
    const old = name ?? nameOf(player.layout.events[selectedEvent]);
    const rename = (to: string): void => edits.renameEvents(old, to);
    if (old) this.nameBox.start({ subject: old, label: texts.renameEvents, rename, back: TRACK_FOCUS });
  }

  /** Shows the drawing that an event sits on, unless the preview is running. */
  reveal(index: number): void {
    const { player } = this.#context();
    const { events, motion } = player.layout;
    if (events[index] && !player.playing) player.seek(progressOf(placementOf(events[index], motion), motion));
  }

  #edit(label: string, change: () => void): void {
    const { host, edit } = this.#context();
    edit(label, change);
    focusLater(host, ...TRACK_FOCUS);
  }
}
