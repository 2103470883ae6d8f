import type { Box } from '../../foundation/model/geometry.js';
import type { Underlay } from '../../handles/vector-canvas.js';
import type { SceneContext } from '../../stage/stage.js';
import type { CameraRig } from '../model/camera-rig.js';
import { areaBounds, viewBounds } from '../model/outlines.js';
import { STARTER_AREA } from '../model/starter-profile.js';
import { onScreen, WorldLayer } from './world-layer.js';

/** What the map shows below the area's handles: the world, with the rig's view lit. */
export class AreaMap implements Underlay {
  readonly #source: { rig(): CameraRig; area(): unknown };

  constructor(source: { rig(): CameraRig; area(): unknown }) {
    this.#source = source;
  }

  /** With no area to frame, the middle of the world and the view. */
  get extent(): Box | undefined {
    if (areaBounds(this.#source.area())) return undefined;
    const both = [areaBounds(STARTER_AREA)!, viewBounds(this.#source.rig())];
    return {
      min: { x: Math.min(...both.map(({ x }) => x)), y: Math.min(...both.map(({ y }) => y)), z: 0 },
      max: {
        x: Math.max(...both.map(({ x, width }) => x + width)),
        y: Math.max(...both.map(({ y, height }) => y + height)),
        z: 0,
      },
    };
  }

  createScene(context: SceneContext): ReturnType<Underlay['createScene']> {
    const { pixi, root } = context;
    const pixels = root.addChild(new pixi.Container());
    const world = new WorldLayer({ ...context, root: pixels });
    const outline = pixels.addChild(new pixi.Graphics());
    return {
      draw: (frame) => {
        // The root is in world units, and the world is drawn in pixels.
        const corner = root.toLocal({ x: 0, y: 0 });
        pixels.position.copyFrom(corner);
        pixels.scale.set(1 / frame.zoom);

        const shown = { x: corner.x, y: corner.y, width: frame.width / frame.zoom, height: frame.height / frame.zoom };
        const view = viewBounds(this.#source.rig());
        world.draw(frame, shown, { area: areaBounds(this.#source.area()), view });
        const { x, y, width, height } = onScreen(view, shown, frame);
        // A view that is a speck in its area is still marked.
        outline.clear().rect(x, y, Math.max(width, 2), Math.max(height, 2));
        outline.stroke({ color: frame.theme.colors.text, width: 2 });
      },
    };
  }
}
