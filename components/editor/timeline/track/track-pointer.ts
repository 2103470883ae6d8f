import type { EditSession } from '../../document/edit-session.js';
import type { AnimatorEventData } from '../../../formats/animator.js';
import { clientBox, toLocal } from '../../../core/dom.js';
import { cancelDragsWithin, startDrag } from '../../../core/pointer/drag.js';
import { clamp, roundTo } from '../../../core/model/numbers.js';
import { TRACK_FOCUS, type EventCommands } from './event-commands.js';
import { eventIndexOf, gripOf, type MarkerGrip } from './markers.js';
import type { HeldEvents } from '../model/animator-edits.js';
import { endAt, endOf, stretched, withPlace } from '../model/event-changes.js';
import { eventsWithin } from '../model/lanes.js';
import { EPSILON, eventSpan } from '../../../game/animator/model/motion.js';
import { freePlacement, placementOf, progressOf, snappedPlacement, type Placement } from '../model/placement.js';
import { acrossRuler, focusLater, rulerOf, type TimelineContext } from '../timeline-context.js';
import type { TrackZoom } from './track-zoom.js';
import { startBoxSelection } from '../../viewport/box-selection.js';

/** In pixels: how far before a frame still snaps to it, and how far past the ruler's end a slot begins. */
const REACH = 8;

/** What a drag makes of the events that it holds, with its grip at `x` on the ruler, and where the playhead goes. */
type Mover = (x: number, freely: boolean) => { events: Map<number, AnimatorEventData>; progress: number };

/** Turns the pointer on a timeline's track into seeks, selections and edits. */
export class TrackPointer {
  readonly #context: () => TimelineContext;
  readonly #commands: EventCommands;
  readonly #zoom: TrackZoom;
  /** What the last press was on. A double click does not say, because the pointer was captured. */
  #pressed?: Element;

  constructor(context: () => TimelineContext, commands: EventCommands, zoom: TrackZoom) {
    this.#context = context;
    this.#commands = commands;
    this.#zoom = zoom;
  }

  readonly onPointerDown = (press: PointerEvent): void => {
    const target = (this.#pressed = press.target as Element);
    this.#zoom.input.watchForPinch(press);
    if (press.button !== 0 || !press.isPrimary || target.matches('input')) return;
    // First, so that text being typed in the details goes to the event that was selected until now.
    this.#ruler.focus({ preventScroll: true, focusVisible: false });
    const grip = gripOf(target);
    if (grip) this.#pressEvent(press, grip);
    else if (target.closest('.head')) this.#scrub(press);
    else this.#selectByBox(press);
  };

  /** A press would focus its marker, and so select that alone. */
  readonly onMouseDown = (event: MouseEvent): void => {
    if (gripOf(event.target as Element)) event.preventDefault();
  };

  readonly onDoubleClick = (event: MouseEvent): void => {
    const pressed = this.#pressed;
    if (!pressed || gripOf(pressed) || pressed.matches('input')) return;
    const name = pressed.closest<HTMLElement>('.lane')?.dataset.name;
    if (pressed.matches('.lane-name')) this.#commands.rename(name);
    else this.#commands.add(this.#placeAt(toLocal(this.#ruler, event).x, event.altKey), name);
  };

  /** The focus and the selection go together, so the keys always act on a marker that looks selected. */
  readonly onFocusIn = ({ target }: FocusEvent): void => {
    const index = eventIndexOf(target);
    const { selectedEvents, selectEvents } = this.#context();
    if (index !== undefined && !selectedEvents.has(index)) selectEvents([index]);
  };

  get #ruler(): HTMLElement {
    return rulerOf(this.#context().host);
  }

  #progressAt(x: number): number {
    return this.#zoom.window.progressAt(acrossRuler(this.#context().host, x));
  }

  /** Past an end of the ruler lies its slot, unless there is more to scroll to. */
  #placeAt(x: number, freely: boolean, mayBeSlot = true): Placement {
    const { window } = this.#zoom;
    const width = this.#ruler.clientWidth;
    if (mayBeSlot && x < -REACH && window.shows(0)) return { timing: 'enter' };
    if (mayBeSlot && x > width + REACH && window.shows(1)) return { timing: 'exit' };
    const progress = this.#progressAt(x);
    const reach = (REACH / width) * window.length;
    return freely ? freePlacement(progress) : snappedPlacement(this.#context().player.motion, progress, reach);
  }

  #isOnRuler(event: PointerEvent): boolean {
    const { x } = toLocal(this.#ruler, event);
    return x >= -REACH && x <= this.#ruler.clientWidth + REACH;
  }

