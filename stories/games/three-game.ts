import * as THREE from 'three';
import { OrbitControls } from 'three/examples/jsm/controls/OrbitControls.js';
import { threeView } from '../../components/game/engines/index.js';
import { Guard, SCREEN, type Game, type Level } from './patrol.js';

export async function start(parent: HTMLElement, level: Level): Promise<Game> {
  const renderer = new THREE.WebGLRenderer({ antialias: true });
  renderer.setPixelRatio(devicePixelRatio);
  renderer.setSize(SCREEN.width, SCREEN.height, false);
  const canvas = parent.appendChild(renderer.domElement);

  const scene = new THREE.Scene();
  scene.background = new THREE.Color('#1b1730');
  scene.fog = new THREE.Fog('#1b1730', 16, 34);
  const sun = new THREE.DirectionalLight('#ffe2b8', 2.2);
  sun.position.set(-4, 8, 5);
  scene.add(
    sun,
    new THREE.HemisphereLight('#b9b2ff', '#2a2040', 1.4),
    new THREE.GridHelper(18, 18, '#5d5590', '#463e70'),
  );
  const solid = (geometry: THREE.BufferGeometry, color: string, lift: number): THREE.Mesh => {
    const mesh = new THREE.Mesh(geometry.translate(0, lift, 0), new THREE.MeshLambertMaterial({ color }));
    scene.add(mesh);
    return mesh;
  };
  solid(new THREE.BoxGeometry(18, 0.4, 18), '#2f2850', -0.22);
  const body = solid(new THREE.CapsuleGeometry(0.35, 0.7), '#6fcf6a', 0.7);
  const chest = solid(new THREE.BoxGeometry(1, 0.7, 0.7), '#c98a3c', 0.35);
  for (const x of [-7, -2.5, 2, 6.5]) solid(new THREE.BoxGeometry(3, 3, 2), '#5a4f8a', 1.5).position.set(x, 0, -7);

  const camera = new THREE.PerspectiveCamera(40, SCREEN.width / SCREEN.height, 0.1, 100);
  camera.position.set(6, 7, 11);
  const controls = new OrbitControls(camera, canvas);

  const guard = new Guard(level.guard);
  let last = performance.now();
  renderer.setAnimationLoop((time: number) => {
    guard.walk(Math.max(0, time - last) / 1000);
    last = time;
    body.position.copy(guard.position);
    chest.position.copy(level.chest.position);
    renderer.render(scene, camera);
  });
  const stop = (): void => {
    renderer.setAnimationLoop(null);
    controls.dispose();
    renderer.dispose();
    renderer.forceContextLoss();
  };
  return { view: threeView(camera, canvas), stop };
}
