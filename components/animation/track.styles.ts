import { css } from 'lit';

/** The ruler, the thumbnails, the lanes and the playhead. `--_at` is a progress, and `--_length` a stretch of it. */
export const trackStyles = css`
  .color-1 {
    --_event: var(--gz-color-event-1, #6fd6c4);
  }
  .color-2 {
    --_event: var(--gz-color-event-2, #a3abbd);
  }
  .color-3 {
    --_event: var(--gz-color-event-3, #6bb8ff);
  }
  .color-4 {
    --_event: var(--gz-color-event-4, #ff8080);
  }
  .color-5 {
    --_event: var(--gz-color-event-5, #c79bff);
  }
  .color-6 {
    --_event: var(--gz-color-event-6, #f59ad0);
  }

  .controls {
    flex-wrap: wrap;
    gap: 4px 6px;
    padding: 6px;
    border-bottom: 1px solid var(--_border);
  }
  .controls > .transport {
    flex: 1 1 calc(5 * var(--_size) + 140px);
  }
  .controls > .segments {
    flex: none;
    margin-inline-end: auto;
  }
  .controls .segment {
    padding: 0 6px;
  }

  .scroller {
    display: grid;
    flex: 1 1 auto;
    grid-template: minmax(max-content, 1fr) / minmax(0, 1fr);
    min-height: 0;
    overflow: hidden auto;
    scrollbar-width: thin;
    scroll-padding-top: 80px;
  }
  .track {
    --_names: clamp(68px, 13cqi, 160px);
    --_slot: calc(var(--_size) + 4px);
    --_gap: 10px;
    --_start: calc(var(--_names) + var(--_slot) + var(--_gap));
    --_end: calc(6px + var(--_slot) + var(--_gap));
    --_row: calc(var(--_size) + 4px);
    position: relative;
    display: flex;
    flex-direction: column;
    isolation: isolate;
    user-select: none;
    touch-action: pan-y;
  }
  @container (width < 420px) {
    .track {
      --_names: 6px;
      --_row: calc(var(--_size) + 18px);
    }
    .track .lane-name {
      top: 1px;
      left: calc(var(--_start) + 2px);
      width: calc(100% - var(--_start) - var(--_end));
      color: var(--_muted);
      line-height: 16px;
    }
    .track .marker {
      top: 16px;
    }
  }

  .head {
    position: sticky;
    z-index: 2;
    top: 0;
    padding: 0 var(--_end) 4px var(--_start);
    background: var(--_surface);
    touch-action: none;
  }
  .playhead-slider {
    position: relative;
    height: 74px;
    padding-top: 22px;
    border-radius: var(--_radius);
    outline-offset: -1px;
    cursor: ew-resize;
    /* So that the playhead's moves lay out nothing around it. */
    contain: size layout;
  }
  .tick {
    position: absolute;
    top: 4px;
    left: calc(var(--_at) * 100%);
    height: 18px;
    padding-left: 3px;
    border-left: 1px solid var(--_border);
    font-size: 0.88em;
    line-height: 15px;
  }
  .strip {
    position: relative;
    height: 52px;
    contain: strict;
  }
  .strip > * {
    position: absolute;
    inset: 0;
  }
  canvas {
    width: 100%;
    height: 100%;
  }
  .strip > .cell {
    left: calc(var(--_at) * 100% + 1px);
    width: max(1px, var(--_length) * 100% - 2px);
    border-radius: calc(var(--_radius) - 2px);
    background: var(--_control);
  }
  .strip > .current {
    background: var(--_chosen);
  }
  .problem {
    display: grid;
    place-items: center;
    margin: 0;
    padding: 0 8px;
    color: var(--_warning);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .slot-name,
  .slot {
    position: absolute;
    bottom: 4px;
    width: var(--_slot);
  }
  .slot-name {
    display: flex;
    justify-content: center;
    font-size: 0.88em;
  }
  :is(.slot, .slot-name).enter {
    left: var(--_names);
  }
  :is(.slot, .slot-name).exit {
    right: 6px;
  }
  .slot {
    top: 0;
    border-radius: var(--_radius);
    background: color-mix(in srgb, var(--_control) 70%, transparent);
  }

  .lanes {
    position: relative;
    flex: 1;
    /* Room below the last lane to double-click in. */
    padding-bottom: calc(var(--_size) / 2);
  }
  .grid,
  .span {
    position: absolute;
    inset: 0 var(--_end) 0 var(--_start);
  }
  .grid {
    display: grid;
    place-items: center;
    pointer-events: none;
  }
  .grid > i {
    position: absolute;
    inset: 0 auto 0 calc(var(--_at) * 100%);
    border-left: 1px solid color-mix(in srgb, var(--_border) 60%, transparent);
  }
  .grid > p {
    position: relative;
    margin: 0;
    padding: 2px 6px;
    background: var(--_surface);
    text-align: center;
  }
  .rows {
    position: relative;
    z-index: 1;
    /* A layer of their own, so that the playhead's moves do not paint the markers again. */
    will-change: transform;
  }
  .lane {
    position: relative;
    height: var(--_row);
    border-bottom: 1px solid color-mix(in srgb, var(--_border) 50%, transparent);
    content-visibility: auto;
  }
  .lane-name {
    position: absolute;
    left: 12px;
    width: calc(var(--_names) - 14px);
    line-height: var(--_row);
    text-align: left;
  }

  .marker {
    position: absolute;
    top: 2px;
    left: calc(var(--_at) * 100% + var(--_aside, 0px) + var(--_stacked) * 5px - var(--_size) / 2);
    width: var(--_size);
    height: var(--_size);
    border-radius: 50%;
    color: color-mix(in srgb, var(--_event) 45%, transparent);
    outline-offset: -2px;
    cursor: grab;
    touch-action: none;
  }
  .marker.enter {
    --_aside: calc(var(--_slot) / -2 - var(--_gap));
  }
  .marker.exit {
    --_aside: calc(var(--_slot) / 2 + var(--_gap));
  }
  .marker::before {
    content: '';
    position: absolute;
    inset: 29%;
    rotate: 45deg;
    border-radius: 1.5px;
    background-color: var(--_event);
    box-shadow: 0 0 0 1px var(--_surface);
    forced-color-adjust: none;
  }
  .marker:hover::before {
    inset: 25%;
  }
  .marker.faulty::before {
    border: 2px dotted var(--_warning);
    background-color: var(--_surface);
  }
  .marker[aria-pressed='true'] {
    z-index: 1;
  }
  .marker[aria-pressed='true']::before {
    box-shadow:
      0 0 0 1px var(--_surface),
      0 0 0 3px var(--_selection);
  }
  /* Nothing here is rotated, since each transform costs the browser work on every frame. */
  .crowded .marker:not([aria-pressed='true']) {
    width: 8px;
    margin-left: calc(var(--_size) / 2 - 4px);
    border-radius: 0;
    background: linear-gradient(var(--_event) 0 0) center / 3px 50% no-repeat;
    forced-color-adjust: none;
  }
  .crowded .marker:not([aria-pressed='true'])::before {
    content: none;
  }
  :host(:state(dragging)) .playhead-slider {
    cursor: grabbing;
  }

  .playhead {
    position: absolute;
    inset: 0 auto 0 calc(var(--_start) - 0.5px);
    width: 2px;
    background: var(--_accent);
    pointer-events: none;
    will-change: translate;
    forced-color-adjust: none;
  }
  .playhead-label {
    position: absolute;
    top: 3px;
    left: 0.5px;
    min-width: 20px;
    padding: 0 5px;
    border-radius: calc(var(--_radius) - 1px);
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: 0.88em;
    font-weight: 600;
    line-height: 16px;
    text-align: center;
    will-change: translate;
    forced-color-adjust: none;
  }
  .head .playhead {
    inset: 18px auto -4px -0.5px;
  }
  @media (forced-colors: active) {
    .slot,
    .cell {
      border: 1px solid GrayText;
    }
    .cell.current {
      border: 2px solid Highlight;
    }
  }
`;
