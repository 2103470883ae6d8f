import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { GzWorkspace } from '../components/elements/workspace.js';
import '../components/elements/workspace.js';
import { phaserView } from '../components/game/engines/index.js';
import { CameraRig } from '../components/runtime.js';
import { drawCastle, SCREEN } from './camera/castle-map.js';

export default { title: 'Editors/Camera/Rooms' };

/** Starts the game in `screen`, and gives it the camera's editor. Resolves with the function that stops it. */
async function start(screen: HTMLElement): Promise<() => void> {
  const { startCastle } = await import('./camera/castle.js');
  const [rig, level] = [new CameraRig({ viewport: SCREEN }), drawCastle()];
  const scene = await startCastle(screen, rig, level);
  const tools = screen.parentElement as GzWorkspace;
  tools.view = phaserView(scene);
  tools.camera('data/castle.camera.json', { rig, background: level.toDataURL() });
  return () => scene.game.destroy(true);
}

/**
 * A Phaser game whose camera knows no rooms yet. Press "Draw rooms", drag a rectangle over each of the three halls, and
 * press Escape. Walk between them with the arrow keys. Drag the amber grip to size the dead zone, and save with Ctrl+S.
 */
export const DrawRooms = {
  render: () => {
    let running: Promise<() => void> | undefined;
    const run = (screen?: Element): void => {
      void running?.then((stop) => stop());
      running = screen && start(screen as HTMLElement);
    };
    return html`<style>
        .castle {
          height: 100%;
          background: #0c0d12;
        }
        .castle canvas {
          display: block;
          width: 100%;
          height: 100%;
          object-fit: contain;
        }
      </style>
      <gz-workspace open style="height: 680px"><div class="castle" ${ref(run)}></div></gz-workspace>`;
  },
};
