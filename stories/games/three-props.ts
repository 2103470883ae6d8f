import * as THREE from 'three';
import { OrbitControls } from 'three/examples/jsm/controls/OrbitControls.js';
import { threeView } from '../../components/game/engines/index.js';
import { SCREEN, type Game } from './patrol.js';

/** A few meshes on a floor. The scene only draws them, and knows nothing of an editor. */
export function start(parent: HTMLElement): Game & { props: Record<string, THREE.Object3D> } {
  const renderer = new THREE.WebGLRenderer({ antialias: true });
  renderer.setPixelRatio(devicePixelRatio);
  renderer.setSize(SCREEN.width, SCREEN.height, false);
  const canvas = parent.appendChild(renderer.domElement);

  const solid = (geometry: THREE.BufferGeometry, color: string): THREE.Mesh =>
    new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color }));
  const crate = solid(new THREE.BoxGeometry(1.4, 1.4, 1.4), '#c98a3c');
  crate.position.set(-2.5, 0.7, 1);
  const cannon = solid(new THREE.CylinderGeometry(0.3, 0.5, 2.4).rotateZ(-Math.PI / 2), '#7f8bb5');
  cannon.add(solid(new THREE.CylinderGeometry(0.6, 0.6, 1.3).rotateX(Math.PI / 2).translate(-0.5, -0.3, 0), '#6b4a32'));
  cannon.position.set(2, 0.9, 0);
  cannon.rotation.set(0, 0.5, 0.25);

  const sun = new THREE.DirectionalLight('#ffe2b8', 2.2);
  sun.position.set(-4, 8, 5);
  const sky = new THREE.HemisphereLight('#b9b2ff', '#2a2040', 1.4);
  const scene = new THREE.Scene().add(sun, sky, new THREE.GridHelper(14, 14, '#5d5590', '#463e70'), crate, cannon);
  scene.background = new THREE.Color('#1b1730');

  const camera = new THREE.PerspectiveCamera(40, SCREEN.width / SCREEN.height, 0.1, 100);
  camera.position.set(4, 5, 8);
  const controls = new OrbitControls(camera, canvas);
  renderer.setAnimationLoop(() => renderer.render(scene, camera));
  const stop = (): void => {
    renderer.setAnimationLoop(null);
    controls.dispose();
    renderer.dispose();
    renderer.forceContextLoss();
  };
  return { view: threeView(camera, canvas), stop, props: { crate, cannon } };
}
