import type { Container } from 'pixi.js';
import { clamp } from '../../../core/model/numbers.js';
import type { Vec2 } from '../../../core/model/vector.js';
import type { SceneContext } from '../../../stage/stage.js';
import type { UnderlayFrame } from '../../handles/drawing/canvas-scene.js';

/** A renderer cannot take a point much farther out than this. */
const FAR = 1e6;

export const withinReach = ({ x, y }: Vec2): Vec2 => ({ x: clamp(x, -FAR, FAR), y: clamp(y, -FAR, FAR) });

interface PixelLayer {
  readonly root: Container;
  /** Call it first in each draw. It returns the function that gives a world point in pixels. */
  follow(frame: UnderlayFrame): (world: Vec2) => Vec2;
}

/** A container that is drawn in pixels, inside an underlay's root, which is in world units. */
export function pixelLayer({ pixi, root: world }: SceneContext): PixelLayer {
  const root = world.addChild(new pixi.Container());
  return {
    root,
    follow({ view }) {
      root.setFromMatrix(world.getGlobalTransform(new pixi.Matrix()).invert());
      return ({ x, y }) => withinReach(view.toScreen({ x, y, z: 0 }));
    },
  };
}
