// The five tools, as the first pages link to them.
import { svg } from 'lit';

export const tools = [
  {
    id: 'editors-vector-canvas',
    name: 'Vector canvas',
    tag: 'gz-vector-canvas',
    text: 'Mark a field in your schema, and drag it instead of typing coordinates.',
    picture: svg`<path d="M34 66 74 24l56 14-8 34z" stroke="#c39bff" stroke-dasharray="3 4" />
      <g fill="#c39bff"><circle cx="74" cy="24" r="4" /><circle cx="130" cy="38" r="4" /><circle cx="122" cy="72" r="4" /></g>
      <path d="M34 66h32m-5-4 5 4-5 4" stroke="#ff7b7b" /><path d="M34 66V32m-4 5 4-5 4 5" stroke="#7bdc8f" />
      <circle cx="34" cy="66" r="5" fill="#ffc857" />`,
  },
  {
    id: 'editors-2-5d-transform',
    name: '2.5D transform',
    tag: 'gz-transform-inspector',
    text: 'Tell a jump from a step back: position, height, shadow and sorting order in one value.',
    picture: svg`<path d="M8 52h144M8 84h144" stroke="#3a4052" /><ellipse cx="80" cy="72" rx="16" ry="5" fill="#000" />
      <path d="M80 46v26" stroke="#ffc857" stroke-dasharray="2 4" /><image href="assets/hero-still.png" x="56" y="-2" width="48" height="48" />
      <path d="M80 46h38m-5-4 5 4-5 4" stroke="#ff7b7b" /><circle cx="80" cy="46" r="4" fill="#ffc857" />`,
  },
  {
    id: 'editors-camera',
    name: 'Camera profiles',
    tag: 'gz-camera-profile-editor',
    text: 'Pick how the camera answers a drag, a wheel or a call, and try it at once.',
    picture: svg`<rect x="22" y="14" width="116" height="68" stroke="#c39bff" /><rect x="44" y="30" width="52" height="34" fill="#8aa4ff22" stroke="#e6e8ef" />
      <path d="M102 47h22m-5-4 5 4-5 4" stroke="#8aa4ff" /><path d="M19 11h6v6h-6zM135 79h6v6h-6z" fill="#c39bff" />`,
  },
  {
    id: 'editors-event-timeline',
    name: 'Event timeline',
    tag: 'gz-event-timeline',
    text: 'Put the hit on the frame where the arm swings. It fires there at any frame rate.',
    picture: svg`<path d="M14 16h30v26H14zM48 16h30v26H48zM82 16h30v26H82zM116 16h30v26h-30z" fill="#2a2e3a" /><path d="M14 58h132M14 76h132" stroke="#3a4052" />
      <path d="M82 8v80" stroke="#8aa4ff" /><path d="m82 51 7 7-7 7-7-7z" fill="#ff7b7b" /><path d="m48 70 6 6-6 6-6-6z" fill="#5eb8ff" />`,
  },
  {
    id: 'game-ui-currency',
    name: 'Currency',
    tag: 'gz-currency-counter',
    text: 'Coins burst from the button and land in a counter that never loses one.',
    picture: svg`<rect x="92" y="12" width="56" height="22" rx="11" fill="#2a2e3a" /><rect x="14" y="66" width="48" height="20" rx="6" fill="#1f9a45" />
      <g fill="#ffc933"><circle cx="103" cy="23" r="8" /><circle cx="42" cy="50" r="6" /><ellipse cx="64" cy="54" rx="3" ry="6" /><ellipse cx="83" cy="43" rx="5" ry="6" /></g>`,
  },
];

export const linkTo = ({ id }: { id: string }) => `./?path=/story/${id}--overview`;
