import { css } from 'lit';

export const joystickStyles = css`
  :host {
    --_ring: var(--gz-joystick-size, 128px);
    --_size: var(--_ring);
  }
  :host([mode='floating']) {
    --_size: calc(var(--_ring) * 1.75);
  }
  .ring {
    position: relative;
    display: grid;
    place-items: center;
    width: 100cqmin;
    aspect-ratio: 1;
    border: 3px solid #ffffff8c;
    border-radius: 50%;
    background: radial-gradient(closest-side, #0000 55%, #ffffff1f) var(--gz-color-joystick, #171233a6);
    box-shadow:
      0 0 0 2px #0d0a1f99,
      inset 0 4px 10px #0007;
    color: #fff;
    transition:
      translate 160ms ease-out,
      opacity 160ms;
  }
  :host([mode='floating']) .ring {
    width: min(var(--_ring), 100cqmin);
  }
  :host([mode='floating']) .ring:not(.held) {
    opacity: 0.65;
  }
  /* Four arrowheads: the corners of a square that stands on one of them. */
  .ring::before {
    content: '';
    position: absolute;
    inset: 5%;
    background: currentColor;
    opacity: 0.7;
    clip-path: polygon(
      50% 0,
      57% 9%,
      43% 9%,
      50% 0,
      100% 50%,
      91% 57%,
      91% 43%,
      100% 50%,
      50% 100%,
      43% 91%,
      57% 91%,
      50% 100%,
      0 50%,
      9% 43%,
      9% 57%,
      0 50%,
      50% 100%,
      100% 50%
    );
  }
  .knob {
    --_face: var(--gz-color-joystick-knob, #ece8ff);
    position: relative;
    width: 50%;
    aspect-ratio: 1;
    border: 1px solid transparent;
    border-radius: 50%;
    background:
      radial-gradient(closest-side, #0000001f, #0000000a 62%, #fff6 68%, #fff0 76%),
      linear-gradient(#fff4, #0002) var(--_face);
    box-shadow:
      0 4px color-mix(in srgb, var(--_face) 50%, #241a5c),
      0 2px 0 4px #0d0a1f80,
      0 8px 10px #0006;
    translate: calc(var(--_x, 0) * 72%) calc(var(--_y, 0) * 72%);
    transition: translate 180ms cubic-bezier(0.3, 1.7, 0.5, 1);
  }
  .held {
    border-color: #fff;
  }
  .held,
  .held .knob {
    transition: none;
  }
`;
