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
`;
