import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import '../components/elements/document.js';
import '../components/elements/inspector.js';
import '../components/elements/toolbar.js';
import type { FieldType } from '../components/index.js';

export default { title: 'Editors/Inspector' } satisfies Meta;

const vec2 = { type: 'object', properties: { x: { type: 'number' }, y: { type: 'number' } }, required: ['x', 'y'] };

const weapon = (type: string, group: string, description: string, fields: object) => ({
  description,
  'x-group': group,
  type: 'object',
  properties: { type: { const: type }, damage: { type: 'integer', minimum: 0, default: 10 }, ...fields },
  required: ['type'],
});

const schema = {
  type: 'object',
  properties: {
    name: { type: 'string', minLength: 1 },
    health: { type: 'integer', minimum: 1, maximum: 999, 'x-unit': 'hp', description: 'What it starts a fight with.' },
    speed: { type: 'number', minimum: 0, maximum: 200, default: 60, 'x-widget': 'slider' },
    tint: { type: 'integer', default: 0xffffff, 'x-widget': 'color' },
    temper: { enum: ['calm', 'wary', 'angry'] },
    boss: { type: 'boolean' },
    spawnPoint: vec2,
    weapon: {
      oneOf: [
        weapon('club', 'Melee', 'Hits whoever stands next to it.', { knockback: { type: 'number', default: 40 } }),
        weapon('spear', 'Melee', 'Keeps the hero at a distance.', { reach: { type: 'number', default: 48 } }),
        weapon('sling', 'Ranged', 'Throws stones from afar.', {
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
  tint: 0xe5484d,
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

const number = { type: 'number' };

const everyRowSchema = {
  type: 'object',
  properties: {
    volume: { type: 'number', minimum: 0, maximum: 1, default: 0.5, 'x-widget': 'slider' },
    aim: { type: 'number', 'x-widget': 'angle' },
    tint: { type: 'integer', 'x-widget': 'color' },
    glow: { type: 'string', 'x-widget': 'color' },
    taunt: { type: 'string', 'x-widget': 'multiline' },
    hits: { type: 'integer', 'x-flags': ['hero', 'enemies', 'walls'] },
    immunities: { type: 'array', items: { enum: ['fire', 'frost', 'poison'] }, 'x-widget': 'flags' },
    damage: {
      type: 'array',
      prefixItems: [
        { ...number, title: 'Least' },
        { ...number, title: 'Most' },
      ],
      items: false,
    },
    width: { anyOf: [{ const: 'auto' }, number, { type: 'string' }] },
    lifetime: { type: ['number', 'null'], 'x-unit': 's' },
    home: vec2,
    prices: { type: 'object', additionalProperties: { type: 'integer', minimum: 0 } },
    dialogue: { $ref: '#/$defs/line' },
  },
  required: ['volume', 'aim', 'tint', 'glow', 'taunt', 'hits', 'immunities', 'damage', 'width', 'prices', 'dialogue'],
  $defs: {
    line: {
      type: 'object',
      properties: { says: { type: 'string' }, next: { $ref: '#/$defs/line' } },
      required: ['says'],
    },
  },
};

const everyRow = {
  volume: 0.8,
  aim: -30,
  tint: 0x5eb8ff,
  glow: 'rgb(255 200 87 / 0.6)',
  taunt: 'You again?\nThis alley is mine.',
  hits: 0b101,
  immunities: ['frost'],
  damage: [4, 9],
  width: 48,
  lifetime: null,
  prices: { potion: 25, iron_key: 120 },
  dialogue: { says: 'Halt!', next: { says: 'Who goes there?' } },
};

/** A right click on a label opens its menu: reset, copy and paste. */
export const EveryRow: StoryObj = {
  render: () =>
    html`<gz-inspector .value=${everyRow} .schema=${everyRowSchema} style="max-width: 360px"></gz-inspector>`,
};

const foes = [
  { ...enemy, patrol: undefined, drops: undefined },
  { ...enemy, name: 'Lookout', health: 40, spawnPoint: { x: 520, y: 140 }, patrol: undefined, drops: undefined },
  { name: 'Boss', health: 600, speed: 30, boss: true, weapon: { type: 'club', damage: 12 } },
];

/** Ctrl+click headings on the left to edit several enemies on the right. */
export const FollowSelection: StoryObj = {
  render: () => html`
    <gz-document .value=${{ foes }} .schema=${{ properties: { foes: { items: schema } } }} style="max-width: 720px">
      <gz-toolbar></gz-toolbar>
      <div style="display: grid; grid-template-columns: 1fr 1fr; grid-template-rows: 520px">
        <gz-inspector></gz-inspector>
        <gz-inspector follow-selection></gz-inspector>
      </div>
    </gz-document>
  `,
};

const tiles = Array.from({ length: 10_000 }, (_, index) => ({
  name: `Tile ${index}`,
  cost: index % 9,
  solid: index % 4 === 0,
}));

/** Only the rows near the view are mounted. Search for "tile 9000". */
export const TenThousandItems: StoryObj = {
  render: () => html`<gz-inspector .value=${tiles} style="max-width: 360px; height: 520px"></gz-inspector>`,
};

const date: FieldType<HTMLInputElement> = {
  kind: 'field',
  type: 'date',
  create: () => Object.assign(document.createElement('input'), { type: 'date' }),
};

export const OwnField: StoryObj = {
  render: () =>
    html`<gz-inspector
      .value=${{ event: 'Winter fair', opens: '2027-01-15' }}
      .schema=${{ properties: { event: {}, opens: { type: 'string', 'x-widget': 'date' } } }}
      .types=${[date]}
      style="max-width: 360px; color-scheme: dark"
    ></gz-inspector>`,
};

export const Empty: StoryObj = { render: () => panel() };

export const MissingFile: StoryObj = {
  render: () => html`<gz-inspector src="assets/missing.json" style="max-width: 360px"></gz-inspector>`,
};
