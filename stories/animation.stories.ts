import { html } from 'lit';
import '../components/elements/animation-preview.js';
import '../components/elements/animator.js';
import '../components/elements/document.js';
import '../components/elements/event-timeline.js';
import '../components/elements/toolbar.js';
import { attackGame, reloadGame } from './animation-games.js';

export default { title: 'Editors/Event timeline' };

export const Overview = {
  render: () => html`<gz-event-timeline src="assets/hero.animator.json" state="attack"></gz-event-timeline>`,
};

/** The ammunition comes back on the frame where the magazine goes in. */
export const Reload = { render: reloadGame };

/** The attack hurts only during its range, which reaches the game through an `AnimationEventQueue`, 20 ticks a second. */
export const Attack = { render: attackGame };

/** One state for each action, with a clip for each way to face. The arrows under the preview turn the hero. */
export const FourWayHero = {
  render: () => html`<gz-event-timeline src="assets/ranger.animator.json" state="attack"></gz-event-timeline>`,
};

/** Cut the picture, drag over the first two cells, and name the clip "idle down". The rows face down, up and right. */
export const FromAGridPicture = {
  render: () =>
    html`<gz-document>
      <gz-toolbar></gz-toolbar>
      <gz-event-timeline sheet-src="assets/ranger.png"></gz-event-timeline>
    </gz-document>`,
};

const steps = [0, 4].map((frame) => ({ name: 'step', frame }));
const gaits = {
  format: 'gizmokit/animator',
  version: 1,
  sheet: 'assets/hero.json',
  states: [
    {
      name: 'move',
      motion: {
        type: 'blend1d',
        parameter: 'speed',
        children: [
          { clip: 'walk', at: 1 },
          { clip: 'run', at: 3 },
        ],
      },
      loop: true,
      events: steps,
    },
    {
      name: 'steer',
      motion: {
        type: 'blend2d',
        parameters: ['x', 'y'],
        children: [
          { clip: 'walk', at: { x: 0, y: -1 } },
          { clip: 'walk', at: { x: 0, y: 1 } },
          { clip: 'idle', at: { x: 0, y: 0 } },
          { clip: 'run', at: { x: -1, y: 0 } },
          { clip: 'run', at: { x: 1, y: 0 } },
        ],
      },
      loop: true,
      events: steps,
    },
  ],
};

/** Play, and move the slider or the pad: the pace changes, and each step still fires once. */
export const BlendTrees = {
  name: 'Blend trees',
  render: () => html`<gz-event-timeline .value=${gaits}></gz-event-timeline>`,
};

/** Given only a sheet, it makes a state for each clip. Save writes `enemy.animator.json`. */
export const FromASheet = {
  name: 'From a sheet',
  render: () =>
    html`<gz-document>
      <gz-toolbar></gz-toolbar>
      <gz-event-timeline sheet-src="assets/enemy.json"></gz-event-timeline>
    </gz-document>`,
};

const spell = {
  format: 'gizmokit/animator',
  version: 1,
  states: [
    {
      name: 'cast',
      motion: { type: 'timed', duration: 1.2 },
      events: [
        { name: 'locked', timing: 'enter', payload: { type: 'flag', value: true } },
        { name: 'sound', progress: 0.2, payload: { type: 'text', value: 'charge' } },
        {
          name: 'burn',
          progress: 0.6,
          endProgress: 0.9,
          payload: { type: 'hitbox', center: { x: 0, y: -70 }, size: { x: 110, y: 110 } },
        },
        { name: 'shake', progress: 0.7, payload: { type: 'shake', strength: 6 } },
        { name: 'locked', timing: 'exit', payload: { type: 'flag', value: false } },
      ],
    },
  ],
};

const shake = {
  kind: 'event-payload',
  type: 'shake',
  schema: {
    title: 'Shake',
    description: 'Jolts the camera.',
    properties: { strength: { type: 'number', default: 4, minimum: 0, 'x-unit': 'px' } },
  },
};

function drawSpell({ currentTarget, progress }) {
  const context = currentTarget.querySelector('canvas').getContext('2d');
  const radius = progress < 0.6 ? 30 - 35 * progress : 9 + 55 * Math.sqrt((progress - 0.6) / 0.4);
  context.reset();
  context.scale(3, 3);
  context.translate(70, 70);
  context.globalAlpha = Math.min(1, 5 * (1.05 - progress));
  context.fillStyle = progress < 0.6 ? '#8aa4ff' : '#ffb454';
  for (let mote = 0; mote < 12; mote++) {
    const angle = (mote / 6 + progress) * Math.PI;
    context.beginPath();
    context.arc(radius * Math.cos(angle), radius * Math.sin(angle), 2 + radius / 16, 0, 2 * Math.PI);
    context.fill();
  }
}

/** A timed state needs no sheet: the page draws it on `gz-playhead`. A payload can be of the game's own type. */
export const DrawnByThePage = {
  name: 'Drawn by the page',
  render: () =>
    html`<gz-event-timeline .value=${spell} .types=${[shake]} @gz-playhead=${drawSpell}>
      <canvas width="420" height="420" style="width: 140px"></canvas>
    </gz-event-timeline>`,
};

export const CustomLayout = {
  name: 'Custom layout',
  render: () =>
    html`<gz-animator src="assets/hero.animator.json" state="run">
      <gz-animation-preview no-controls></gz-animation-preview>
      <gz-event-timeline></gz-event-timeline>
    </gz-animator>`,
};

export const Empty = {
  render: () => html`<gz-event-timeline></gz-event-timeline>`,
};
