// A skinned three.js model and its clips, made in code, for the timeline's preview.
import * as THREE from 'three';
import { attachThreeMixer } from '../components/game/engines/index.js';

const BONES = 6;
const LENGTH = 3;
const KEYS = 24;

export const wormMoves = {
  format: 'gizmokit/animator',
  version: 1,
  start: 'sway',
  parameters: { excited: { type: 'flag' }, strike: { type: 'trigger' } },
  states: [
    { name: 'sway', motion: { type: 'timed', duration: 2.4 }, loop: true },
    { name: 'wriggle', motion: { type: 'timed', duration: 0.7 }, loop: true },
    {
      name: 'strike',
      motion: { type: 'timed', duration: 1 },
      events: [
        { name: 'hiss', progress: 0.2 },
        { name: 'bite', progress: 0.55, endProgress: 0.7 },
      ],
    },
  ],
  transitions: [
    { from: '*', to: 'strike', when: [{ parameter: 'strike' }], fade: 0.15 },
    { from: 'strike', to: 'sway', at: 0.9, fade: 0.3 },
    { from: 'sway', to: 'wriggle', when: [{ parameter: 'excited' }], fade: 0.5 },
    { from: 'wriggle', to: 'sway', when: [{ parameter: 'excited', is: '==', value: false }], fade: 0.5 },
  ],
};

/** For each clip, the angle of a bone at a progress. */
const BENDS = {
  sway: (progress, bone) => 0.1 * Math.sin(2 * Math.PI * progress - bone * 0.5),
  wriggle: (progress, bone) => 0.42 * Math.sin(2 * Math.PI * progress - bone * 1.3),
  strike: (progress) =>
    0.2 * Math.exp(-(((progress - 0.3) / 0.15) ** 2)) - 0.36 * Math.exp(-(((progress - 0.62) / 0.13) ** 2)),
};

const clips = Object.entries(BENDS).map(([name, bend]) => {
  const times = Array.from({ length: KEYS + 1 }, (_, key) => key / KEYS);
  const trackOf = (bone) =>
    new THREE.NumberKeyframeTrack(
      `bone${bone}.rotation[z]`,
      times,
      times.map((time) => bend(time, bone)),
    );
  return new THREE.AnimationClip(name, 1, [...Array(BONES).keys()].map(trackOf));
});

function makeWorm() {
  const segment = LENGTH / (BONES - 1);
  const geometry = new THREE.CylinderGeometry(0.22, 0.36, LENGTH, 20, 40).translate(0, LENGTH / 2, 0);
  const [indexes, weights] = [[], []];
  for (let vertex = 0; vertex < geometry.attributes.position.count; vertex++) {
    const along = Math.max(0, geometry.attributes.position.getY(vertex) / segment);
    const bone = Math.min(Math.floor(along), BONES - 2);
    indexes.push(bone, bone + 1, 0, 0);
    weights.push(1 - (along - bone), along - bone, 0, 0);
  }
  geometry.setAttribute('skinIndex', new THREE.Uint16BufferAttribute(indexes, 4));
  geometry.setAttribute('skinWeight', new THREE.Float32BufferAttribute(weights, 4));

  const skin = new THREE.MeshStandardMaterial({ color: '#6fcf7c', roughness: 0.6 });
  const worm = new THREE.SkinnedMesh(geometry, skin);
  const bones = [...Array(BONES).keys()].map((index) => Object.assign(new THREE.Bone(), { name: `bone${index}` }));
  bones.forEach((bone, index) => (bones[index - 1] ?? worm).add(bone.translateY(index > 0 ? segment : 0)));
  worm.bind(new THREE.Skeleton(bones));

  const ball = (radius, material, x, y, z) =>
    bones
      .at(-1)
      .add(new THREE.Mesh(new THREE.SphereGeometry(radius), material).translateX(x).translateY(y).translateZ(z));
  const eye = new THREE.MeshStandardMaterial({ color: '#1d2029', roughness: 0.2 });
  ball(0.42, skin, 0, 0, 0);
  ball(0.08, eye, 0.02, 0.1, 0.38);
  ball(0.08, eye, 0.28, 0.1, 0.27);
  return worm;
}

/** One for all showings of the story, since a page may have only a few WebGL contexts. */
let renderer;

/** Puts the worm into a timeline's preview, and keeps it in the pose of the timeline's animator. */
export async function showWorm(timeline) {
  await timeline.ready;
  renderer ??= new THREE.WebGLRenderer({ alpha: true, antialias: true });
  renderer.setPixelRatio(devicePixelRatio);
  renderer.setSize(190, 190);
  timeline.append(renderer.domElement);

  const worm = makeWorm();
  const sun = new THREE.DirectionalLight('#fff', 2.2).translateX(3).translateY(5).translateZ(4);
  const scene = new THREE.Scene().add(worm, sun, new THREE.HemisphereLight('#dfe8ff', '#30364a', 1.4));
  const camera = new THREE.PerspectiveCamera(32).translateX(0.3).translateY(1.7).translateZ(9);
  const draw = () => renderer.render(scene, camera);
  attachThreeMixer(timeline.animator, new THREE.AnimationMixer(worm), clips);
  timeline.animator.subscribe(draw);
  draw();
}
