import { InputMap } from '../../../components/index.js';

const actions = { pause: { bindings: ['Escape', 'pad:start'] } };
const inputMap = new InputMap({ actions });

export const subjects = [
  {
    tag: 'gz-menu',
    // In a box of its own, so that it does not cover the other subjects.
    properties: {
      style: 'position: relative; width: 260px; height: 260px',
      open: true,
      heading: '1',
      innerHTML: '<gz-button>1</gz-button><gz-button>2</gz-button>',
    },
    models: [{ property: 'inputMap', provider: 'gz-input', create: () => new InputMap({ actions }) }],
    // It covers the game, and its panel takes the size of its content.
    wrapper: true,
    lasting: () => ({ inputMap }),
  },
  { tag: 'gz-button', properties: { textContent: '1' } },
  { tag: 'gz-toggle', properties: { label: '1', description: '2' } },
  { tag: 'gz-slider', properties: { label: '1', description: '2', value: 40 } },
  {
    tag: 'gz-stepper',
    properties: { label: '1', description: '2', innerHTML: '<option>1</option><option>2</option>' },
  },
  {
    tag: 'gz-tabs',
    properties: { innerHTML: '<gz-toggle data-tab="1" label="1"></gz-toggle><p data-tab="2">2</p>' },
    scrolls: true,
  },
];
