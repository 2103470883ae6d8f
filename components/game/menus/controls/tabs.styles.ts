import { css } from 'lit';
import { skinned, whenSkinned } from '../../skin/skinned.js';

export const tabsStyles = css`
  /* It has a size of its own, so that the tabs stay under the pointer as the pages change. */
  :host {
    position: relative;
    display: block;
    contain: size;
    contain-intrinsic-size: 30em 21em;
    max-width: 100%;
    min-height: 0;
  }
  .base {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    min-height: 0;
    overflow: auto;
    border-radius: calc(var(--_radius) * 1.3);
    background: color-mix(in srgb, var(--_well) 30%, var(--_panel));
    color: var(--_on-panel);
  }
  .tabs {
    display: flex;
    flex: none;
    gap: 0.4em;
    padding: 0.5em 0.5em 0.3em;
    overflow-x: auto;
    scrollbar-width: none;
  }
  .tab {
    flex: 1 0 auto;
    min-height: 2.2em;
    padding-inline: 0.55em;
  }
  .tab[aria-selected='false'] {
    --_face: var(--_well);
    --_on-face: var(--_on-panel);
    --_depth: 0.04em;
    translate: 0 0.2em;
  }
  .page {
    display: flex;
    flex: auto;
    flex-direction: column;
    gap: 0.5em;
    min-height: 3.8em;
    padding: 0.5em;
    overflow: auto;
    scroll-padding: 0.5em;
  }
  ::slotted(*) {
    flex: none;
  }
  ::slotted(:is(div, section, form)[data-tab]:not([hidden])) {
    display: flex;
    flex-direction: column;
    gap: 0.5em;
  }
  @media (forced-colors: active) {
    .tab[aria-selected='false'] {
      border-color: Canvas;
    }
  }
  ${whenSkinned(
    'panel',
    css`
      .base {
        background: none;
        color: inherit;
      }
    `,
  )}
  ${skinned('button-pressed', '.tab[aria-selected=false]')}
`;
