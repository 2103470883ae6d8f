import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import '../components/elements/camera-profile-editor.js';
import '../components/elements/camera-scene.js';
import '../components/elements/camera.js';
import '../components/elements/document.js';
import '../components/elements/toolbar.js';
import type { GzCamera, GzCameraChangeEvent } from '../components/elements/camera.js';
import { platformerProfile } from '../components/runtime.js';

export default { title: 'Editors/Camera' };

const glide = { duration: 0.5, easing: 'smooth' };
const pan = { name: 'Pan', input: { type: 'drag' }, action: { type: 'move' } };
const zoom = (min: number, max: number) => [
  { name: 'Zoom', input: { type: 'wheel' }, action: { type: 'zoom', min, max, duration: 0.15, easing: 'smooth' } },
  { name: 'Pinch', input: { type: 'pinch' }, action: { type: 'zoom', min, max } },
];
const profile = (name: string, area: object, units: object[]) => ({
  format: 'gizmokit/camera-profile',
  version: 1,
  name,
  area: { type: 'rect', ...area },
  units,
});
const visit = (name: string, x: number, y: number, level: number) => ({
  name,
  input: { type: 'call', name: name.toLowerCase() },
  action: { type: 'zoomTo', zoom: level, ...glide },
  postAction: { type: 'moveTo', position: { x, y }, ...glide },
});

const town = profile('Town', { center: { x: 0, y: 0 }, size: { x: 2000, y: 1000 } }, [
  pan,
  { name: 'Glide', input: { type: 'release' }, action: { type: 'inertia' } },
  ...zoom(0.4, 4),
  { name: 'Look', input: { type: 'click' }, action: { type: 'moveTo', ...glide } },
  visit('Lake', -450, -300, 1.5),
  visit('Square', 0, 0, 1),
  { name: 'Quake', input: { type: 'call', name: 'quake' }, action: { type: 'shake' } },
]);

/** Drag, scroll and click in the village, and change the units while you do. */
export const Overview = {
  render: () => html`<gz-camera-profile-editor .value=${town}></gz-camera-profile-editor>`,
};

export const Empty = {
  render: () =>
    html`<gz-document><gz-toolbar></gz-toolbar><gz-camera-profile-editor></gz-camera-profile-editor></gz-document>`,
};

/** Drag the player or press Walk. The grip at the dead zone's corner sizes it. */
export const Following = {
  render: () => html`<gz-camera-profile-editor .value=${platformerProfile}></gz-camera-profile-editor>`,
};

/** Click near the rim: `debug` shows the goal that was wanted, and the one that the area allowed. */
export const Trace = {
  render: () => {
    const area = { type: 'circle', center: { x: 0, y: 0 }, radius: 640 };
    return html`<gz-camera-profile-editor .value=${{ ...town, area, debug: true }}></gz-camera-profile-editor>`;
  },
};

/** A unit that cannot run says why, and the others still run. */
export const Warnings = {
  render: () => {
    const units = [
      pan,
      { name: 'Quake', input: { type: 'call', name: 'quake' } },
      { name: 'Zoom', input: { type: 'wheel' }, action: { type: 'zoom', min: 3, max: 2 } },
      { name: 'Warp', input: { type: 'click' }, action: { type: 'warp' } },
    ];
    return html`<gz-camera-profile-editor .value=${{ ...town, units }}></gz-camera-profile-editor>`;
  },
};

export const Narrow = {
  render: () => html`<gz-camera-profile-editor style="width: 280px" .value=${town}></gz-camera-profile-editor>`,
};

// The street is 640 by 240 pixels of art, shown three times as large.
const streetArea = { center: { x: 960, y: 360 }, size: { x: 1920, y: 720 } };
const street = profile('Street', streetArea, [
  pan,
  ...zoom(0.7, 3),
  { name: 'Back', input: { type: 'call', name: 'back' }, action: { type: 'zoomTo', zoom: 0.8, ...glide } },
]);
const duel = profile('Duel', streetArea, [visit('Duel', 990, 500, 1.6)]);

const props = [
  ['lamp', 150, 150],
  ['hydrant', 90, 160],
  ['crate', 225, 170],
  ['barrel', 430, 165],
  ['lamp', 500, 150],
  ['hero-still', 305, 190],
  ['enemy-still', 355, 190],
  ['chest', 560, 200],
] as const;

function moveWorld({ currentTarget, pose }: GzCameraChangeEvent) {
  const camera = currentTarget as GzCamera;
  const { x, y } = camera.rig.toScreen({ x: 0, y: 0 });
  camera.querySelector<HTMLElement>('.world')!.style.transform = `translate(${x}px, ${y}px) scale(${pose.zoom * 3})`;
}

function toggleDuel({ currentTarget }: Event) {
  const button = currentTarget as HTMLButtonElement;
  const camera = button.closest('gz-camera')!;
  const scene = camera.querySelector('#duel');
  if (scene) scene.remove();
  else camera.append(Object.assign(document.createElement('gz-camera-scene'), { id: 'duel', value: duel }));
  camera.rig.call(scene ? 'back' : 'duel');
  button.textContent = scene ? 'Start the duel' : 'End the duel';
}

function startOnHero(camera?: Element) {
  if (camera) (camera as GzCamera).rig.pose = { x: 960, y: 400, zoom: 0.8 };
}

const game = () => html`
  <gz-camera id="game" style="height: 400px; background: #14161c" ${ref(startOnHero)} @gz-camera-change=${moveWorld}>
    <gz-camera-scene .value=${street}></gz-camera-scene>
    <div class="world" style="position: absolute; transform-origin: 0 0; image-rendering: pixelated; cursor: grab">
      <img src="assets/street.png" alt="A street" />
      ${props.map(
        ([name, x, y]) =>
          html`<img
            src="assets/${name}.png"
            alt=""
            style="position: absolute; left: ${x}px; top: ${y}px; translate: -50% -100%"
          />`,
      )}
    </div>
    <button
      style="position: absolute; top: 12px; left: 12px; padding: 8px 14px; border: 0; border-radius: 6px; background: #ffc857; color: #1d2029; font: 600 14px system-ui; cursor: pointer"
      @click=${toggleDuel}
    >
      Start the duel
    </button>
  </gz-camera>
`;

/** The street can be dragged and zoomed. The duel's scene takes that away, and removing it gives it back. */
export const Scenes = { render: game };

/** An editor with no data of its own tunes the active scene of the camera that it belongs to. */
export const TuningAGame = {
  render: () => html`${game()}<gz-camera-profile-editor for="game" style="height: 420px"></gz-camera-profile-editor>`,
};
