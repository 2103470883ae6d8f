import { css } from 'lit';

/** What the toolbars of a document and of a workspace share. */
export const toolbarStyles = css`
  .status {
    display: flex;
    flex: none;
    align-items: center;
    gap: 5px;
    margin-inline-start: auto;
    padding-inline: 4px;
  }
  .status::before {
    content: '';
    border: 4px solid;
    border-radius: 50%;
  }
  .downloaded::before,
  .saving::before {
    width: 10px;
    height: 10px;
    box-sizing: border-box;
    border-width: 1.5px;
  }
  .saving::before {
    border-block-start-color: transparent;
  }
  @media (prefers-reduced-motion: no-preference) {
    .saving::before {
      animation: turn 1s linear infinite;
    }
  }
  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
  :is([part~='undo'], [part~='redo']):dir(rtl) .icon {
    scale: -1 1;
  }
  .gap {
    flex: 1;
  }
`;
