import { css } from '@lit/reactive-element';

/** What the counter and the button share. Their sizes are in em, so `font-size` scales them. */
export const currencyStyles = css`
  :host {
    --_coin: var(--gz-color-coin, #ffc933);
    --_gem: var(--gz-color-gem, #45cfff);
    --_token: var(--gz-color-currency, #c5cee0);
    position: relative;
    display: inline-flex;
    flex-direction: column;
    gap: 4px;
    max-width: 100%;
    vertical-align: middle;
    font: 800 18px / 1.2 var(--gz-font, system-ui, sans-serif);
    font-variant-numeric: tabular-nums;
  }
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
  .error {
    max-width: 280px;
    border-radius: 6px;
  }
`;
