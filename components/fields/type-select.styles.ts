import { css } from 'lit';

export const typeSelectStyles = css`
  .box {
    padding-inline-end: 4px;
  }
  .box > span {
    flex: 1;
  }
  .box .icon {
    color: var(--_muted);
  }
  .popup {
    max-width: min(340px, 100vw - 16px);
  }
  .option {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 16px;
    align-content: center;
    gap: 0 8px;
    min-height: var(--_size);
    padding: 4px 4px 4px 8px;
    border-radius: var(--_radius);
    cursor: pointer;
    overflow-wrap: anywhere;
    user-select: none;
  }
  .option.active {
    background: var(--_chosen);
  }
  .option > .icon {
    grid-area: 1 / 2;
    color: var(--_accent);
  }
  .description {
    grid-column: 1 / -1;
    font-size: 0.92em;
  }
  .active .description {
    color: color-mix(in srgb, var(--_text) 85%, var(--_surface));
  }
  @media (forced-colors: active) {
    .option.active {
      outline: 2px solid Highlight;
      outline-offset: -2px;
    }
  }
`;
