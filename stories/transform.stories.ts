import { html } from 'lit';
import '../components/elements/document.js';
import '../components/elements/toolbar.js';
import '../components/elements/transform-inspector.js';

export default { title: 'Editors/2.5D transform' };

const transform = { $ref: 'gizmokit:transform' };

const streetSchema = {
  type: 'object',
  properties: {
    hero: transform,
    enemies: { type: 'array', items: transform },
    frostPool: transform,
    space: { $ref: 'gizmokit:space' },
  },
};

const street = {
  hero: { position: { x: 240, y: 110, z: 120 }, scale: 1.5, facing: 'right', floorLocked: false },
  enemies: [
    { position: { x: 470, y: 0, z: 370 }, facing: 'left' },
    { position: { x: 520, y: 0, z: 90 }, scale: 2, facing: 'left' },
    { position: { x: 400, y: 0, z: 220 }, facing: 'left' },
  ],
  frostPool: { position: { x: 90, y: 0, z: 300 }, scale: 1.6, floorLocked: true, flat: true },
  space: { depthRatio: 0.5, minZ: 0, maxZ: 520 },
};

/** The inspector drives the hero's gizmo on the canvas. Both read the space from the document. */
export const Overview = {
  render: () =>
    html`<gz-document
      .value=${street}
      .schema=${streetSchema}
      style="display: grid; grid-template: auto 500px / minmax(0, 1fr) 320px; gap: 1px"
    >
      <gz-toolbar style="grid-column: 1 / -1"></gz-toolbar>
      <gz-vector-canvas projection="2.5d" space-path="/space"></gz-vector-canvas>
      <gz-transform-inspector path="/hero" space-path="/space" plane="xy"></gz-transform-inspector>
    </gz-document>`,
};

const thing = { ...transform, 'x-handle': { image: 'sprite' } };
const prop = { ...transform, 'x-handle': { image: 'sprite', label: false } };
const vec3 = { type: 'object', properties: { x: { type: 'number' }, y: { type: 'number' }, z: { type: 'number' } } };

const brawlSchema = {
  type: 'object',
  properties: {
    hero: { ...thing, properties: { position: {}, fist: { ...vec3, 'x-handle': { origin: '.' } } } },
    enemies: { type: 'array', items: thing },
    props: { type: 'array', items: prop },
    patrol: { type: 'array', items: vec3, 'x-handle': { kind: 'loop', label: false } },
    frostPool: transform,
    space: { $ref: 'gizmokit:space' },
  },
};

const standing = (name: string, x: number, z: number, facing = 'right') => ({
  position: { x, y: 0, z },
  facing,
  scale: 2,
  sprite: `assets/${name}.png`,
});

const brawl = {
  hero: { ...standing('hero-still', 0, 0), position: { x: 150, y: 24, z: 60 }, fist: { x: 11, y: 12, z: 0 } },
  enemies: [standing('enemy-still', 260, 150, 'left'), standing('enemy-still', 330, 50, 'left')],
  props: [standing('lamp', 30, 130), standing('barrel', 385, 190), standing('hydrant', 200, 200)],
  patrol: [
    { x: 235, y: 0, z: 100 },
    { x: 360, y: 0, z: 125 },
    { x: 385, y: 0, z: 25 },
    { x: 255, y: 0, z: 15 },
  ],
  frostPool: { position: { x: 70, y: 0, z: 50 }, scale: 1.6, floorLocked: true, flat: true },
  space: { origin: { x: 0, y: 480 }, pixelsPerUnit: 2, maxZ: 220 },
};

/** Sprites over their shadows, on a picture of the street. The fist counts from the hero: turn him, and it follows. */
export const Street = {
  render: () =>
    html`<gz-document
      .value=${brawl}
      .schema=${brawlSchema}
      style="display: grid; grid-template: auto 520px / minmax(0, 1fr) 320px; gap: 1px"
    >
      <gz-toolbar style="grid-column: 1 / -1"></gz-toolbar>
      <gz-vector-canvas
        projection="2.5d"
        space-path="/space"
        background="assets/street.png"
        background-scale="2"
      ></gz-vector-canvas>
      <gz-transform-inspector path="/hero" space-path="/space" plane="xy"></gz-transform-inspector>
    </gz-document>`,
};

/** With no canvas in its document, the inspector shows a stage of its own. */
export const Alone = {
  render: () =>
    html`<gz-transform-inspector
      style="max-width: 360px"
      .value=${{ position: { x: 120, y: 40, z: 80 }, scale: 1.2 }}
      .space=${{ maxZ: 240 }}
    ></gz-transform-inspector>`,
};

/** A floor-locked thing has no height. */
export const FloorLocked = {
  render: () =>
    html`<gz-transform-inspector
      style="max-width: 360px"
      .value=${{ position: { x: 0, y: 0, z: 120 }, scale: 1.5, floorLocked: true }}
      .space=${{ maxZ: 240 }}
    ></gz-transform-inspector>`,
};

export const Empty = { render: () => html`<gz-transform-inspector style="max-width: 360px"></gz-transform-inspector>` };
