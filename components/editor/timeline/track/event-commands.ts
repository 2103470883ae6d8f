import type { AnimatorEventData } from '../../../formats/animator.js';
import { readClipboard, writeClipboard, type ClipboardHandlers } from '../../../core/clipboard.js';
import { consume, isTextEntry } from '../../../core/dom.js';
import { letterOf } from '../../../core/keys.js';
import { copiedText, pasted, readCopiedText } from '../model/clipboard.js';
import type { PreviewPlayer } from '../model/preview-player.js';
import { movedTogether, nudgedEnd, stretched } from '../model/event-changes.js';
import { eventSpan, eventTiming, firesIn, nameOf, type Direction } from '../../../game/animator/model/motion.js';
import { freePlacement, nudged, placementOf, placementOn, progressOf, type Placement } from '../model/placement.js';
import type { SideEffects } from '../model/state-links.js';
import { NameBox } from '../panels/name-box.js';
import { focusLater, type TimelineContext } from '../timeline-context.js';

/** The marker that has the keyboard, or else the ruler. */
export const TRACK_FOCUS = ['.marker.current', '.playhead-slider'];

/** What was last copied from each animator, so that a paste can tell whether it lands in the state that it came from. */
const lastCopies = new WeakMap<PreviewPlayer, { readonly text: string; readonly place: string }>();

const NO_CLIPBOARD = 'The browser refused access to the clipboard. Press Ctrl+C or Ctrl+V in the timeline instead.';

/** What the keys, the buttons and the pointer do to a timeline's events. Each command is one undo step. */
export class EventCommands {
  /** The box in which a lane is renamed. */
  readonly nameBox: NameBox<string>;
  readonly #context: () => TimelineContext;

  constructor(context: () => TimelineContext) {
    this.#context = context;
    this.nameBox = new NameBox(context);
  }

  /** What the browser's copy, cut and paste commands do. */
  readonly clipboardHandlers: ClipboardHandlers = {
    copy: () => this.#copySelection(),
    remove: () => this.remove(),
    paste: (text) => this.#pasteText(text),
  };

  /** Ctrl+A, which works anywhere in a timeline except in a text box. */
  readonly onSelectAllKey = (event: KeyboardEvent): void => {
    if (letterOf(event) !== 'a' || !(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey) return;
    if (event.defaultPrevented || isTextEntry(event.composedPath()[0])) return;
    consume(event);
    this.selectAll();
  };

  /** The frame that shows, or the playhead's progress where there are no frames. */
  get playheadPlace(): Placement {
    const { frame, animator, motion } = this.#context().player;
    return frame < 0 ? freePlacement(animator.progress) : placementOn(motion, frame);
  }

  /** Adds an event. Without a `name`, it is named after the selected event. */
  add(place = this.playheadPlace, name?: string): void {
    const { player, edits, texts, selectedEvent = -1 } = this.#context();
    name ||= player.layout.events[selectedEvent]?.name;
    if (player.state) this.#edit(texts.addEvent, () => edits.addEvent(player.index, place, name));
  }

  addAll(label: string, events: readonly AnimatorEventData[]): void {
    const { player, edits } = this.#context();
    if (player.state && events.length > 0) this.#edit(label, () => edits.addEvents(player.index, events));
  }

  /** Adds an event at the playhead for each sound file. The files are assumed to be in the animator's folder. */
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
    const { events, motion } = player.layout;
    selectEvents([...events.keys()].filter((index) => firesIn(events[index] ?? {}, motion)).reverse());
    focusLater(host, ...TRACK_FOCUS);
  }

  /** Copies for a button, which needs the browser's permission. Resolves to whether the events were copied. */
  async copy(): Promise<boolean> {
    const { host } = this.#context();
    const text = this.#copySelection();
    if (text === undefined) return false;
    try {
      await writeClipboard(text);
      return true;
    } catch {
      host.showError(NO_CLIPBOARD, undefined, 'clipboard');
      return false;
    }
  }

  /** Pastes for a button, which needs the browser's permission. */
  async paste(): Promise<void> {
    const { host } = this.#context();
    const text = await readClipboard().catch(() => host.showError(NO_CLIPBOARD, undefined, 'clipboard'));
    if (typeof text === 'string' && host.isConnected) this.#pasteText(text);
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
    player.reveal(progressOf(placementOf(moved.get(selectedEvent)!, motion), motion));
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

  /** Returns the events at `indexes`, by index, each moved by the distance between `from` and `to`. */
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
    const rename = (to: string): SideEffects => edits.renameEvents(old, to);
    if (old) this.nameBox.start({ subject: old, label: texts.renameEvents, rename, back: TRACK_FOCUS });
  }

  /** Shows the drawing that an event sits on, unless the preview is running. */
  reveal(index: number): void {
    const { player } = this.#context();
    const { events, motion } = player.layout;
    if (events[index] && !player.playing) player.reveal(progressOf(placementOf(events[index], motion), motion));
  }

  /** The selected events as text for the clipboard, or nothing if none is selected. */
  #copySelection(): string | undefined {
    const { host, player, selectedEvents } = this.#context();
    const events = player.layout.events.filter((_, index) => selectedEvents.has(index));
    if (events.length === 0) return undefined;
    const text = copiedText({ events, motion: player.motion });
    lastCopies.set(player, { text, place: placeOf(player) });
    host.clearError('clipboard');
    return text;
  }

  /** In the state and the direction that they were copied from, the events start at the playhead. In any other they keep their times. */
  #pasteText(text: string): boolean {
    const { host, player, texts } = this.#context();
    const { state, motion } = player;
    if (!state) return false;
    const last = lastCopies.get(player);
    // The clipboard of Windows turns each line break into CRLF.
    const isSameState = last?.text === text.replaceAll('\r', '') && last.place === placeOf(player);
    host.attempt('clipboard', undefined, () => {
      const copied = readCopiedText(text, motion);
      this.addAll(texts.paste, pasted(copied, motion, isSameState ? this.playheadPlace : undefined));
    });
    return true;
  }

  #edit(label: string, change: () => void): void {
    const { host, edit } = this.#context();
    edit(label, change);
    focusLater(host, ...TRACK_FOCUS);
  }
}

function placeOf({ state, motion }: PreviewPlayer): string {
  return `${motion.direction} ${nameOf(state)}`;
}
