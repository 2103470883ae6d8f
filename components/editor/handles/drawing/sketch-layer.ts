import type { Graphics } from 'pixi.js';
import type { Vec2 } from '../../../core/model/vector.js';
import type { SceneContext } from '../../../stage/stage.js';
import type { HandleSnapshot } from '../model/view/visible-handles.js';
import { colorOfSite, type CanvasFrame } from './frame-pen.js';

/** Thin outlines, for figures that are too many to be drawn in full. A pan or a drag does not draw them again. */
export class SketchLayer {
  readonly #graphics: Graphics;
  #drawn: readonly unknown[] = [];

  constructor({ pixi, root }: SceneContext) {
    this.#graphics = root.addChild(new pixi.Graphics());
  }

  /** With no snapshot it shows nothing. Tells whether there are other outlines now. */
  draw(snapshot: HandleSnapshot | undefined, frame: CanvasFrame, offset: Vec2): boolean {
    const graphics = this.#graphics;
    graphics.position.copyFrom(offset);
    const wanted = [snapshot?.handles, snapshot?.view, snapshot && frame.theme];
    if (wanted.every((each, index) => each === this.#drawn[index])) return false;
    this.#drawn = wanted;
    graphics.clear();
    if (!snapshot) return true;

    // One stroke for each colour: pixi's cost goes by strokes.
    const byColor = new Map<number, Vec2[][]>();
    for (const { figure, site } of snapshot.handles) {
      const sketch = figure?.sketch;
      if (!sketch) continue;
      const color = colorOfSite(site, frame) ?? frame.theme.colors.handle;
      if (!byColor.has(color)) byColor.set(color, []);
      byColor.get(color)!.push(snapshot.view.outlineOf(sketch));
    }
    for (const [color, outlines] of byColor) {
      for (const outline of outlines) if (outline.length > 1) graphics.poly(outline, true);
      graphics.stroke({ color, alpha: 0.85, width: 1 });
    }
    return true;
  }
}
