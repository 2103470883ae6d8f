import type { Box } from '../../../core/model/geometry.js';
import type { Underlay } from '../../handles/drawing/canvas-scene.js';
import type { SceneContext } from '../../../stage/stage.js';
import type { CameraRig } from '../../../game/camera/model/camera-rig.js';
import { areaOutline, viewBounds } from '../model/outlines.js';
import { STARTER_AREA } from '../model/starter-profile.js';
import type { Trail } from '../../../game/camera/model/trail.js';
import { pixelsOf, WorldLayer } from './world-layer.js';

interface MapSource {
  rig(): CameraRig;
  readonly trail: Trail;
}

/** What the map shows below the area's handles: the world, with the rig's view lit, its path and its targets. */
export class AreaMap implements Underlay {
  readonly #source: MapSource;

  constructor(source: MapSource) {
    this.#source = source;
  }

  /** The area. With none to frame, the middle of the world and the view. */
  get extent(): Box {
    const rig = this.#source.rig();
    const { size } = STARTER_AREA;
    const { x, y, width, height } = viewBounds(rig);
    const points = areaOutline(rig) ?? [
      { x: -size.x / 2, y: -size.y / 2 },
      { x: size.x / 2, y: size.y / 2 },
      { x, y },
      { x: x + width, y: y + height },
    ];
    const [xs, ys] = [points.map((point) => point.x), points.map((point) => point.y)];
    return {
      min: { x: Math.min(...xs), y: Math.min(...ys), z: 0 },
      max: { x: Math.max(...xs), y: Math.max(...ys), z: 0 },
    };
  }

  createScene(context: SceneContext): ReturnType<Underlay['createScene']> {
    const { pixi, root } = context;
    const pixels = root.addChild(new pixi.Container());
    const world = new WorldLayer({ ...context, root: pixels });
    const marks = pixels.addChild(new pixi.Graphics());
    return {
      draw: (frame) => {
        // The root is in world units, and the world is drawn in pixels.
        const corner = root.toLocal({ x: 0, y: 0 });
        pixels.position.copyFrom(corner);
        pixels.scale.set(1 / frame.zoom);

        const shown = { x: corner.x, y: corner.y, width: frame.width / frame.zoom, height: frame.height / frame.zoom };
        const rig = this.#source.rig();
        const { text, selection } = frame.theme.colors;
        const toPixels = pixelsOf(shown, frame);
        const view = viewBounds(rig);
        world.draw(frame, shown, { area: areaOutline(rig), view });

        const [from, to] = [toPixels(view), toPixels({ x: view.x + view.width, y: view.y + view.height })];
        // A view that is a speck in its area is still marked.
        marks.clear().rect(from.x, from.y, Math.max(to.x - from.x, 2), Math.max(to.y - from.y, 2));
        marks.stroke({ color: text, width: 2 });
        const path = this.#source.trail.points.map(toPixels);
        if (path.length > 1) marks.poly(path, false).stroke({ color: text, alpha: 0.7, width: 1, join: 'round' });
        for (const { x, y } of rig.internals.steering.targets.map(toPixels)) marks.circle(x, y, 3).fill(selection);
      },
    };
  }
}
