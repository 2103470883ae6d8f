import { css } from 'lit';

export const vectorCanvasStyles = css`
  :host {
    --_handle: var(--gz-color-handle, #c49bff);
  }
  .base {
    container-type: inline-size;
    overflow: hidden;
    background: var(--_stage);
  }
  .base[hidden] {
    display: none !important;
  }
  /* A basis and no height, so that it fills a grid cell or a set height, and is 400px tall with neither. */
  .frame {
    position: relative;
    display: flex;
    flex: 1 1 400px;
    min-height: 0;
  }
  .view {
    position: absolute;
    inset: 0;
    overflow: hidden;
    outline: none;
    touch-action: none;
    user-select: none;
    -webkit-user-select: none;
  }
  .view:focus-visible::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 2px solid var(--_accent);
    pointer-events: none;
  }
  .gizmos,
  .labels {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    /* A layer of its own, so that a change here repaints nothing else. */
    will-change: transform;
    pointer-events: none;
    contain: size layout style;
  }
  .gizmos {
    overflow: visible;
    stroke-linejoin: round;
  }
  .labels span {
    position: absolute;
    top: 0;
    left: 0;
    white-space: nowrap;
    font-variant-numeric: normal;
  }
  [part~='handle-label'] {
    max-width: 260px;
    padding: 0 6px;
    overflow: hidden;
    border-radius: calc(var(--_radius) - 1px);
    background: oklab(from var(--_stage) calc(l - 0.035) a b / 0.88);
    color: color-mix(in srgb, var(--_text) 88%, var(--_surface));
    font-size: 11px;
    line-height: 18px;
    text-overflow: ellipsis;
  }
  [part~='handle-label-selected'] {
    color: color-mix(in srgb, var(--_selection) 70%, var(--_text));
  }
  .labels .dimmed {
    color: var(--_muted);
  }
  .labels .lifted {
    will-change: transform;
  }
  [part~='tick'] {
    color: color-mix(in srgb, var(--_muted) 85%, var(--_surface));
    font-size: 10px;
    line-height: 12px;
  }
  .tools {
    position: absolute;
    inset-block-start: 10px;
    inset-inline-start: 10px;
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    max-width: calc(100% - 20px);
  }
  .tools .segments {
    flex: none;
    width: auto;
  }
  .group {
    display: flex;
    border-radius: var(--_radius);
    background: var(--_control);
  }
  [part~='zoom-reset'] {
    min-width: 44px;
    padding: 0 4px;
  }
  [part~='select-several'] {
    display: none;
  }
  @media (any-pointer: coarse) {
    [part~='select-several'] {
      display: inline-flex;
    }
  }
  /* Over a game the host takes no room and draws nothing. Its display is left alone, so that a page can hide it. */
  :host(:state(overlay)) {
    position: fixed !important;
    z-index: 1;
    width: 0 !important;
    min-width: 0 !important;
    height: 0 !important;
    min-height: 0 !important;
    padding: 0 !important;
    border: none !important;
    outline: none !important;
    box-shadow: none !important;
    contain: none !important;
  }
  :host(:state(overlay)) .base {
    position: fixed;
    top: 0;
    left: 0;
    z-index: inherit;
    width: 280px;
    height: 100px;
    min-height: 0;
    max-height: none;
    border: none;
    background: none;
    box-shadow: none;
    pointer-events: none;
  }
  :host(:state(overlay)) .frame {
    position: absolute;
    inset: 0;
  }
  :host(:state(overlay)) .base > :not(.frame, .unseen) {
    z-index: 1;
    pointer-events: auto;
  }
  :host(:state(overlay)) .tools {
    pointer-events: auto;
  }
  :host(:state(overlay)) .frame:not(:focus-within) .tools {
    display: none;
  }
  .bare .tools {
    inset: 6px 6px auto auto;
  }
  .hint {
    position: absolute;
    inset-block-end: 22px;
    inset-inline-end: 10px;
    margin: 0;
    padding: 0 8px;
    border-radius: var(--_radius);
    background: oklab(from var(--_stage) l a b / 0.88);
    color: var(--_muted);
    line-height: var(--_size);
    pointer-events: none;
  }
  .problems {
    position: absolute;
    inset-block-end: 24px;
    inset-inline: 10px auto;
    max-width: min(520px, 100% - 20px);
    margin: 0;
    padding: 4px 8px;
    border-radius: var(--_radius);
    background: oklab(from var(--_stage) l a b / 0.88);
    color: var(--_warning);
    white-space: pre-line;
    overflow-wrap: anywhere;
    pointer-events: none;
  }
  .empty {
    background:
      radial-gradient(200px 130px, var(--_stage) 60%, transparent),
      radial-gradient(circle, var(--_border) 1px, transparent 1.5px) center / 20px 20px;
  }
  @container (width < 680px) {
    .hint {
      display: none;
    }
  }
  @media (hover: none) and (pointer: coarse) {
    .hint {
      display: none;
    }
  }
  @media (forced-colors: active) {
    :host {
      --_handle: LinkText;
    }
  }
`;
