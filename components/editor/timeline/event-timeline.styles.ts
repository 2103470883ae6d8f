import { css } from 'lit';

/** The timeline's columns, its list of states, its log and its details. */
export const timelineStyles = css`
  .base {
    container-type: inline-size;
    contain-intrinsic-inline-size: 1000px;
    --_bar: calc(var(--_size) + 12px);
  }
  .base > .empty {
    min-height: 200px;
  }
  .columns {
    /* The track keeps room for its controls, its ruler, a lane and the log. With less, the columns scroll. */
    --_track: minmax(calc(8.5 * var(--_size)), 1.1fr);
    display: grid;
    flex: 1 1 auto;
    grid-template: 'states preview middle details' var(--_track) / auto clamp(200px, 21%, 420px) minmax(0, 1fr) 256px;
    gap: 1px;
    height: calc(15 * var(--_size));
    min-height: 0;
    overflow: auto;
    border-radius: inherit;
  }
  .no-preview {
    grid-template: 'states middle details' var(--_track) / auto minmax(0, 1fr) 256px;
  }
  .panel {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    box-shadow: 0 0 0 1px var(--_border);
  }
  .states {
    grid-area: states;
    min-width: 148px;
    max-width: 208px;
  }
  .preview {
    grid-area: preview;
  }
  .middle {
    grid-area: middle;
    contain: inline-size;
  }
  .details {
    grid-area: details;
  }
  @container (width < 1000px) {
    .columns {
      grid-template:
        'states preview details' minmax(calc(4.5 * var(--_size)), 1fr)
        'middle middle middle' var(--_track) / auto minmax(0, 1fr) 256px;
      height: calc(24 * var(--_size));
    }
    .no-preview {
      grid-template-areas: 'states details details' 'middle middle middle';
    }
  }
  @container (width < 560px) {
    .columns {
      grid-template:
        'states preview' calc(7.5 * var(--_size))
        'middle middle' max-content
        'details details' minmax(max-content, 1fr) / minmax(calc(3 * var(--_size) + 64px), 1fr) minmax(0, 1fr);
      height: auto;
    }
    .states {
      min-width: 0;
      max-width: none;
    }
    .middle {
      min-height: calc(11 * var(--_size));
      max-height: calc(17 * var(--_size));
    }
    .no-preview {
      grid-template-areas: 'states states' 'middle middle' 'details details';
    }
  }

  .header {
    display: flex;
    flex: none;
    align-items: center;
    min-height: var(--_bar);
    padding-inline: 12px 6px;
  }
  strong {
    font-weight: 600;
  }
  .header > strong {
    flex: 1;
  }
  .header > .square,
  .log > .square {
    color: var(--_muted);
  }
  .header > .square:hover,
  .log > .square:hover {
    color: var(--_text);
  }

  .state-list {
    position: relative;
    flex: 1;
    padding: 0 6px 6px;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  .state,
  .rename {
    display: flex;
    align-items: center;
    gap: 4px;
    width: 100%;
    height: calc(var(--_size) + 2px);
    padding: 0 8px 0 6px;
    border-radius: var(--_radius);
    outline-offset: -2px;
  }
  .rename {
    width: 0;
    min-width: 100%;
  }
  .state > .name {
    margin-inline-end: auto;
  }
  .state:hover {
    background: var(--_control);
  }
  .state[aria-current='true'] {
    background: var(--_chosen);
  }
  .state[aria-current='true'] .muted {
    color: inherit;
  }
  .list-footer {
    flex: none;
    padding: 4px 6px;
    border-top: 1px solid var(--_border);
  }
  .follow {
    display: flex;
    flex: none;
    align-items: center;
    gap: 6px;
    margin-inline-end: 6px;
    cursor: pointer;
  }
  .sheet-change {
    display: flex;
    flex: none;
    align-items: center;
    gap: 6px;
    padding: 4px 6px;
    padding-inline-start: 12px;
    background: color-mix(in srgb, var(--_warning) 12%, var(--_surface));
  }
  .sheet-change > .icon {
    color: var(--_warning);
  }
  .sheet-change > span {
    flex: 1;
    overflow-wrap: anywhere;
  }
  .split {
    display: grid;
    gap: 6px;
    border-bottom: 1px solid var(--_border);
  }
  .flag {
    display: flex;
    color: var(--_warning);
  }

  .log {
    display: flex;
    flex: none;
    align-items: center;
    gap: 8px;
    height: calc(var(--_size) + 8px);
    padding-inline: 12px 6px;
    border-top: 1px solid var(--_border);
  }
  .log-tools {
    display: flex;
    margin-inline-start: -4px;
    padding-inline-start: 4px;
    border-inline-start: 1px solid var(--_border);
    color: var(--_muted);
  }
  .log-room {
    flex: 1;
  }
  .log-entries {
    display: flex;
    align-items: center;
    gap: 4px;
    height: var(--_size);
    overflow: auto hidden;
    white-space: nowrap;
    scrollbar-width: none;
    contain: strict;
  }
  .log-entry {
    display: flex;
    flex: none;
    align-items: center;
    gap: 5px;
    max-width: 220px;
    padding: 2px 7px;
    border-radius: var(--_radius);
    background: var(--_control);
  }
  .log-entry::before {
    content: '';
    flex: none;
    width: 6px;
    height: 6px;
    rotate: 45deg;
    background: var(--_event);
  }

  .details > .header {
    border-bottom: 1px solid var(--_border);
  }
  .details-body {
    flex: 1;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  .note {
    margin: 0;
    padding: 10px 12px;
  }
  .slices {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    border-top: 1px solid var(--_border);
  }
  .slices > span {
    width: 100%;
  }
  .slices > .button {
    max-width: 100%;
    overflow: hidden;
  }
  gz-inspector::part(base) {
    box-shadow: none;
  }
  summary {
    display: flex;
    align-items: center;
    gap: 4px;
    height: calc(var(--_size) + 8px);
    padding-inline: 8px;
    border-top: 1px solid var(--_border);
    color: var(--_muted);
    outline-offset: -2px;
    cursor: pointer;
  }
  summary:hover,
  [open] > summary {
    color: var(--_text);
  }
  :not([open]) > summary > .icon {
    rotate: -90deg;
  }
  :not([open]) > summary > .icon:dir(rtl) {
    rotate: 90deg;
  }

  @media (forced-colors: active) {
    .panel {
      outline: 1px solid GrayText;
    }
    .state[aria-current='true'] {
      border: 2px solid Highlight;
    }
  }
`;
