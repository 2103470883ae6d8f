import { html, nothing, type TemplateResult } from 'lit';
import { prefersReducedMotion } from '../foundation/dom.js';
import { lanesOf, rankedNames, thinnedOut, type Lane, type Marker } from './model/lanes.js';
import { listOf } from './model/motion.js';
import { progressOf, type Placement } from './model/placement.js';
import { formatNumber } from './strings.js';
import type { TimelineContext } from './timeline-context.js';

const COLORS = 6;

/** A lane with more markers than this, and less than this many pixels for each, shows them as bars, thinned out. */
const CROWD = 50;
const LEAST_ROOM = 8;

/** The class that gives an event's name its colour. */
export function colorClass(rank: number): string {
  return `color-${(rank % COLORS) + 1}`;
}

export function describeEvent({ texts, language }: TimelineContext, name: string, place: Placement): string {
  const shown = name || texts.unnamed;
  if ('timing' in place) return place.timing === 'enter' ? texts.onEnter(shown) : texts.onExit(shown);
  if ('frame' in place) return texts.onFrame(shown, formatNumber(place.frame, language));
  return texts.atProgress(shown, formatNumber(place.progress, language, 0, 3));
}

/** A row of markers for each event name. They have no listeners of their own, since there may be thousands. */
export function renderLanes(context: TimelineContext, width: number): TemplateResult[] {
  const { player, selectedEvent, flagged, texts } = context;
  const { motion } = player;
  const lanes = lanesOf(listOf(player.state?.events), motion, rankedNames(player.animator.data));
  const faulty = flagged.get(player.index);
  const tabStop = selectedEvent ?? lanes[0]?.markers[0]?.index;

  const renderMarker = ({ name }: Lane, { index, place, stacked }: Marker): TemplateResult => {
    const label = describeEvent(context, name, place);
    const isSelected = index === selectedEvent;
    return html`<button
      type="button"
      id="event-${index}"
      part="marker ${isSelected ? 'marker-selected' : ''}"
      class="marker ${'timing' in place ? place.timing : ''} ${faulty?.has(index) ? 'faulty' : ''}"
      aria-label=${label}
      aria-description=${faulty?.has(index) ? texts.hasIssues : nothing}
      aria-pressed=${isSelected}
      title=${label}
      tabindex=${index === tabStop ? 0 : -1}
      .style=${`--_at: ${progressOf(place, motion)}; --_stacked: ${Math.min(stacked, 3)}`}
    ></button>`;
  };
  return lanes.map((lane) => {
    const places = width / LEAST_ROOM;
    const isCrowded = lane.markers.length > Math.max(CROWD, places);
    const markers = isCrowded ? thinnedOut(lane.markers, motion, places, selectedEvent) : lane.markers;
    return html`<div
      part="lane"
      class="lane ${colorClass(lane.rank)} ${isCrowded ? 'crowded' : ''}"
      data-name=${lane.name}
    >
      <bdi part="lane-name" class="lane-name clipped" title=${lane.name}>${lane.name || texts.unnamed}</bdi>
      <div class="span">${markers.map((marker) => renderMarker(lane, marker))}</div>
    </div>`;
  });
}

/** The place in its state's `events` of the event that an element is the marker of. */
export function eventIndexOf(target: EventTarget | null): number | undefined {
  return target instanceof Element && target.matches('.marker') ? Number(target.id.slice('event-'.length)) : undefined;
}

export function flash(marker: HTMLElement): void {
  const start = { backgroundColor: 'var(--_text)', boxShadow: '0 0 0 4px currentColor', offset: 0 };
  const keyframe = prefersReducedMotion() ? start : { ...start, scale: 1.3 };
  marker.animate([keyframe], { duration: 400, easing: 'ease-out', pseudoElement: '::before' });
}
