import { boxAround, joinBoxes, type Box } from '../../../core/model/geometry.js';
import type { Underlay } from '../../handles/drawing/canvas-scene.js';
import type { SceneContext } from '../../../stage/stage.js';
import type { CameraRig } from '../../../game/camera/model/camera-rig.js';
import { areaOutline, areaOutlines, cornersOf, viewBounds } from '../model/outlines.js';
import { STARTER_AREA } from '../model/starter-profile.js';
import type { Trail } from '../../../game/camera/model/trail.js';
import type { Backdrop } from './backdrop.js';
import { drawGameArea } from './guides.js';
import { pixelLayer } from './pixel-layer.js';
import { WorldLayer } from './world-layer.js';

interface MapSource {
  rig(): CameraRig;
  readonly backdrop: Backdrop;
  readonly trail: Trail;
}

/** What the map shows below the area's handles: the world, with the rig's view lit, its path and its targets. */
export class AreaMap implements Underlay {
  readonly #source: MapSource;

  constructor(source: MapSource) {
    this.#source = source;
  }

  /** The area in force and the level. With neither, the middle of the world and the view. */
  get extent(): Box {
    const rig = this.#source.rig();
    const { size } = STARTER_AREA;
    const level = this.#source.backdrop.extent;
    const rim = areaOutlines(rig).flat();
    const middle = [-0.5, 0.5].map((side) => ({ x: size.x * side, y: size.y * side }));
    const points = rim.length > 0 ? rim : [...(level ? [] : middle), ...cornersOf(viewBounds(rig))];
    return joinBoxes([boxAround(points.map(({ x, y }) => ({ x, y, z: 0 }))), ...(level ? [level] : [])]);
  }

  createScene(context: SceneContext): ReturnType<Underlay['createScene']> {
    const pixels = pixelLayer(context);
    const world = new WorldLayer({ ...context, root: pixels.root });
    const marks = pixels.root.addChild(new context.pixi.Graphics());
    return {
      draw: (frame) => {
        const toPixels = pixels.follow(frame);
        const { left, top, right, bottom } = frame.visible;
        const shown = { x: left, y: top, width: right - left, height: bottom - top };
        const rig = this.#source.rig();
        const { text, selection } = frame.theme.colors;
        const view = viewBounds(rig);
        const { ground } = this.#source.backdrop;
        // The canvas has a grid of its own. The rooms that the camera is not in are as much a part of the map.
        const area = rig.room === undefined ? areaOutline(rig) : undefined;
        world.draw(frame, shown, { ground: ground === 'grid' ? undefined : ground, area, view });

        const [from, to] = [toPixels(view), toPixels({ x: view.x + view.width, y: view.y + view.height })];
        drawGameArea(marks.clear(), frame, rig, toPixels);
        // A view that is a speck in its area is still marked.
        marks.rect(from.x, from.y, Math.max(to.x - from.x, 2), Math.max(to.y - from.y, 2));
        marks.stroke({ color: text, width: 2 });
        const path = this.#source.trail.points.map(toPixels);
        if (path.length > 1) marks.poly(path, false).stroke({ color: text, alpha: 0.7, width: 1, join: 'round' });
        for (const { next } of rig.internals.steering.targets) {
          const { x, y } = toPixels(next);
          marks.circle(x, y, 3).fill(selection);
        }
      },
      destroy: () => world.destroy(),
    };
  }
}
