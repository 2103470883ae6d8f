import { css } from 'lit';
import { baseStyles } from '../../core/styles/base.js';
import { controlStyles } from '../../core/styles/controls.js';
import { tokens } from '../../core/styles/tokens.js';

export const dropTargetStyles = css`
  :host(:state(drop-target)) {
    outline: 2px dashed var(--gz-color-accent, #8aa4ff);
  }
`;

/** An editor's panel. Its outermost element is `<div part="base" class="base" tabindex="-1">`. */
export const editorStyles = [
  baseStyles,
  tokens,
  controlStyles,
  css`
    :host {
      display: flex;
      flex-direction: column;
      min-width: 0;
      min-height: 0;
    }
    .base {
      position: relative;
      display: flex;
      flex: 1 1 auto;
      flex-direction: column;
      /* These hold where the page's display is no flex box. The minimum keeps an inherited percentage from counting twice. */
      min-width: 0;
      height: 100%;
      min-height: 100%;
      max-height: inherit;
      overflow: auto;
      scrollbar-width: thin;
      border-radius: inherit;
      background: var(--_surface);
      /* A shadow takes no room, so two panels side by side share one hairline. */
      box-shadow: 0 0 0 1px var(--_border);
    }
    ${dropTargetStyles}
    @media (forced-colors: active) {
      .base {
        border: 1px solid GrayText;
      }
    }
  `,
];