  #seekTo(x: number): void {
    this.#context().player.seek(roundTo(clamp(this.#progressAt(x), 0, 1), this.#zoom.window.isZoomed ? 6 : 4));
  }

  #scrub(press: PointerEvent): void {
    const { player } = this.#context();
    const before = player.animator.progress;
    if (!this.#isOnRuler(press)) return;
    startDrag(press, {
      element: this.#ruler,
      threshold: 0,
      move: ({ to }) => this.#seekTo(to.x),
      cancel: () => player.seek(before),
    });
  }

  /** A click clears the selection and moves the playhead. With Shift, a box adds to the selection. */
  #selectByBox(press: PointerEvent): void {
    const { host, player, selectedEvents, selectEvents } = this.#context();
    const kept = press.shiftKey ? [...selectedEvents] : [];
    const lanes = host.renderRoot.querySelector<HTMLElement>('.lanes')!;
    const box = lanes.querySelector<HTMLElement>('.selection-box')!;
    startBoxSelection(this.#zoom, press, {
      change: (inTrack) => {
        const viewport = this.#zoom.viewport();
        const { left, right } = inTrack;
        const [top, bottom] = [
          inTrack.top - lanes.offsetTop,
          Math.min(inTrack.bottom - lanes.offsetTop, lanes.clientHeight),
        ];
        // A lane counts once the box reaches the middle third, where its markers are.
        const names = [...lanes.querySelectorAll<HTMLElement>('.lane')]
          .filter(({ offsetTop: y, offsetHeight: height }) => y + height / 3 <= bottom && y + (height * 2) / 3 >= top)
          .map(({ dataset }) => dataset.name!);
        box.style.cssText = `display: block; left: ${left}px; top: ${top}px; width: ${right - left}px; height: ${bottom - top}px`;
        selectEvents([
          ...kept,
          ...eventsWithin(
            player.layout,
            new Set(names),
            viewport.window,
            viewport.across(left),
            viewport.across(right),
          ),
        ]);
      },
      end: () => {
        box.style.cssText = '';
        focusLater(host, ...TRACK_FOCUS);
      },
      cancel: () => {
        box.style.cssText = '';
        selectEvents([...selectedEvents]);
      },
      click: (event) => {
        selectEvents(kept);
        if (this.#isOnRuler(event)) this.#seekTo(toLocal(this.#ruler, event).x);
      },
    });
  }

  #pressEvent(press: PointerEvent, { index, part }: MarkerGrip): void {
    const { host, player, selectedEvents, selectEvents, setDragging, beginEdit, edits, texts } = this.#context();
    const others = [...selectedEvents].filter((each) => each !== index);
    if (press.shiftKey || press.ctrlKey || press.metaKey) {
      selectEvents(selectedEvents.has(index) ? others : [...others, index]);
      return focusLater(host, ...TRACK_FOCUS);
    }
    selectEvents(selectedEvents.has(index) ? [...others, index] : [index]);
    const { index: state, state: pressedIn } = player;
    const before = player.animator.progress;
    let session: EditSession | undefined;
    let mover: Mover;
    let held: HeldEvents;
    startDrag(press, {
      element: this.#ruler,
      start: ({ from }) => {
        // A key may have deleted or deselected the event, or chosen another state, since the press.
        if (player.state !== pressedIn || this.#context().selectedEvent !== index) return cancelDragsWithin(host);
        mover = this.#moverFor(part, from.x, press.target as Element);
        held = edits.holdEvents(state, this.#context().selectedEvents);
        session = beginEdit(part === 'end' ? texts.stretchEvent : texts.moveEvent);
        setDragging(true);
      },
      move: ({ to, event }) => {
        if (held.areGone()) return cancelDragsWithin(host);
        const { events, progress } = mover(to.x, event.altKey);
        session?.update(() => held.replace(events));
        player.reveal(progress);
      },
      end: () => {
        setDragging(false);
        session?.update(() => held.sort());
        session?.commit();
        focusLater(host, ...TRACK_FOCUS);
      },
      cancel: () => {
        setDragging(false);
        session?.cancel();
        player.seek(before);
        focusLater(host, ...TRACK_FOCUS);
      },
      click: () => {
        const { selectedEvent = index } = this.#context();
        selectEvents([selectedEvent]);
        this.#commands.reveal(selectedEvent);
        focusLater(host, ...TRACK_FOCUS);
      },
    });
  }

  /** A bar moves the selection, as the marker of a point does. Either end of a range moves alone. */
  #moverFor(part: MarkerGrip['part'], pressX: number, grip: Element): Mover {
    const { player, selectedEvent: index = 0, selectedEvents } = this.#context();
    const { events, motion, loop } = player.layout;
    const event = events[index]!;
    const from = placementOf(event, motion);
    const span = eventSpan(event, motion, loop);
    const xOf = (progress: number): number => this.#zoom.window.across(progress) * this.#ruler.clientWidth;

    if (part === 'end') {
      const grab = span ? xOf(span.to) - pressX : 0;
      return (x, freely) => {
        const range = stretched(event, motion, endAt(motion, this.#progressAt(x + grab), freely), loop);
        const to = eventSpan(range, motion, loop)?.to;
        // Just inside, so that the preview shows the range's last drawing.
        return { events: new Map([[index, range]]), progress: to ? to - 4 * EPSILON : progressOf(from, motion) };
      };
    }
    const { left, width } = clientBox(grip);
    const inSlotX = toLocal(this.#ruler, { clientX: left + width / 2, clientY: 0 }).x;
    const grab = ('timing' in from ? inSlotX : xOf(progressOf(from, motion))) - pressX;
    const isAlone = selectedEvents.size === 1;
    return (x, freely) => {
      const to = this.#placeAt(x + grab, freely, isAlone && !span);
      const trimmed = withPlace(event, to);
      const end = endOf(event, motion);
      const moved =
        end && isAlone && part === 'start'
          ? new Map([[index, stretched(trimmed, motion, end, loop)]])
          : this.#commands.moved([...selectedEvents], events, from, to);
      return { events: moved, progress: progressOf(placementOf(moved.get(index)!, motion), motion) };
    };
  }
}
