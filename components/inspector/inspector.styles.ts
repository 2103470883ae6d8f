import { css } from 'lit';

export const inspectorStyles = css`
  .scroller {
    flex: 1 1 auto;
    min-height: 0;
    overflow: hidden auto;
  }
  .fields {
    display: flex;
    flex-direction: column;
    gap: 4px;
  }
  .top {
    container-type: inline-size;
    contain-intrinsic-inline-size: 256px;
    padding: 8px 12px;
  }

  /* The control's width is the fixed one, so that controls line up however far their labels are indented. */
  .row {
    --_label-width: var(--gz-label-width, clamp(88px, 35cqi, 200px));
    display: grid;
    grid-template-columns: minmax(44px, 1fr) minmax(0, calc(100cqi - var(--_label-width)));
    align-items: start;
  }
  .lead {
    display: flex;
    align-items: center;
    height: var(--_size);
    padding-inline-end: 4px;
  }
  .label {
    flex: 1;
    color: var(--_muted);
    line-height: var(--_size);
    cursor: default;
    user-select: none;
  }
  .label.scrubs {
    cursor: ew-resize;
    touch-action: pan-y;
  }
  .row:focus-within > .lead > .label,
  .label.scrubs:hover {
    color: var(--_text);
  }
  .field {
    display: block;
    width: auto;
  }
  .segment {
    flex-basis: 0;
    min-width: min-content;
    padding: 0 4px;
  }
  input.box {
    display: block;
    text-overflow: ellipsis;
  }
  textarea.box {
    display: block;
    height: auto;
    min-height: var(--_size);
    padding-block: calc((var(--_size) - 16px) / 2);
    line-height: 16px;
    resize: vertical;
  }
  textarea.box[rows='1'] {
    resize: none;
  }
  .box.code {
    font-family: ui-monospace, monospace;
    font-size: 0.92em;
  }
  .box:disabled {
    opacity: 0.55;
  }
  .box::placeholder {
    color: var(--_muted);
  }
  .box.unset {
    gap: 2px;
    padding-inline-start: 4px;
    border: 1px dashed var(--_raised);
    background: none;
  }

  .issue,
  .warning {
    color: var(--_warning);
  }
  .issue {
    display: flex;
    gap: 4px;
    padding-block: 3px 1px;
    overflow-wrap: anywhere;
  }
  .warning .icon {
    margin-inline-end: 4px;
    vertical-align: -4px;
  }

  .heading {
    display: flex;
    align-items: center;
    gap: 2px;
    min-height: var(--_size);
  }
  .fold {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 6px;
    min-width: 0;
    height: var(--_size);
    border-radius: var(--_radius);
    text-align: start;
  }
  .fold > .icon {
    margin-inline: -3px -2px;
    color: var(--_muted);
    transition: rotate var(--_quick, 120ms);
  }
  .fold:hover > .icon {
    color: var(--_text);
  }
  .fold[aria-expanded='false'] > .icon {
    rotate: -90deg;
  }
  .fold[aria-expanded='false']:dir(rtl) > .icon {
    rotate: 90deg;
  }
  .title {
    font-weight: 600;
  }
  .summary,
  .warning {
    flex: 1 1 0;
  }
  .off > .heading .title {
    color: var(--_muted);
  }
  .group > .heading .title {
    color: var(--_muted);
    font-weight: 500;
  }
  .section > .fields:has(.row, .branch, .issue),
  .group > .fields {
    margin-top: 4px;
  }
  .nested,
  :not(.top) > .section > .fields.object {
    margin-inline-start: 4px;
    padding-inline-start: 8px;
    border-inline-start: 1px solid var(--_border);
  }
  .nested:not(:has(*)) {
    display: none;
  }

  /* Top sections run from edge to edge, between hairlines. */
  .top > .section {
    margin: 4px -12px -8px;
    padding: 6px 12px 10px;
    border-top: 1px solid var(--_border);
  }
  .top > .section:not(:has(> .fields :is(.row, .branch, .issue))) {
    padding-bottom: 6px;
  }
  .top > .section:first-child {
    margin-top: -8px;
    border-top: 0;
  }
  .top > .section + :not(.section) {
    margin: 4px -12px 0;
    padding: 8px 12px 0;
    border-top: 1px solid var(--_border);
  }

  .items {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 4px;
  }
  .card {
    margin-inline: -6px;
    padding: 3px 5px;
    border: 1px solid var(--_border);
    border-radius: calc(var(--_radius) + 2px);
    background: color-mix(in srgb, var(--_text) 2%, var(--_surface));
  }
  .card .card {
    margin-inline: 0 -3px;
    padding-inline-end: 2px;
  }
  .card > .fields {
    padding-block: 4px 3px;
    padding-inline-start: 3px;
  }
  .card > .heading > .switch {
    margin-inline-start: 4px;
  }
  .grip {
    display: grid;
    flex: none;
    place-items: center;
    width: calc(var(--_size) - 6px);
    height: var(--_size);
    margin-inline-start: -3px;
    border-radius: var(--_radius);
    color: var(--_muted);
    cursor: grab;
    touch-action: none;
  }
  .grip:hover {
    color: var(--_text);
  }
  .grip .icon {
    stroke-width: 1.8;
  }
  .sorting {
    cursor: grabbing;
  }
  .sorting > .item:not(.lifted) {
    transition: translate var(--_quick, 120ms);
  }
  .lifted {
    z-index: 1;
    border-radius: var(--_radius);
    background: var(--_surface);
    filter: drop-shadow(0 4px 8px rgb(0 0 0 / 0.4));
  }

  .tools {
    display: flex;
    flex: none;
    color: var(--_muted);
  }
  .tools .button:hover {
    color: var(--_text);
  }
  @media (hover: hover) {
    :is(.row, .heading):not(:hover, :focus-within) > .tools,
    .row:not(:hover, :focus-within) > .lead > .tools {
      opacity: 0;
    }
    /* The summary takes the room of a card's two hidden buttons, which stay where they are. */
    .card > .heading:not(:hover, :focus-within) > .tools {
      margin-inline-start: calc(-2 * var(--_size));
    }
  }
`;
