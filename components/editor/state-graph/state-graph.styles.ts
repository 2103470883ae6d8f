import { css } from 'lit';

/** The graph's columns, its list of parameters and its details. */
export const graphStyles = css`
  .base {
    container-type: inline-size;
    contain-intrinsic-inline-size: 1000px;
  }
  .base > .empty {
    min-height: 200px;
  }
  .columns {
    display: grid;
    flex: 1 1 auto;
    grid-template: 'parameters middle details' minmax(calc(7 * var(--_size)), 1fr) / 212px minmax(0, 1fr) 256px;
    gap: 1px;
    height: calc(18 * var(--_size));
    min-height: 0;
    overflow: auto;
    border-radius: inherit;
  }
  .panel {
    position: relative;
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    box-shadow: 0 0 0 1px var(--_border);
  }
  .parameters {
    grid-area: parameters;
  }
  .middle {
    grid-area: middle;
  }
  .details {
    grid-area: details;
  }
  @container (width < 860px) {
    .columns {
      grid-template:
        'middle middle' minmax(calc(9 * var(--_size)), 3fr)
        'parameters details' minmax(calc(7 * var(--_size)), 2fr) / minmax(0, 2fr) minmax(0, 3fr);
      height: calc(26 * var(--_size));
    }
  }
  @container (width < 480px) {
    .columns {
      grid-template:
        'middle' calc(12 * var(--_size)) 'details' max-content 'parameters' minmax(max-content, 1fr)
        / minmax(0, 1fr);
      height: auto;
    }
  }

  .header {
    display: flex;
    flex: none;
    align-items: center;
    min-height: calc(var(--_size) + 12px);
    padding-inline: 12px 6px;
    border-bottom: 1px solid var(--_border);
  }
  .tools {
    flex-wrap: wrap;
    gap: 2px 4px;
    padding: 5px 6px;
  }
  strong {
    font-weight: 600;
  }
  .header > strong,
  .room {
    flex: 1;
  }
  .header > .square:not(:hover),
  .adders > :not(:hover) {
    color: var(--_muted);
  }
  .scrolling {
    flex: 1;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  .note {
    margin: 0;
    padding: 8px 12px;
  }

  .parameters > .scrolling {
    padding-block: 4px;
  }
  .parameter {
    display: flex;
    align-items: center;
    gap: 4px;
    margin-inline: 6px;
    padding: 2px;
    border-radius: var(--_radius);
  }
  .parameter.selected {
    background: var(--_chosen);
  }
  .parameter-name {
    flex: 1;
    height: var(--_size);
    padding-inline: 4px;
    border-radius: var(--_radius);
    text-align: start;
  }
  .parameter > gz-number-field,
  .parameter > .button {
    flex: none;
    width: 72px;
  }
  .parameter > .button.is-set {
    box-shadow: inset 0 0 0 2px var(--_accent);
  }
  .adders {
    display: flex;
    flex-wrap: wrap;
    padding: 4px;
    border-top: 1px solid var(--_border);
  }
  .adders > .button {
    flex: 1 0 auto;
    gap: 0;
    padding-inline: 0 4px;
  }

  .warnings,
  .warning {
    color: var(--_warning);
  }
  .warning {
    display: flex;
    gap: 6px;
    margin: 0;
    padding: 8px 12px;
    border-bottom: 1px solid var(--_border);
    overflow-wrap: anywhere;
  }
  .checks {
    margin: 0;
    padding: 6px 12px;
    border-bottom: 1px solid var(--_border);
  }
  .checks > li {
    display: flex;
    align-items: center;
    gap: 6px;
    height: 20px;
  }
  .mark {
    display: flex;
    color: var(--_y);
  }
  .fails > .mark {
    color: var(--_danger);
  }
  .actual {
    margin-inline-start: auto;
  }
  .start-row {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 4px 12px;
    border-top: 1px solid var(--_border);
  }
  gz-inspector::part(base) {
    box-shadow: none;
  }

  @media (forced-colors: active) {
    .panel {
      outline: 1px solid GrayText;
    }
    .parameter.selected {
      outline: 2px solid Highlight;
    }
  }
`;
