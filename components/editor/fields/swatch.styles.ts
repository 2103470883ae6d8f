import { css } from 'lit';

export const swatchStyles = css`
  .pair > .swatch {
    flex: none;
    width: var(--_size);
    height: var(--_size);
    border-radius: var(--_radius);
    background:
      linear-gradient(var(--_color), var(--_color)),
      repeating-conic-gradient(var(--_raised) 0 25%, var(--_control) 0 50%) 0 0 / 12px 12px;
    box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--_text) 22%, transparent);
    cursor: pointer;
    appearance: none;
    forced-color-adjust: none;
  }
  .swatch::-webkit-color-swatch {
    visibility: hidden;
  }
  .swatch::-moz-color-swatch {
    visibility: hidden;
  }
`;
