import type { EditSession } from '../document/edit-session.js';
import { consume, toLocal } from '../foundation/dom.js';
import { startDrag, type Drag } from '../foundation/drag.js';
import { clamp, roundTo } from '../foundation/model/numbers.js';
import { eventIndexOf } from './markers.js';
import { listOf } from './model/motion.js';
import { freePlacement, nudged, placementOf, progressOf, snappedPlacement, type Placement } from './model/placement.js';
import { focusLater, type TimelineContext } from './timeline-context.js';

/** In pixels: how far before a frame still snaps to it, and how far past the ruler's end a slot begins. */
const REACH = 8;

const SELECTED_MARKER = '.marker[aria-pressed="true"]';

/** Turns the pointer and the keys on a timeline's track into seeks and edits. */
export class TrackInput {
  readonly #context: () => TimelineContext;
  /** What the last press was on. A double click does not say, because the pointer was captured. */
  #pressed?: Element;

  constructor(context: () => TimelineContext) {
    this.#context = context;
  }

  /** Adds an event on the frame that shows, or at the playhead's progress where there are no frames. */
  addAtPlayhead(): void {
    const { frame, animator } = this.#context().player;
    this.#add(frame < 0 ? freePlacement(animator.progress) : { frame }, this.#selectedName);
  }

  removeSelected(): void {
    const { host, player, selectedEvent, edit, edits, texts } = this.#context();
    if (selectedEvent === undefined) return;
    edit(texts.deleteEvent, () => edits.removeEvent(player.index, selectedEvent));
    focusLater(host, '.playhead-slider');
  }

