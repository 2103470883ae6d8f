import { css } from 'lit';

export const previewStyles = css`
  .frame {
    position: relative;
    display: flex;
    flex: 1 1 240px;
    width: 100%;
    min-height: 0;
    overflow: hidden;
    contain: inline-size;
    contain-intrinsic-inline-size: 280px;
  }
  .view {
    position: absolute;
    inset: 0;
    background: repeating-conic-gradient(
        var(--_stage) 0 25%,
        color-mix(in srgb, var(--_text) 3.5%, var(--_stage)) 0 50%
      )
      center / 16px 16px;
  }
  .canvas {
    --_hitbox: var(--gz-color-hitbox, #ff6b6b);
    --_before: var(--gz-color-onion-before, #ff8a8a);
    --_after: var(--gz-color-onion-after, #7fd4ff);
    position: absolute;
    inset: 0;
  }
  .guest {
    position: absolute;
    top: var(--_pivot-y);
    left: var(--_pivot-x);
    width: max-content;
    translate: -50% -100%;
    scale: calc(var(--_zoom) * var(--_facing)) var(--_zoom);
    transform-origin: bottom;
    line-height: normal;
  }
  .guest > slot {
    display: grid;
  }
  .view-tools {
    position: absolute;
    inset-block-start: 6px;
    inset-inline-end: 6px;
    display: flex;
    gap: 2px;
    border-radius: var(--_radius);
    background: color-mix(in srgb, var(--_stage) 80%, transparent);
    color: var(--_muted);
  }
  .view-tools > :is(:hover, [aria-pressed='true']) {
    color: var(--_text);
  }

  .handle {
    --_grip: calc(var(--_size) / 2);
    position: absolute;
    top: calc(var(--_pivot-y) + var(--_top) * var(--_zoom) * 1px);
    left: calc(var(--_pivot-x) + var(--_left) * var(--_zoom) * 1px);
    outline-offset: 4px;
    cursor: move;
    touch-action: none;
    forced-color-adjust: none;
  }
  .rectangle {
    width: calc(var(--_width) * var(--_zoom) * 1px);
    height: calc(var(--_height) * var(--_zoom) * 1px);
    box-shadow: 0 0 0 1px var(--_selection);
  }
  .point {
    width: var(--_size);
    height: var(--_size);
    border-radius: 50%;
    outline-offset: -2px;
    translate: -50% -50%;
  }
  .point::before,
  .corner::before {
    content: '';
    position: absolute;
    inset: calc(50% - 3.5px);
    border: 1.5px solid var(--_selection);
    background: var(--_stage);
  }
  .point::before {
    inset: calc(50% - 6px);
    border-width: 2px;
    border-radius: 50%;
    background: none;
    box-shadow: 0 0 0 1px var(--_stage);
  }
  /* Mostly outside, so that a small box keeps an inside to be moved by. */
  .grip {
    --_out: calc(var(--_grip) / 4);
    position: absolute;
    top: calc(50% + var(--_down) * (50% + var(--_out)));
    left: calc(50% + var(--_across) * (50% + var(--_out)));
    width: var(--_grip);
    height: var(--_grip);
    translate: -50% -50%;
    cursor: nwse-resize;
  }
  .grip.rising {
    cursor: nesw-resize;
  }
  .grip.upright {
    width: calc(var(--_grip) * 0.7);
    height: 100%;
    cursor: ew-resize;
  }
  .grip.level {
    width: 100%;
    height: calc(var(--_grip) * 0.7);
    cursor: ns-resize;
  }
  .corner::before {
    translate: calc(var(--_across) * var(--_out) * -1) calc(var(--_down) * var(--_out) * -1);
  }
  .corner:hover::before {
    background: var(--_selection);
  }
  .handle-value {
    position: absolute;
    bottom: 6px;
    left: 6px;
    padding: 2px 6px;
    border-radius: var(--_radius);
    background: var(--_stage);
    pointer-events: none;
  }

  .empty {
    position: relative;
    min-width: 0;
    padding: 8px;
    background: var(--_stage);
  }
  .dial {
    flex: none;
    width: 48px;
    height: 48px;
    margin-bottom: 4px;
    border-radius: 50%;
    background: conic-gradient(var(--_accent) var(--_turn), var(--_border) 0);
    mask: radial-gradient(closest-side, transparent calc(100% - 6px), #000 calc(100% - 5px));
    forced-color-adjust: none;
  }
  .transport {
    flex: none;
    padding: 6px;
    border-top: 1px solid var(--_border);
  }
`;
