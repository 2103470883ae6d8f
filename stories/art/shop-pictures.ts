// The pictures on the cards of the shop stories. They are vectors, to match the kit's own coins.
import { html, svg } from 'lit';

const STAR = 'M0-7l2.1 4.3 4.7.7-3.4 3.3.8 4.7L0 3.8-4.2 6l.8-4.7-3.4-3.3 4.7-.7z';

const coin = ([x, y, turn = 0]: number[]) => svg`
  <g transform="translate(${x} ${y}) rotate(${turn})">
    <circle r="14" cy="1" fill="#c06a00" /><circle r="13.2" fill="#ffc933" />
    <circle r="10" fill="#d98200" /><circle r="9.4" cy=".6" fill="#f2a516" />
    <path d=${STAR} fill="#fff3c4" /><path d="M-11-3A11.5 11.5 0 0 1 1-11.5 15 15 0 0 0-11-3z" fill="#fffbe6" />
  </g>`;

const gem = ([x, y, turn]: number[]) => svg`
  <g transform="translate(${x} ${y}) rotate(${turn})">
    <path d="M-7-10H7l6 7L0 12-13-3z" fill="#1479d6" /><path d="M-6-9H6l5.5 6h-23z" fill="#b5f3ff" />
    <path d="M-11.5-3h16L0 10.5z" fill="#45cfff" />
  </g>`;

const glint = ([x, y, size]: number[]) => svg`
  <path transform="translate(${x} ${y}) scale(${size})" d="M0-8Q1-1 8 0 1 1 0 8-1 1-8 0-1-1 0-8z" fill="#fffbe6" />`;

// prettier-ignore
const [inPouch, byPouch, inChest, byChest] = [
  [[62, 25, -15], [88, 24, 20], [75, 19]],
  [[34, 108, -12], [116, 106, 14], [101, 112, -6]],
  [[75, 33], [55, 42, -20], [96, 41, 18], [40, 57, 10], [66, 54, 25], [87, 56, -12], [110, 57, -25]],
  [[18, 110, -14], [132, 110, 12], [115, 114, -8]],
];

export const pouch = html`
  <svg slot="picture" viewBox="0 0 150 130" aria-hidden="true">
    <ellipse cx="75" cy="31" rx="31" ry="9" fill="#5e2c14" />
    ${inPouch.map(coin)}
    <path d="M57 50C34 62 24 84 29 101c4 15 24 20 46 20s42-5 46-20c5-17-5-39-28-51z" fill="#8f4720" />
    <path d="M57 50C35 62 26 82 31 97c4 12 21 16 40 16s39-5 42-19c3-16-5-33-22-44z" fill="#bd6a31" />
    <path d="M54 60c-11 8-17 19-17 30 5-11 11-20 21-27z" fill="#e59a57" />
    <path d="M43 30q10 8 20 5 12 6 24 0 10 3 20-5-2 12-14 21H57q-12-9-14-21z" fill="#d17d3d" />
    <path d="m63 36 3 14m21-14-3 14" stroke="#a55626" stroke-width="2.5" stroke-linecap="round" />
    <path
      d="M55 51q20 7 40 0m-2 2q10 5 9 17m-9-17q15-1 19 9"
      fill="none"
      stroke="#d92d55"
      stroke-width="6"
      stroke-linecap="round"
    />
    <path d=${STAR} transform="translate(73 87) scale(2.3)" fill="#7a3a1a" />
    <path d=${STAR} transform="translate(73 85) scale(2.3)" fill="#ffd35c" />
    ${byPouch.map(coin)} ${glint([110, 16, 1])} ${glint([36, 42, 0.6])}
  </svg>
`;

export const chest = html`
  <svg slot="picture" viewBox="0 0 150 130" aria-hidden="true">
    <path d="M27 64 20 22Q20 7 36 7h78q16 0 16 15l-7 42z" fill="#e09a1a" />
    <path d="m34 64-6-40q0-9 10-9h74q10 0 10 9l-6 40z" fill="#5a1430" />
    ${inChest.map(coin)} ${gem([46, 44, -22])} ${gem([103, 50, 18])}
    <path d="M23 66h104l-4 48q-1 6-7 6H34q-6 0-7-6z" fill="#c22a4a" />
    <path d="M25 88h100v2H25zm1 15h98v2H26z" fill="#8f1a38" />
    <path d="M23 74h104v6H23z" fill="#8f1a38" />
    <path d="M23 70h14l3 50h-6q-6 0-7-6zm104 0h-14l-3 50h6q6 0 7-6z" fill="#f2a516" />
    <rect x="27" y="112" width="96" height="9" rx="4" fill="#d98200" />
    <rect x="19" y="64" width="112" height="13" rx="5" fill="#d98200" />
    <rect x="19" y="63" width="112" height="10" rx="5" fill="#ffc933" />
    <path d="M26 66h30" stroke="#fffbe6" stroke-width="2" stroke-linecap="round" />
    <path d="M62 66h26v21q0 9-13 14-13-5-13-14z" fill="#c06a00" />
    <path d="M63 63h24v22q0 8-12 13-12-5-12-13z" fill="#ffd95e" />
    <path d="M75 73a5 5 0 0 1 2.5 9.3l1 7.7h-7l1-7.7A5 5 0 0 1 75 73z" fill="#5a1430" />
    ${byChest.map(coin)} ${glint([118, 30, 1.1])} ${glint([58, 24, 0.7])}
  </svg>
`;

export const potion = (slot: 'picture' | 'icon') => html`
  <svg slot=${slot} viewBox="0 0 64 64" aria-hidden="true">
    <rect x="26" y="1" width="12" height="12" rx="3" fill="#bd6a31" />
    <rect x="26" y="1" width="12" height="4" rx="2" fill="#e59a57" />
    <path d="M25 12h14v8.2a22 22 0 1 1-14 0z" fill="#bfe9ff" />
    <path d="M28 12h8v10.4a19 19 0 1 1-8 0z" fill="#7fa9e0" />
    <path d="M14.4 34a19 19 0 1 0 35.2 0z" fill="#c4124b" />
    <path d="M14.4 34c-4 12 4 21 15 21s20-9 18-21z" fill="#ff3d6e" />
    <ellipse cx="32" cy="34" rx="17.6" ry="3.2" fill="#ff8fab" />
    <rect x="22" y="9" width="20" height="6" rx="3" fill="#e6f7ff" />
    <path d="M32 53c-11-7-6-14 0-9.5 6-4.5 11 2.5 0 9.5z" fill="#ffe3ea" />
    <path d="M17.5 42q-1-10 7-15" fill="none" stroke="#fff" stroke-width="2.6" stroke-linecap="round" />
    <circle cx="42" cy="41" r="1.8" fill="#ffc2d1" />
    <circle cx="36" cy="27" r="1.5" fill="#ffc2d1" />
  </svg>
`;

export const envelope = html`
  <svg viewBox="0 0 56 44" width="56" aria-hidden="true">
    <rect x="1" y="5" width="52" height="38" rx="6" fill="#b98a55" />
    <rect x="1" y="3" width="52" height="37" rx="6" fill="#f6dfb4" />
    <path d="M3 38 22 20h10l19 18" fill="none" stroke="#dcb97f" stroke-width="2" />
    <path d="M2 6q1-3 5-3h40q4 0 5 3L30 26q-3 2-6 0z" fill="#fff3d6" stroke="#dcb97f" stroke-width="1.5" />
    <circle cx="27" cy="25" r="7" fill="#a3163f" />
    <circle cx="27" cy="24" r="6" fill="#e0335f" />
  </svg>
`;
