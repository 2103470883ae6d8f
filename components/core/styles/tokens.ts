import { css } from 'lit';

/**
 * Reads each public `--gz-*` token into a private name, with its default. Setting the public name here instead would
 * hide what an ancestor set. The greys derive from the surface and the text, so those two make a whole theme.
 *
 * @cssprop --gz-color-surface - Panels.
 * @cssprop --gz-color-text - The text on them.
 * @cssprop --gz-color-accent - The focus, the playhead and the main button.
 * @cssprop --gz-color-on-accent - The text on the main button. By default it is the surface.
 * @cssprop --gz-color-text-muted - Labels. By default it is mixed from the surface and the text.
 * @cssprop --gz-color-control - The ground of controls. By default it is mixed from the surface and the text.
 * @cssprop --gz-color-border - Hairlines. By default it is mixed from the surface and the text.
 * @cssprop --gz-color-stage - The ground of a canvas. By default it is the surface, darker.
 * @cssprop --gz-color-selection - What is selected.
 * @cssprop --gz-color-warning - Issues.
 * @cssprop --gz-color-danger - Errors.
 * @cssprop --gz-color-axis-x - The x axis.
 * @cssprop --gz-color-axis-y - The y axis.
 * @cssprop --gz-color-axis-z - The z axis.
 * @cssprop --gz-radius - Corners.
 * @cssprop --gz-control-height - The height of controls. Under a coarse pointer its default is 36px.
 * @cssprop --gz-font-size - The size of the type.
 * @cssprop --gz-font - The font family.
 */
export const tokens = css`
  :host {
    --_surface: var(--gz-color-surface, #1d2029);
    --_text: var(--gz-color-text, #e6e8ef);
    --_accent: var(--gz-color-accent, #8aa4ff);
    --_on-accent: var(--gz-color-on-accent, var(--_surface));
    --_muted: var(--gz-color-text-muted, color-mix(in srgb, var(--_text) 70%, var(--_surface)));
    --_control: var(--gz-color-control, color-mix(in srgb, var(--_text) 7%, var(--_surface)));
    --_hover: color-mix(in srgb, var(--_text) 7%, var(--_control));
    --_raised: color-mix(in srgb, var(--_text) 16%, var(--_control));
    --_chosen: color-mix(in srgb, var(--_accent) 26%, var(--_surface));
    --_border: var(--gz-color-border, color-mix(in srgb, var(--_text) 13%, var(--_surface)));
    --_stage: var(--gz-color-stage, oklab(from var(--_surface) calc(l - 0.04) a b));
    --_selection: var(--gz-color-selection, #ffc857);
    --_warning: var(--gz-color-warning, #ffb454);
    --_danger: var(--gz-color-danger, #ff8585);
    --_x: var(--gz-color-axis-x, #ff7b7b);
    --_y: var(--gz-color-axis-y, #7bdc8f);
    --_z: var(--gz-color-axis-z, #5eb8ff);
    --_radius: var(--gz-radius, 5px);
    --_size: var(--gz-control-height, 24px);
    color: var(--_text);
    font: 400 var(--gz-font-size, 12px) / 1.34 var(--gz-font, system-ui, sans-serif);
    font-variant-numeric: tabular-nums;
    letter-spacing: normal;
    text-align: start;
    text-transform: none;
    scrollbar-color: var(--_raised) transparent;
    -webkit-tap-highlight-color: transparent;
  }
  @media (pointer: coarse) {
    :host {
      --_size: var(--gz-control-height, 36px);
    }
  }
  @media (forced-colors: active) {
    :host {
      --_surface: Canvas;
      --_stage: Canvas;
      --_control: Canvas;
      --_text: CanvasText;
      --_muted: CanvasText;
      --_border: GrayText;
      --_accent: Highlight;
      --_selection: Highlight;
      --_on-accent: HighlightText;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    :host {
      --_quick: 0s;
    }
  }
`;
