import { css } from '@lit/reactive-element';
import { skinned } from '../../skin/skinned.js';

/** `.value::after` holds the widest amount so far, which keeps the width steady. */
const look = css`
  /* A row of taller things does not stretch it. */
  :host {
    height: fit-content;
  }
  .base {
    display: flex;
    align-items: center;
    gap: 0.45em;
    padding: 0.22em;
    padding-inline-end: 0.85em;
    border: 2px solid color-mix(in srgb, currentColor 20%, var(--gz-color-counter, #15112b));
    border-radius: 2em;
    background: var(--gz-color-counter, #15112b);
    color: var(--gz-color-on-counter, #f3f0ff);
    box-shadow: inset 0 2px 4px #0006;
  }
  .icon {
    flex: none;
    width: 1.667em;
    height: 1.667em;
  }
  slot {
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    height: 100%;
  }
  ::slotted(gz-sprite),
  ::slotted(img),
  ::slotted(svg) {
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  .value {
    position: relative;
    flex: auto;
    min-width: 5.6ch;
    text-align: end;
    white-space: nowrap;
  }
  [role='status'] {
    -webkit-user-select: none;
    user-select: none;
  }
  :host(:state(loading)) .value {
    visibility: hidden;
  }
  .value::after {
    content: attr(data-widest);
    display: block;
    height: 0;
    visibility: hidden;
  }
`;

export const counterStyles = [look, skinned('slot', '.base')];
