// What the playable stories share: a <gz-camera> around a canvas, and a loop that draws a game through its rig.
import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { applyCamera } from '../../components/game/engines/index.js';
import '../../components/elements/camera-profile-editor.js';
import '../../components/elements/camera-scene.js';
import '../../components/elements/camera.js';
import type { GzCamera } from '../../components/elements/camera.js';
import type { CameraProfile, CameraRig, Vec2 } from '../../components/runtime.js';

/** What the player asks for, by keys, by a mouse or by a finger. */
export interface Controls {
  /** From -1 to 1 on each axis, toward the keys that are down or the point that is pressed. */
  heading(from: Vec2): Vec2;
  /** Whether Space or a short tap has come since the last frame. */
  action: boolean;
}

export interface Game {
  update?(seconds: number, controls: Controls): void;
  draw(context: CanvasRenderingContext2D): void;
}

export const picture = (name: string) => Object.assign(new Image(), { src: `assets/${name}.png` });

/** Draws pixel art with its foot at a point. */
export function stand(
  context: CanvasRenderingContext2D,
  image: HTMLImageElement,
  { x, y }: Vec2,
  scale: number,
  facing = 1,
) {
  context.save();
  context.translate(x, y);
  context.scale(scale * facing, scale);
  if (image.naturalWidth) context.drawImage(image, -image.width / 2, -image.height);
  context.restore();
}

function readControls(camera: GzCamera): Controls {
  const keys = new Set<string>();
  let press: { id: number; time: number; at: Vec2 } | undefined;
  const axis = (less: string[], more: string[]) =>
    Number(more.some((code) => keys.has(code))) - Number(less.some((code) => keys.has(code)));
  const controls: Controls = {
    action: false,
    heading(from) {
      if (!press) {
        return {
          x: axis(['ArrowLeft', 'KeyA'], ['ArrowRight', 'KeyD']),
          y: axis(['ArrowUp', 'KeyW'], ['ArrowDown', 'KeyS']),
        };
      }
      const to = camera.rig.toWorld(press.at);
      const way = (gap: number) => (Math.abs(gap) < 30 ? 0 : Math.sign(gap));
      return { x: way(to.x - from.x), y: way(to.y - from.y) };
    },
  };
  const pointOf = ({ offsetX, offsetY }: PointerEvent) => ({ x: offsetX, y: offsetY });
  camera.onkeydown = (event) => {
    if (/^(Arrow|Space)/.test(event.code)) event.preventDefault();
    keys.add(event.code);
    controls.action ||= event.code === 'Space' && !event.repeat;
  };
  camera.onkeyup = ({ code }) => keys.delete(code);
  camera.onblur = () => keys.clear();
  camera.onpointerdown = (event) => {
    camera.setPointerCapture(event.pointerId);
    // A second finger acts while the first one walks.
    if (press) controls.action = true;
    else press = { id: event.pointerId, time: event.timeStamp, at: pointOf(event) };
  };
  camera.onpointermove = (event) => press?.id === event.pointerId && (press.at = pointOf(event));
  camera.onpointerup = camera.onpointercancel = (event) => {
    if (press?.id !== event.pointerId) return;
    controls.action ||= event.timeStamp - press.time < 200;
    press = undefined;
  };
  return controls;
}

function run(camera: GzCamera, start: (rig: CameraRig) => Game) {
  const { rig } = camera;
  const canvas = camera.querySelector('canvas')!;
  const context = canvas.getContext('2d')!;
  const game = start(rig);
  const controls = game.update && readControls(camera);
  let before = performance.now();
  camera.focus({ preventScroll: true });
  requestAnimationFrame(function frame(now) {
    if (!camera.isConnected) return;
    const seconds = Math.min(Math.max(now - before, 0) / 1000, 0.05);
    before = now;
    if (controls) {
      game.update?.(seconds, controls);
      controls.action = false;
    }
    rig.advance(seconds);

    // Setting the size clears the canvas too.
    canvas.width = rig.viewport.width * devicePixelRatio;
    canvas.height = rig.viewport.height * devicePixelRatio;
    context.imageSmoothingEnabled = false;
    applyCamera(rig, context);
    game.draw(context);
    requestAnimationFrame(frame);
  });
}

/** A game on a profile, above the editor that tunes it. */
export function playground(profile: CameraProfile, help: string, start: (rig: CameraRig) => Game) {
  const id = `game-${profile.name!.toLowerCase().replace(' ', '-')}`;
  const begin = (camera?: Element) => camera && requestAnimationFrame(() => run(camera as GzCamera, start));
  return html`
    <gz-camera
      id=${id}
      tabindex="0"
      role="application"
      aria-label=${profile.name!}
      style="height: 420px; margin-bottom: 12px; border-radius: 8px; outline: 0; background: #14161c; touch-action: none"
      ${ref(begin)}
    >
      <gz-camera-scene .value=${profile}></gz-camera-scene>
      <canvas style="position: absolute; width: 100%; height: 100%"></canvas>
      <p
        style="position: absolute; top: 0; margin: 10px; padding: 5px 10px; border-radius: 6px; background: #14161ce0; color: #e6e8ef; font: 13px system-ui; pointer-events: none"
      >
        ${help}
      </p>
    </gz-camera>
    <gz-camera-profile-editor for=${id} style="height: 420px"></gz-camera-profile-editor>
  `;
}
