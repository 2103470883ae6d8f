import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { AnimatorEventData } from '../../../formats/animator.js';
import { prefersReducedMotion } from '../../../core/dom.js';
import { clamp } from '../../../core/model/numbers.js';
import { endOf } from '../model/event-changes.js';
import { rankedNames } from '../model/event-names.js';
import { ALL_EVENTS } from '../model/issues.js';
import { stretchesOf, type Lane, type LaneSorter, type Marker } from '../model/lanes.js';
import { eventSpan, nameOf, type ResolvedMotion } from '../../../game/animator/model/motion.js';
import { placementOf, progressOf } from '../model/placement.js';
import type { TimeWindow } from '../model/time-window.js';
import type { NameBox } from '../panels/name-box.js';
import { formatNumber } from '../strings.js';
import type { TimelineContext } from '../timeline-context.js';

const COLORS = 6;

/** A crowded lane shows one marker for this many pixels. */
const LEAST_ROOM = 8;

/** Somewhere to take hold of an event. */
export interface MarkerGrip {
  /** The event's place in the state's `events`. */
  readonly index: number;
  readonly part: 'start' | 'bar' | 'end';
}

/** The class that gives an event's name its colour. */
export function colorClass(rank: number): string {
  return `color-${(rank % COLORS) + 1}`;
}

/** A row of markers for each event name. They have no listeners of their own, since there may be thousands. */
export function renderLanes(
  context: TimelineContext,
  width: number,
  window: TimeWindow,
  nameBox: NameBox<string>,
  sorter: LaneSorter,
): unknown {
  const { player, selectedEvent: current, selectedEvents: selected, flagged, texts, language } = context;
  const { layout } = player;
  const { events, motion, loop } = layout;
  const ranks = rankedNames(player.animator.data);
  const rankOf = (name: string): number => ranks.get(name) ?? 0;
  const lanes = sorter
    .lanesOf(layout, { window, places: width / LEAST_ROOM, selected, current })
    .sort((a, b) => rankOf(a.name) - rankOf(b.name));
  const faulty = flagged.get(player.index);
  const isFaulty = (index: number): boolean => Boolean(faulty?.has(index) || faulty?.has(ALL_EVENTS));
  const tabStop = current ?? lanes.find(({ markers }) => markers.length > 0)?.markers[0]?.index;
  const at = (progress: number): number => clamp(window.across(progress), 0, 1);

  const renderEvent = ({ index, stacked }: Marker, isCrowded: boolean): TemplateResult => {
    const event = events[index]!;
    const place = placementOf(event, motion);
    const span = eventSpan(event, motion, loop);
    const start = progressOf(place, motion);
    const label = describeEvent(context, event, motion);
    const look = `${selected.has(index) ? 'selected' : ''} ${isFaulty(index) ? 'faulty' : ''}`;
    const slot = 'timing' in place ? place.timing : '';
    const bars = (span ? stretchesOf(span) : []).map(
      ([from, to]) =>
        html`<i
          part="range"
          class="bar ${look}"
          data-event=${index}
          title=${label}
          .style=${`--_at: ${at(from)}; --_length: ${at(to) - at(from)}`}
        ></i>`,
    );
    // The point that has the keyboard offers an end to pull out.
    const hasEnd = span ? !isCrowded || index === current : index === current && !slot;
    const end = span?.to ?? start;
    return html`${bars}${
        hasEnd && window.shows(end)
          ? html`<i
              part="range-end"
              class="end ${span ? look : 'stub'}"
              data-event=${index}
              title=${span ? label : texts.makeRange}
              .style=${`--_at: ${at(end)}`}
            ></i>`
          : nothing
      }<button
        type="button"
        id="event-${index}"
        data-event=${index}
        part="marker ${selected.has(index) ? 'marker-selected' : ''}"
        class="marker ${slot || (window.shows(start) ? '' : 'away')} ${look} ${index === current ? 'current' : ''}"
        aria-label=${label}
        aria-description=${isFaulty(index) ? texts.hasIssues : nothing}
        aria-pressed=${selected.has(index)}
        title=${label}
        tabindex=${index === tabStop ? 0 : -1}
        .style=${`--_at: ${slot ? start : at(start)}; --_stacked: ${Math.min(stacked, 3)}`}
      ></button>`;
  };
  const guarded = (marker: Marker, isCrowded: boolean): unknown => {
    const { index, stacked } = marker;
    const looks = [selected.has(index), isFaulty(index), index === current, index === tabStop, isCrowded, stacked];
    return guard([events[index], index, motion, loop, window, language, ...looks], () =>
      renderEvent(marker, isCrowded),
    );
  };
  const renderLane = ({ name, markers, isCrowded }: Lane): TemplateResult =>
    html`<div part="lane" class="lane ${colorClass(rankOf(name))} ${isCrowded ? 'crowded' : ''}" data-name=${name}>
      <div class="span">${markers.map((marker) => guarded(marker, isCrowded))}</div>
      ${
        nameBox.subject === name
          ? nameBox.render('lane-name-box', texts.eventName, name)
          : html`<bdi part="lane-name" class="lane-name clipped" title=${texts.laneHint(name)}
              >${name || texts.unnamed}</bdi
            >`
      }
    </div>`;
  const guardedLane = (lane: Lane): unknown =>
    guard([lane, rankOf(lane.name), language, faulty, tabStop, nameBox.subject], () => renderLane(lane));
  return repeat(lanes, ({ name }) => name, guardedLane);
}

export function gripOf(target: Element): MarkerGrip | undefined {
  const index = target.getAttribute('data-event');
  const part = target.matches('.end') ? 'end' : target.matches('.bar') ? 'bar' : 'start';
  return index === null ? undefined : { index: Number(index), part };
}

/** The place in its state's `events` of the event that an element is the marker of. */
export function eventIndexOf(target: EventTarget | null): number | undefined {
  return target instanceof Element ? gripOf(target)?.index : undefined;
}

export function flash(marker: Element): void {
  const start = { backgroundColor: 'var(--_text)', boxShadow: '0 0 0 4px currentColor', offset: 0 };
  const keyframe = prefersReducedMotion() ? start : { ...start, scale: 1.3 };
  marker.animate([keyframe], { duration: 400, easing: 'ease-out', pseudoElement: '::before' });
}

function describeEvent({ texts, language }: TimelineContext, event: AnimatorEventData, motion: ResolvedMotion): string {
  const own = nameOf(event) || texts.unnamed;
  const name = motion.direction && event.direction ? texts.oneDirection(own) : own;
  const place = placementOf(event, motion);
  const end = endOf(event, motion);
  const shown = (value: number): string => formatNumber(value, language, 0, 3);
  if ('timing' in place) return place.timing === 'enter' ? texts.onEnter(name) : texts.onExit(name);
  const start =
    'frame' in place ? texts.onFrame(name, shown(place.frame)) : texts.atProgress(name, shown(place.progress));
  if (!end) return start;
  return 'endFrame' in end
    ? texts.throughFrame(start, shown(end.endFrame))
    : texts.until(start, shown(end.endProgress));
}
