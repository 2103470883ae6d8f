import { html } from 'lit';
import '../components/elements/document.js';
import '../components/elements/vector-canvas.js';

export default { title: 'Tools/Vector canvas' };

const vec2 = { type: 'object', properties: { x: { type: 'number' }, y: { type: 'number' } }, required: ['x', 'y'] };
const point = { $ref: '#/$defs/vec2' };

const levelSchema = {
  type: 'object',
  properties: {
    player: {
      type: 'object',
      properties: {
        position: { ...point, 'x-handle': true },
        muzzle: { ...point, 'x-handle': { origin: 'position', label: 'Gun' } },
        velocity: point,
      },
    },
    patrol: { type: 'array', items: point, 'x-handle': true },
    waves: {
      type: 'array',
      'x-handle': true,
      items: { type: 'object', properties: { spawnPoints: { type: 'array', items: point } } },
    },
    arena: { type: 'object', properties: { center: point, size: point }, 'x-handle': { kind: 'rect' } },
    exit: { ...point, readOnly: true, 'x-handle': true },
  },
  $defs: { vec2 },
};

const level = {
  player: { position: { x: 100, y: 220 }, muzzle: { x: 46, y: 34 }, velocity: { x: 0, y: 0 } },
  patrol: [
    { x: 60, y: 70 },
    { x: 180, y: 30 },
    { x: 260, y: 110 },
  ],
  waves: [{ spawnPoints: [{ x: 400, y: 110 }] }, { spawnPoints: [{ x: 380, y: 270 }] }],
  arena: { center: { x: 470, y: 180 }, size: { x: 260, y: 240 } },
  exit: { x: 260, y: 330 },
};

/** The schema marks what gets a handle. The gun counts from the player's position, and the exit is read-only. */
export const Overview = {
  render: () => html`<gz-vector-canvas .value=${level} .schema=${levelSchema}></gz-vector-canvas>`,
};

/** With no schema, every vector has a handle. */
export const WithoutSchema = {
  render: () =>
    html`<gz-vector-canvas value='{ "start": { "x": 0, "y": 0 }, "goal": { "x": 320, "y": 140 } }'></gz-vector-canvas>`,
};

const room = { lamp: { x: 40, y: 90, z: 60 }, chest: { x: 160, y: 0, z: 30 }, door: { x: 90, y: 20, z: 170 } };

/** Four views of one document, with one selection and one undo history. */
export const Projections = {
  render: () =>
    html`<gz-document .value=${room} style="display: grid; grid-template: 300px 300px / 1fr 1fr; gap: 1px">
      <gz-vector-canvas projection="front"></gz-vector-canvas>
      <gz-vector-canvas projection="top"></gz-vector-canvas>
      <gz-vector-canvas projection="2.5d" .space=${{ maxZ: 200 }}></gz-vector-canvas>
      <gz-vector-canvas projection="isometric"></gz-vector-canvas>
    </gz-document>`,
};

/** 10,000 handles. Labels appear as you zoom in. */
export const Crowd = {
  render: () => {
    const stars = Array.from({ length: 10_000 }, (_, index) => {
      const [radius, angle] = [40 * Math.sqrt(index), index * 2.39996];
      return { x: Math.round(2 * radius * Math.cos(angle)), y: Math.round(radius * Math.sin(angle)) };
    });
    return html`<gz-vector-canvas .value=${{ stars }}></gz-vector-canvas>`;
  },
};

export const Empty = { render: () => html`<gz-vector-canvas></gz-vector-canvas>` };
