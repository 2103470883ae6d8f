import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import '../components/elements/document.js';
import '../components/elements/inspector.js';
import '../components/elements/toolbar.js';
import '../components/elements/vector-canvas.js';
import '../components/elements/workspace.js';

export default { title: 'Editors/Tiled and LDtk' };

const FILES = ['cellar.tmj', 'cellar.png'];

/** Does what a drag of both files from a folder does. */
async function dropCellar(canvas: Element): Promise<void> {
  const dataTransfer = new DataTransfer();
  for (const name of FILES) dataTransfer.items.add(new File([await (await fetch(`assets/${name}`)).blob()], name));
  canvas.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, composed: true, cancelable: true }));
}

/**
 * The page has no schema and no data: a Tiled map and its picture were dropped on the empty canvas. Drag a box, or
 * select one and turn it. Then drop a `.tmj` or an `.ldtk` of your own, with its pictures or their folder.
 */
export const DropAMap = {
  name: 'Drop a map',
  render: () =>
    html`<gz-document
      style="display: grid; grid-template: auto 520px / minmax(0, 1fr) 300px; gap: 1px; max-width: 1200px"
    >
      <gz-toolbar style="grid-column: 1 / -1"></gz-toolbar>
      <gz-vector-canvas style="height: 100%"></gz-vector-canvas>
      <gz-inspector follow-selection="item"></gz-inspector>
    </gz-document>`,
  play: ({ canvasElement }: { canvasElement: HTMLElement }) =>
    dropCellar(canvasElement.querySelector('gz-vector-canvas')!),
};

/** The door blocks the knight's way. Drag it aside by its dot, and he walks through. The game never restarts. */
export const OverPhaser = {
  name: 'Over a Phaser game',
  render: () => {
    let running: Promise<{ destroy(removeCanvas: boolean): void }> | undefined;
    const run = (screen?: Element): void => {
      void running?.then((game) => game.destroy(true));
      running =
        screen &&
        import('./games/cellar-game.js').then(({ start }) =>
          start(screen as HTMLElement, screen.closest('gz-workspace')!),
        );
    };
    return html`<style>
        .cellar canvas {
          display: block;
          width: 100%;
          image-rendering: pixelated;
        }
      </style>
      <gz-workspace open style="height: 480px; max-width: 1400px">
        <div class="cellar" ${ref(run)}></div>
      </gz-workspace>`;
  },
};
