import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import '../components/elements/document.js';
import '../components/elements/inspector.js';
import '../components/elements/toolbar.js';

export default { title: 'Shared/Inspector' } satisfies Meta;

const vec2 = { type: 'object', properties: { x: { type: 'number' }, y: { type: 'number' } }, required: ['x', 'y'] };

const weapon = (type: string, description: string, fields: object) => ({
  description,
  type: 'object',
  properties: { type: { const: type }, damage: { type: 'integer', minimum: 0, default: 10 }, ...fields },
  required: ['type'],
});

const schema = {
  type: 'object',
  properties: {
    name: { type: 'string', minLength: 1 },
    health: { type: 'integer', minimum: 1, maximum: 999, 'x-unit': 'hp', description: 'What it starts a fight with.' },
    speed: { type: 'number', minimum: 0, 'x-unit': 'px/s' },
    temper: { enum: ['calm', 'wary', 'angry'] },
    boss: { type: 'boolean' },
    spawnPoint: vec2,
    weapon: {
      oneOf: [
        weapon('club', 'Hits whoever stands next to it.', { knockback: { type: 'number', default: 40 } }),
        weapon('sling', 'Throws stones from afar.', {
          range: { type: 'number', minimum: 0, default: 220, 'x-unit': 'px' },
          reload: { type: 'number', minimum: 0, default: 1.2, 'x-unit': 's' },
        }),
        { type: 'null' },
      ],
    },
    patrol: { type: 'array', items: vec2, minItems: 2 },
    drops: {
      type: 'array',
      items: {
        type: 'object',
        properties: {
          name: { type: 'string', default: 'Gold' },
          chance: { type: 'number', minimum: 0, maximum: 1, default: 0.5 },
          count: { type: 'integer', minimum: 1 },
        },
      },
    },
  },
};

const enemy = {
  name: 'Alley bruiser',
  health: 120,
  speed: 64.5,
  temper: 'wary',
  boss: false,
  spawnPoint: { x: 320, y: 140 },
  weapon: { type: 'sling', damage: 12, range: 220, reload: 1.2 },
  patrol: [
    { x: 240, y: 120 },
    { x: 400, y: 96 },
    { x: 360, y: 180 },
  ],
  drops: [
    { name: 'Gold', chance: 0.8, count: 25 },
    { name: 'Potion', chance: 0.15, count: 1 },
  ],
};

const panel = (value?: object, withSchema = true) => html`
  <gz-document .value=${value} .schema=${withSchema ? schema : undefined} style="max-width: 360px">
    <gz-toolbar></gz-toolbar>
    <gz-inspector></gz-inspector>
  </gz-document>
`;

export const Overview: StoryObj = { render: () => panel(enemy) };

export const WithNoSchema: StoryObj = { render: () => panel(enemy, false) };

/** Data that fails its schema is kept and flagged. */
export const Issues: StoryObj = {
  render: () => panel({ ...enemy, health: 'lots', speed: -3, temper: 'sleepy', weapon: { type: 'laser', heat: 9 } }),
};

export const Empty: StoryObj = { render: () => panel() };

export const MissingFile: StoryObj = {
  render: () => html`<gz-inspector src="assets/missing.json" style="max-width: 360px"></gz-inspector>`,
};
