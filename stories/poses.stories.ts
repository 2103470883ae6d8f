import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import '../components/elements/document.js';
import '../components/elements/inspector.js';
import '../components/elements/toolbar.js';
import '../components/elements/vector-canvas.js';
import type { Game } from './games/patrol.js';

export default { title: 'Editors/Turning and scaling' };

const number = { type: 'number' };
const vector = { type: 'object', properties: { x: number, y: number, z: number } };
const pose = {
  type: 'object',
  properties: { position: vector, rotation: vector, scale: vector },
  'x-handle': { kind: 'pose' },
};

/** The document edits the three.js meshes themselves. Select one, and press W, E or R to move, turn or scale it. */
export const Three = {
  name: 'A three.js object',
  render: () => {
    let running: Promise<Game> | undefined;
    const run = (screen?: Element): void => {
      void running?.then((game) => game.stop());
      running =
        screen &&
        import('./games/three-props.js').then(({ start }) => {
          const game = start(screen as HTMLElement);
          const editor = screen.closest('gz-document')!;
          editor.liveObject = game.props;
          editor.querySelector('gz-vector-canvas')!.view = game.view;
          return game;
        });
    };
    return html`<style>
        .screen canvas {
          display: block;
          width: 100%;
        }
        .screen ~ gz-vector-canvas:not(:state(overlay)) {
          display: none;
        }
      </style>
      <gz-document
        .schema=${{ type: 'object', properties: { crate: pose, cannon: pose } }}
        style="display: grid; grid-template-columns: minmax(0, 800px) 320px; gap: 1px; max-width: 1121px"
      >
        <gz-toolbar style="grid-column: 1 / -1"></gz-toolbar>
        <div class="screen" style="aspect-ratio: 2" ${ref(run)}></div>
        <gz-inspector style="contain: size"></gz-inspector>
        <gz-vector-canvas></gz-vector-canvas>
      </gz-document>`;
  },
};

const room = {
  platforms: [
    { name: 'Floor', x: 0, y: 260, width: 560, height: 32, angle: 0 },
    { name: 'Ramp', x: 60, y: 230, width: 180, height: 24, angle: -20 },
    { name: 'Ledge', x: 400, y: 130, width: 140, height: 24, angle: 0 },
  ],
  turrets: [{ name: 'Turret', x: 300, y: 80, angle: 30, scale: 1, muzzle: { x: 60, y: 0 } }],
};

const roomSchema = {
  properties: {
    platforms: { 'x-handle': { kind: 'box', rotation: 'angle' } },
    turrets: {
      'x-handle': { kind: 'point', rotation: 'angle', scale: 'scale', color: '#5ee6d0' },
      items: { properties: { muzzle: { 'x-handle': { origin: '.' } } } },
    },
  },
};

/** Select a platform to resize or turn it, or several to line them up. The muzzle turns and scales with its turret. */
export const Boxes = {
  render: () =>
    html`<gz-document
      .value=${room}
      .schema=${roomSchema}
      style="display: grid; grid-template-columns: minmax(0, 800px) 320px; gap: 1px; max-width: 1121px"
    >
      <gz-toolbar style="grid-column: 1 / -1"></gz-toolbar>
      <gz-vector-canvas style="height: 460px"></gz-vector-canvas>
      <gz-inspector style="contain: size"></gz-inspector>
    </gz-document>`,
};
