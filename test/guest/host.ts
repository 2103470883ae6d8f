// The page that the kit is a guest on: a running pixi.js game, and a count of what is taken from the GPU.
import { startPixi } from '../support/engines.js';
import { until } from '../support/page.js';
import { colorAt } from '../support/user.js';

/** Every WebGL context that the page has made. */
export const contexts = new Set();
const { getContext } = HTMLCanvasElement.prototype;
HTMLCanvasElement.prototype.getContext = function (type, ...options) {
  const context = getContext.call(this, type, ...options);
  if (context && type.startsWith('webgl')) contexts.add(context);
  return context;
};

const objects = Object.fromEntries(
  ['Texture', 'Buffer', 'VertexArray', 'Framebuffer', 'Program'].map((kind) => [kind, new Set()]),
);
for (const [kind, alive] of Object.entries(objects)) {
  const { prototype } = WebGL2RenderingContext;
  const { [`create${kind}`]: create, [`delete${kind}`]: destroy } = prototype;
  prototype[`create${kind}`] = function () {
    const made = create.call(this);
    alive.add(made);
    return made;
  };
  prototype[`delete${kind}`] = function (made) {
    alive.delete(made);
    destroy.call(this, made);
  };
}

/** How many of each kind of WebGL object are in being. */
export const onGpu = () => Object.fromEntries(Object.entries(objects).map(([kind, alive]) => [kind, alive.size]));

/** A game that renders every frame, in a corner of the window. `stillDraws()` gives it a new colour, and waits to see that. */
export async function startGame(options = {}) {
  const game = await startPixi({ width: 40, height: 40, ...options });
  game.canvas.style.cssText += 'position: fixed; right: 20px; bottom: 20px; z-index: 1';
  const shape = game.app.stage.addChild(new game.PIXI.Graphics());
  const before = new Set(contexts);
  let red = 0;
  return {
    ...game,
    /** The WebGL contexts that were made since the game started, and that are not lost. */
    newContexts: () => [...contexts].filter((context) => !before.has(context) && !context.isContextLost()),
    async stillDraws() {
      red += 50;
      shape.clear().rect(0, 0, 40, 40).fill({ r: red, g: 255, b: 0 });
      await until(async () => String(await colorAt(game.canvas)) === `${red},255,0`, 'the game draws');
    },
  };
}
