import { css } from 'lit';
import { skinned } from '../../skin/skinned.js';

export const keybindsStyles = css`
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 5fr) minmax(0, 3fr);
    gap: 0 0.5em;
    align-items: center;
    padding: 0.4em 0.5em 0.4em 0.9em;
    cursor: default;
  }
  /* The focused binding has the highlight. */
  .row.columns:focus-within {
    outline: none;
  }
  .heads {
    padding-block: 0;
  }
  .heads .caption {
    margin: 0;
    padding: 0;
    text-align: center;
  }
  .keyboard {
    grid-column: -3;
  }
  .gamepad {
    grid-column: -2;
  }
  @container (width < 21em) {
    .columns {
      grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
      padding-inline: 0.5em;
    }
    .label {
      grid-column: 1 / -1;
      margin: 0 0.3em 0.3em;
    }
  }
  .cell {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
  }
  .binding {
    position: relative;
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    min-width: 0;
    min-height: 2.45em;
    padding: 0.25em 0.15em;
    background: color-mix(in srgb, currentColor 11%, var(--_well));
    box-shadow: none;
    cursor: pointer;
    touch-action: manipulation;
  }
  /* Four directions make one line, each under its arrow. */
  .binding:is(.up, .down, .left, .right) {
    flex-basis: calc(25% - 0.3em);
    gap: 0.15em;
  }
  .gamepad .binding:is(.up, .down, .left, .right) {
    flex-basis: 40%;
  }
  .binding:is(.up, .down, .left, .right)::before {
    content: '';
    width: 0.5em;
    height: 0.5em;
    background: currentColor;
    opacity: 0.75;
    clip-path: polygon(50% 10%, 100% 90%, 0 90%);
    forced-color-adjust: none;
  }
  .down::before {
    rotate: 180deg;
  }
  .left::before {
    rotate: -90deg;
  }
  .right::before {
    rotate: 90deg;
  }
  .binding[data-edited] {
    background: var(--_highlight);
    color: var(--_on-highlight);
  }
  .asking {
    grid-column: 1 / -1;
  }
  .question {
    padding: 0.6em 0 0.2em;
    text-align: center;
    overflow-wrap: anywhere;
    scroll-margin: 0.5em;
  }
  .answers {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.6em;
    margin-top: 0.5em;
    font-size: 0.9em;
  }
  .reset {
    align-self: center;
    margin-top: 0.3em;
  }
  @media (prefers-reduced-motion: no-preference) {
    /* It runs out when the wait does. */
    .waiting::after {
      content: '';
      display: block;
      height: 0.3em;
      margin-top: 0.4em;
      border-radius: var(--gz-radius, 5px);
      background: var(--_highlight);
      animation: run-out 5s linear forwards;
    }
    :host(:state(waiting)) [data-edited] > * {
      animation: blink 0.4s infinite alternate;
    }
  }
  @keyframes run-out {
    to {
      scale: 0 1;
    }
  }
  @keyframes blink {
    to {
      opacity: 0.2;
    }
  }

  ${skinned('slot', '.binding')}
  ${skinned('slot-selected', '.binding[data-edited]')}
`;
