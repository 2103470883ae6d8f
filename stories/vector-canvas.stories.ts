import { html } from 'lit';
import '../components/elements/document.js';
import '../components/elements/inspector.js';
import '../components/elements/vector-canvas.js';
import type { HandleType } from '../components/index.js';

export default { title: 'Editors/Vector canvas' };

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
    patrol: { type: 'array', items: point, 'x-handle': { kind: 'path' } },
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

const kindsSchema = {
  type: 'object',
  properties: {
    route: { type: 'array', items: point, minItems: 2, 'x-handle': { kind: 'path' } },
    lake: { type: 'array', items: point, 'x-handle': { kind: 'polygon', color: '#5eb8ff', label: false } },
    turret: {
      type: 'object',
      'x-handle': { kind: 'point', color: '#ff8f6b' },
      properties: {
        range: { type: 'number', minimum: 20, maximum: 160, 'x-handle': { kind: 'radius', origin: '.' } },
        aim: { type: 'number', 'x-unit': '°', 'x-handle': { kind: 'direction', origin: '.' } },
      },
    },
    spawn: {
      type: 'object',
      'x-handle': { color: '#7bdc8f' },
      properties: {
        x: { type: 'number', minimum: 0, maximum: 160 },
        y: { type: 'number', minimum: 192, maximum: 304 },
      },
    },
  },
  $defs: { vec2 },
};

const points = (...pairs: number[][]) => pairs.map(([x, y]) => ({ x, y }));

const kinds = {
  route: points([0, 112], [96, 32], [224, 96], [336, 16]),
  lake: points([224, 208], [320, 160], [400, 224], [368, 304], [256, 304]),
  turret: { x: 544, y: 160, range: 112, aim: -135 },
  spawn: { x: 80, y: 240 },
};

/** A path, a polygon, a radius, a direction and a point with bounds, on a grid of 16. Drag a box to select several. */
export const Kinds = {
  render: () =>
    html`<gz-document
      .value=${kinds}
      .schema=${kindsSchema}
      style="display: grid; grid-template: 480px / minmax(0, 1fr) 300px; gap: 1px"
    >
      <gz-vector-canvas snap="16"></gz-vector-canvas>
      <gz-inspector></gz-inspector>
    </gz-document>`,
};

const DEGREE = Math.PI / 180;
const polar = (length: number, degrees: number) => ({
  x: length * Math.cos(degrees * DEGREE),
  y: length * Math.sin(degrees * DEGREE),
});

const cone: HandleType<{ reach: number; spread: number }> = {
  kind: 'handle',
  type: 'cone',
  handles: (value) => [
    {
      key: 'reach',
      position: polar(value.reach, 0),
      move: ({ x }) => ({ ...value, reach: Math.max(10, Math.round(x)) }),
    },
    {
      key: 'spread',
      position: polar(value.reach, value.spread / 2),
      move: ({ x, y }) => ({ ...value, spread: Math.round(Math.abs((2 * Math.atan2(y, x)) / DEGREE)) }),
    },
  ],
  shapes: ({ reach, spread }) => {
    const arc = Array.from({ length: 25 }, (_, step) => polar(reach, spread * (step / 24 - 0.5)));
    return [{ points: [{ x: 0, y: 0 }, ...arc], closed: true }];
  },
};

/** A kind of your own: a guard's cone of sight, over a picture of the level. */
export const OwnKind = {
  render: () =>
    html`<gz-vector-canvas
      background="assets/street.png"
      .types=${[cone]}
      .value=${{ eye: { x: 200, y: 160 }, sight: { reach: 170, spread: 40 } }}
      .schema=${{ properties: { eye: { 'x-handle': true }, sight: { 'x-handle': { kind: 'cone', origin: 'eye', color: 'gold' } } } }}
    ></gz-vector-canvas>`,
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
