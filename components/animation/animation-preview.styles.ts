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
