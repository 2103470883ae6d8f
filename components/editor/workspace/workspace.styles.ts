import { css } from 'lit';
import { baseStyles } from '../../core/styles/base.js';
import { controlStyles } from '../../core/styles/controls.js';
import { tokens } from '../../core/styles/tokens.js';
import { issueListStyles } from '../document/issue-list.js';
import { toolbarStyles } from '../document/toolbar.styles.js';

export const workspaceStyles = [
  baseStyles,
  tokens,
  controlStyles,
  toolbarStyles,
  issueListStyles,
  css`
    /* The game inherits from the host, so the editors' type and colour start further in. */
    :host {
      display: block;
      color: inherit;
      font: inherit;
      letter-spacing: inherit;
      text-align: inherit;
      text-transform: inherit;
      scrollbar-color: inherit;
      -webkit-tap-highlight-color: inherit;
    }
    .editors,
    .opener {
      color: var(--_text);
      font: 400 var(--gz-font-size, 12px) / 1.34 var(--gz-font, system-ui, sans-serif);
      font-variant-numeric: tabular-nums;
      letter-spacing: normal;
      text-align: start;
      text-transform: none;
      scrollbar-color: var(--_raised) transparent;
      -webkit-tap-highlight-color: transparent;
    }
    /* With no size from the page, it is as tall as the window. */
    :host([open]) {
      position: relative;
      contain: size;
      contain-intrinsic-size: 640px 100dvh;
      min-width: 0;
      min-height: 0;
    }
    .base {
      height: 100%;
      min-height: 0;
    }
    :host(:not([open])) .game {
      display: contents;
    }
    :host([open]) .base {
      position: absolute;
      isolation: isolate;
      inset: 0;
    }
    :host([open]) .game {
      display: block;
      position: absolute;
      z-index: 0;
      inset: 0;
      overflow: auto;
      scrollbar-width: thin;
    }
    .game::slotted([data-panel]) {
      display: none !important;
    }
    .editors {
      position: absolute;
      inset: 0;
      display: flex;
      flex-direction: column;
      outline: none;
      pointer-events: none;
    }
    .top {
      z-index: 1;
      display: flex;
      flex: none;
      flex-direction: column;
      max-height: 60%;
      overflow: hidden auto;
      background: var(--_surface);
      box-shadow: 0 1px var(--_border);
      pointer-events: auto;
    }
    .docks {
      position: relative;
      isolation: isolate;
      flex: 1;
      min-height: 0;
      overflow: clip;
    }

    /* Over the page, the workspace takes no room and no pointer events of its own. */
    :host([over-page]) {
      position: fixed;
      z-index: 2147483647;
      inset: 0;
      pointer-events: none;
    }
    :host([over-page]:not([open])) .game {
      display: none;
    }

    .bar {
      container-type: inline-size;
      display: flex;
      flex: none;
      align-items: center;
      gap: 4px;
      padding: 6px 8px;
      overflow: auto hidden;
      scrollbar-width: none;
      white-space: nowrap;
    }
    /* The page's own controls give way first, so that Save stays in view on a phone. */
    .extra {
      display: flex;
      align-items: center;
      gap: 4px;
      overflow: auto hidden;
      scrollbar-width: none;
    }
    .gap {
      display: flex;
      min-width: 16px;
    }
    .status {
      flex: 0 1 auto;
      min-width: 0;
    }
    .status::before {
      flex: none;
    }
    .divider {
      flex: none;
      height: 16px;
      margin-inline: 4px;
      border-inline-start: 1px solid var(--_border);
    }
    .popup {
      white-space: normal;
    }
    #panels {
      min-width: 180px;
      max-width: min(320px, 100vw - 16px);
    }
    .item {
      display: flex;
      align-items: center;
      gap: 6px;
      width: 100%;
      height: var(--_size);
      padding: 0 8px;
      border-radius: var(--_radius);
    }
    .item:hover {
      background: var(--_hover);
    }
    .item[aria-checked='false'] .icon {
      visibility: hidden;
    }
    .reset {
      position: relative;
      padding-inline-start: 30px;
    }
    .item + .reset {
      margin-top: 9px;
    }
    .item + .reset::before {
      content: '';
      position: absolute;
      inset: -5px -4px auto;
      border-top: 1px solid var(--_raised);
    }
    @container (width < 520px) {
      .wide {
        position: absolute;
        clip-path: inset(50%);
      }
    }

    /* A keyboard has the toggle key, so only a touch screen needs the button. */
    .opener {
      /* With no offsets it starts at the element's own corner, which then need not contain the game's positioned children. */
      position: absolute;
      z-index: 2147483647;
      display: none;
      margin-block-start: 120px;
      border-start-start-radius: 0;
      border-end-start-radius: 0;
      opacity: 0.7;
      pointer-events: auto;
    }
    @media (any-pointer: coarse) {
      .opener {
        display: inline-flex;
      }
    }
  `,
];
