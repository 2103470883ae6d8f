import { html } from 'lit';
import '../components/elements/animation-preview.js';
import '../components/elements/animator.js';
import '../components/elements/document.js';
import '../components/elements/event-timeline.js';
import '../components/elements/toolbar.js';

export default { title: 'Tools/Event timeline' };

export const Overview = {
  render: () => html`<gz-event-timeline src="assets/hero.animator.json" state="attack"></gz-event-timeline>`,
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

/** A timed state needs no sheet, and a payload can be of the game's own type. */
export const TimedWithOwnPayload = {
  name: 'Timed, with an own payload',
  render: () => html`<gz-event-timeline .value=${spell} .types=${[shake]}></gz-event-timeline>`,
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
