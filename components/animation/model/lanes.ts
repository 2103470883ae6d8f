import type { AnimatorData, AnimatorEventData } from '../../formats/animator.js';
import { isObject } from '../../foundation/model/json.js';
import { eventProgress, eventSpan, eventTiming, listOf, type ResolvedMotion, type Span } from './motion.js';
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
  readonly rank: number;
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
  readonly ranks: ReadonlyMap<string, number>;
  readonly window: TimeWindow;
  /** How many markers fit side by side. */
  readonly places: number;
  readonly selected: ReadonlySet<number>;
  /** The event that has the keyboard. It keeps its marker wherever it is. */
  readonly current: number | undefined;
}

const namesByFile = new WeakMap<AnimatorData, ReadonlyMap<string, number>>();
const namesByList = new WeakMap<readonly AnimatorEventData[], readonly string[]>();

/** Every event name of a file with its rank: first `eventNames`, then by alphabet, so that no drag changes the order. */
export function rankedNames(data: AnimatorData): ReadonlyMap<string, number> {
  let ranks = namesByFile.get(data);
  if (!ranks) {
    const used = listOf(data.states).flatMap((state) => namesIn(listOf(state?.events)));
    const names = new Set([...listOf(data.eventNames), ...used.sort()]);
    ranks = new Map(Array.from(names, (name, rank) => [name, rank]));
    namesByFile.set(data, ranks);
  }
  return ranks;
}

export function lanesOf(layout: Layout, { ranks, window, places, selected, current }: LaneOptions): Lane[] {
  const { events, motion } = layout;
  const inView = new Map<string, number[]>();
  for (const [index, event] of events.entries()) {
    if (!isObject(event as unknown)) continue;
    const indexes = inView.get(nameOf(event)) ?? [];
    if (indexes.length === 0) inView.set(nameOf(event), indexes);
    const isShown =
      !window.isZoomed || eventTiming(event) !== 'update' || touches(event, layout, window.start, window.end);
    if (isShown || index === current) indexes.push(index);
  }

  const lanes = Array.from(inView, ([name, indexes]) => {
    const isCrowded = indexes.length > Math.max(CROWD, places);
    const taken = new Map<number, number>();
    const markers: Marker[] = [];
    for (const index of indexes) {
      const at = spotOf(events[index]!, motion);
      const spot = isCrowded ? Math.floor(window.across(at) * places) * 2 + Number(selected.has(index)) : at;
      const before = taken.get(spot) ?? 0;
      taken.set(spot, before + 1);
      if (!isCrowded || before === 0 || index === current) markers.push({ index, stacked: isCrowded ? 0 : before });
    }
    return { name, rank: ranks.get(name) ?? 0, markers, isCrowded };
  });
  return lanes.sort((a, b) => a.rank - b.rank);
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
    isObject(event as unknown) && names.has(nameOf(event)) && isWithin(event) ? index : [],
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

function namesIn(events: readonly AnimatorEventData[]): readonly string[] {
  const names = namesByList.get(events) ?? [...new Set(events.map(nameOf))];
  namesByList.set(events, names);
  return names;
}

export function nameOf(event: AnimatorEventData | undefined): string {
  return typeof event?.name === 'string' ? event.name : '';
}
