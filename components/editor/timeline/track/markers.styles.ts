import { css } from 'lit';

/** The markers and ranges in the lanes, and the colours of their names. */
export const markerStyles = css`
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

  .bar {
    position: absolute;
    top: 2px;
    left: calc(var(--_at) * 100%);
    width: calc(var(--_length) * 100%);
    height: var(--_size);
    padding-block: calc(var(--_size) / 2 - 5px);
    background: color-mix(in srgb, var(--_event) 38%, transparent) content-box;
    cursor: grab;
    touch-action: none;
    forced-color-adjust: none;
  }
  .bar:hover,
  .bar.selected {
    background-color: color-mix(in srgb, var(--_event) 58%, transparent);
  }
  .marker,
  .end {
    position: absolute;
    top: 2px;
    left: calc(var(--_at) * 100% + var(--_aside, 0px) + var(--_stacked, 0) * 5px - var(--_size) / 2);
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
  .marker.away {
    opacity: 0;
    pointer-events: none;
  }
  .end {
    cursor: ew-resize;
  }
  .end.stub {
    --_aside: calc(var(--_size) * 0.7);
    z-index: 1;
  }
  .end.stub::before {
    inset: 36%;
    border: solid var(--_muted);
    border-width: 2px 2px 0 0;
    background: none;
    box-shadow: none;
  }
  .end.stub:hover::before {
    border-color: var(--_selection);
  }
  :is(.marker, .end)::before {
    content: '';
    position: absolute;
    inset: 29%;
    rotate: 45deg;
    border-radius: 1.5px;
    background-color: var(--_event);
    box-shadow: 0 0 0 1px var(--_surface);
    forced-color-adjust: none;
  }
  :is(.marker, .end):hover::before {
    inset: 25%;
  }
  .marker.faulty::before {
    border: 2px dotted var(--_warning);
    background-color: var(--_surface);
  }
  :is(.marker, .end).selected {
    z-index: 1;
  }
  :is(.marker, .end).selected::before {
    box-shadow:
      0 0 0 1px var(--_surface),
      0 0 0 3px var(--_selection);
  }
  /* Nothing here is rotated, since each transform costs the browser work on every frame. */
  .crowded .marker:not(.current) {
    width: 8px;
    margin-left: calc(var(--_size) / 2 - 4px);
    border-radius: 0;
    background: linear-gradient(var(--_event) 0 0) center / 3px 50% no-repeat;
    forced-color-adjust: none;
  }
  .crowded .marker.selected:not(.current) {
    --_event: var(--_selection);
  }
  .crowded .marker:not(.current)::before {
    content: none;
  }
`;