  readonly onPointerDown = (press: PointerEvent): void => {
    if (press.button !== 0 || !press.isPrimary) return;
    const target = (this.#pressed = press.target as Element);
    const index = eventIndexOf(target);
    // First, so that text being typed in the details goes to the event that was selected until now.
    (index === undefined ? this.#ruler : (target as HTMLElement)).focus({ preventScroll: true, focusVisible: false });
    if (index !== undefined) return this.#dragEvent(press, index);

    const { player, selectEvent } = this.#context();
    const before = player.animator.progress;
    const pointer = toLocal(this.#ruler, press);
    if (!target.closest('.head')) selectEvent(undefined);
    if (pointer.x < -REACH || pointer.x > this.#ruler.clientWidth + REACH) return;
    startDrag(press, {
      element: this.#ruler,
      threshold: 0,
      move: ({ to }) => player.seek(roundTo(clamp(to.x / this.#ruler.clientWidth, 0, 1), 4)),
      cancel: () => player.seek(before),
    });
  };

  readonly onDoubleClick = (event: MouseEvent): void => {
    const pressed = this.#pressed;
    if (!pressed || pressed.matches('.marker, .lane-name')) return;
    const name = pressed.closest<HTMLElement>('.lane')?.dataset.name;
    this.#add(this.#placeAt(toLocal(this.#ruler, event).x, event.altKey), name || this.#selectedName);
  };

  /** The focus and the selection go together, so the keys always act on the marker that looks selected. */
  readonly onFocusIn = ({ target }: FocusEvent): void => {
    const index = eventIndexOf(target);
    if (index !== undefined) this.#context().selectEvent(index);
  };

  readonly onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey) return;
    // A key must not move or delete the event that the pointer is holding.
    if (this.#context().host.matches(':state(dragging)') || (event.key === ' ' && event.repeat)) return consume(event);
    const index = eventIndexOf(event.target);
    if (index === undefined ? this.#pressOnRuler(event.key) : this.#pressOnMarker(index, event)) consume(event);
  };

  get #ruler(): HTMLElement {
    return this.#context().host.renderRoot.querySelector('.playhead-slider')!;
  }

  get #selectedName(): string | undefined {
    const { player, selectedEvent = -1 } = this.#context();
    return player.state?.events?.[selectedEvent]?.name;
  }

  #placeAt(x: number, freely: boolean): Placement {
    const width = this.#ruler.clientWidth;
    if (x < -REACH || x > width + REACH) return { timing: x < 0 ? 'enter' : 'exit' };
    return freely
      ? freePlacement(x / width)
      : snappedPlacement(this.#context().player.motion, x / width, REACH / width);
  }

  #add(place: Placement, name: string | undefined): void {
    const { host, player, edit, edits, texts } = this.#context();
    if (!player.state) return;
    edit(texts.addEvent, () => edits.addEvent(player.index, place, name));
    focusLater(host, SELECTED_MARKER);
  }

  #dragEvent(press: PointerEvent, pressedIndex: number): void {
    const { host, player, selectEvent, setDragging, beginEdit, edits, texts } = this.#context();
    const { index: state, motion } = player;
    const { left, width } = (press.target as Element).getBoundingClientRect();
    const markerX = toLocal(this.#ruler, { clientX: left + width / 2, clientY: 0 }).x;
    const before = player.animator.progress;
    let session: EditSession;
    selectEvent(pressedIndex);
    // Such text may move the events before the drag begins, and the selection follows them.
    const index = (): number => this.#context().selectedEvent ?? pressedIndex;
    startDrag(press, {
      element: this.#ruler,
      start: () => {
        session = beginEdit(texts.moveEvent);
        setDragging(true);
      },
      move: ({ from, to, event }: Drag) => {
        const place = this.#placeAt(markerX + to.x - from.x, event.altKey);
        session.update(() => edits.placeEvent(state, index(), place));
        player.seek(progressOf(place, motion));
      },
      end: () => {
        setDragging(false);
        session.update(() => edits.sortEvents(state));
        session.commit();
        focusLater(host, SELECTED_MARKER);
      },
      cancel: () => {
        setDragging(false);
        session.cancel();
        player.seek(before);
      },
      click: () => {
        this.#reveal(index());
        focusLater(host, SELECTED_MARKER);
      },
    });
  }

  /** Shows the drawing that an event sits on, unless the preview is running. */
  #reveal(index: number): void {
    const { player } = this.#context();
    const event = player.state?.events?.[index];
    if (event && !player.playing) player.seek(progressOf(placementOf(event, player.motion), player.motion));
  }

  /** Left, right, Home, End and Space are the whole timeline's. Returns whether the key was used. */
  #pressOnRuler(key: string): boolean {
    if (key === 'Enter') this.addAtPlayhead();
    else if (key === 'Delete' || key === 'Backspace') this.removeSelected();
    else if (key === 'ArrowUp' || key === 'ArrowDown') this.#context().player.step(key === 'ArrowUp' ? 1 : -1);
    else return false;
    return true;
  }

  /** Returns whether the key was used. */
  #pressOnMarker(index: number, { key, altKey }: KeyboardEvent): boolean {
    const { host, player, selectEvent, edit, edits, texts } = this.#context();
    const events = listOf(player.state?.events);
    const direction = ({ ArrowLeft: -1, ArrowRight: 1 } as const)[key];
    const other = { ArrowUp: index - 1, ArrowDown: index + 1, Home: 0, End: events.length - 1 }[key];
    if (direction) {
      const place = nudged(placementOf(events[index]!, player.motion), player.motion, direction, altKey);
      selectEvent(index);
      edit(texts.moveEvent, () => edits.moveEvent(player.index, index, place));
      player.seek(progressOf(place, player.motion));
    } else if (other !== undefined) {
      selectEvent(clamp(other, 0, events.length - 1));
      this.#reveal(other);
    } else if (key === 'Delete' || key === 'Backspace') {
      selectEvent(index);
      this.removeSelected();
    } else if (key === 'Escape') {
      selectEvent(undefined);
    } else if (key === ' ') {
      player.toggle();
    } else {
      return false;
    }
    focusLater(host, SELECTED_MARKER, '.playhead-slider');
    return true;
  }
}
