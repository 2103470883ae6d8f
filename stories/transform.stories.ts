import { html } from 'lit';
import '../components/elements/document.js';
import '../components/elements/toolbar.js';
import '../components/elements/transform-inspector.js';

export default { title: 'Tools/2.5D transform' };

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
  frostPool: { position: { x: 90, y: 0, z: 300 }, scale: 1.6, floorLocked: true },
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
