import { css } from '@lit/reactive-element';

export const baseStyles = css`
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  /* An element fills its size under any display, since a page's rule replaces the host's own. */
  :where(:host) > :where([part~='base']) {
    width: var(--_whole);
    height: var(--_whole);
    min-height: var(--_least);
  }
  /* An error needs room too. A rule from the state to the base would restyle every part at each switch of any state. */
  :host {
    --_whole: 100%;
    --_least: min-content;
  }
  :host(:state(error)) {
    --_whole: initial;
    --_least: initial;
  }
  /* Korean breaks between words, where a browser would break between any two syllables. */
  :host(:lang(ko)) {
    word-break: keep-all;
  }
  .error {
    flex: none;
    padding: 6px 12px;
    border-inline-start: 3px solid var(--gz-color-danger, #ff8585);
    background: color-mix(in srgb, var(--gz-color-danger, #ff8585) 14%, var(--gz-color-surface, #1d2029));
    color: var(--gz-color-text, #e6e8ef);
    font: 12px/16px var(--gz-font, system-ui, sans-serif);
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;
