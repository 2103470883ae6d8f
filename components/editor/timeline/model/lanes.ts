import type { AnimatorEventData } from '../../../formats/animator.js';
import { isObject } from '../../../core/model/json.js';
import {
  eventProgress,
  eventSpan,
  eventTiming,
  firesIn,
  isNamed,
  nameOf,
  type ResolvedMotion,
  type Span,
} from '../../../game/animator/model/motion.js';
import type { TimeWindow } from './time-window.js';

/** A lane with more markers than this, and more than it has places for, is thinned out. */
const CROWD = 50;

/** How far past the ruler's end a slot's markers lie, at least, as a share of its width. */
const SLOT_GAP = 0.02;

export interface Marker {
  /** The event's place in the state's `events`. */
  readonly index: number;
  /** How many markers before it in its lane sit at the very same place. */
  readonly stacked: number;
}

/** The events of one name that are in view. */
export interface Lane {
  readonly name: string;
  readonly markers: readonly Marker[];
  /** It shows only one marker for each place, and one more if that is selected. */
  readonly isCrowded: boolean;
}

/** A state's events as they lie on the ruler. */
export interface Layout {
  readonly events: readonly AnimatorEventData[];
  readonly motion: ResolvedMotion;
  readonly loop: boolean;
}

export interface LaneOptions {
  readonly window: TimeWindow;
  /** How many markers fit side by side. */
  readonly places: number;
  readonly selected: ReadonlySet<number>;
  /** The event that has the keyboard. It keeps its marker wherever it is. */
  readonly current: number | undefined;
}

/** Sorts events into lanes. A lane keeps its identity while none of its events changes, so a drag works out only one. */
export class LaneSorter {
  #events: readonly AnimatorEventData[] = [];
  #inputs: readonly unknown[] = [];
  readonly #lanes = new Map<string, { readonly indexes: readonly number[]; lane?: Lane }>();

  lanesOf(layout: Layout, options: LaneOptions): Lane[] {
    const { events, motion, loop } = layout;
    const inputs = [events.length, motion, loop, options.window, options.places, options.selected, options.current];
    const isEdit = inputs.every((input, index) => input === this.#inputs[index]);
    if (!isEdit || !this.#forgetChanged(events)) this.#group(layout);
    this.#events = events;
    this.#inputs = inputs;
    return Array.from(this.#lanes, ([name, entry]) => (entry.lane ??= laneOf(name, entry.indexes, layout, options)));
  }

  /** Forgets the lanes whose events changed. Returns false if an event has gone to another lane. */
  #forgetChanged(events: readonly AnimatorEventData[]): boolean {
    for (let index = 0; index < events.length; index++) {
      const old = this.#events[index];
      const event = events[index];
      if (old === event) continue;
      if (!isNamed(old) || !isNamed(event) || old!.name !== event!.name || old!.direction !== event!.direction)
        return false;
      const entry = this.#lanes.get(event!.name);
      if (entry) entry.lane = undefined;
    }
    return true;
  }

  /** The events of a direction that is not on show are in no lane. */
  #group({ events, motion }: Layout): void {
    const groups = new Map<string, number[]>();
    events.forEach((event, index) => {
      if (!isObject(event as unknown) || !firesIn(event, motion)) return;
      const group = groups.get(nameOf(event));
      if (group) group.push(index);
      else groups.set(nameOf(event), [index]);
    });
    this.#lanes.clear();
    for (const [name, indexes] of groups) this.#lanes.set(name, { indexes });
  }
}

function laneOf(name: string, indexes: readonly number[], layout: Layout, options: LaneOptions): Lane {
  const { events, motion } = layout;
  const { window, places, selected, current } = options;
  const isShown = (event: AnimatorEventData): boolean =>
    eventTiming(event) !== 'update' || touches(event, layout, window.start, window.end);
  const inView = window.isZoomed ? indexes.filter((index) => index === current || isShown(events[index]!)) : indexes;
  const isCrowded = inView.length > Math.max(CROWD, places);
  const taken = new Map<number, number>();
  const markers: Marker[] = [];
  for (const index of inView) {
    const at = spotOf(events[index]!, motion);
    const spot = isCrowded ? Math.floor(window.across(at) * places) * 2 + Number(selected.has(index)) : at;
    const before = taken.get(spot) ?? 0;
    taken.set(spot, before + 1);
    if (!isCrowded || before === 0 || index === current) markers.push({ index, stacked: isCrowded ? 0 : before });
  }
  return { name, markers, isCrowded };
}

/** The events of some lanes that touch a stretch across the ruler. Below 0 that reaches the enter slot, above 1 the exit. */
export function eventsWithin(
  layout: Layout,
  names: ReadonlySet<string>,
  window: TimeWindow,
  left: number,
  right: number,
): number[] {
  const [from, to] = [window.progressAt(Math.max(left, 0)), window.progressAt(Math.min(right, 1))];
  const isWithin = (event: AnimatorEventData): boolean => {
    const timing = eventTiming(event);
    if (timing === 'update') return from <= to && touches(event, layout, from, to);
    return timing === 'enter' ? left < -SLOT_GAP : right > 1 + SLOT_GAP;
  };
  return layout.events.flatMap((event, index) =>
    isObject(event as unknown) && names.has(nameOf(event)) && firesIn(event, layout.motion) && isWithin(event)
      ? index
      : [],
  );
}

/** The one or two stretches that a range covers. */
export function stretchesOf({ from, to, wraps }: Span): [number, number][] {
  // prettier-ignore
  return wraps ? [[from, 1], [0, to]] : [[from, to]];
}

function touches(event: AnimatorEventData, { motion, loop }: Layout, from: number, to: number): boolean {
  const span = eventSpan(event, motion, loop);
  if (span) return stretchesOf(span).some(([start, end]) => start <= to && end >= from);
  const at = eventProgress(event, motion);
  return at >= from && at <= to;
}

function spotOf(event: AnimatorEventData, motion: ResolvedMotion): number {
  const timing = eventTiming(event);
  return timing === 'update' ? eventProgress(event, motion) : timing === 'enter' ? -1 : 2;
}
