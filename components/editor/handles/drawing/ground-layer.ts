import type { Sprite } from 'pixi.js';
import { cornersOf, ZERO, type Rect } from '../../../core/model/geometry.js';
import { jsonEqual } from '../../../core/model/json.js';
import { clamp } from '../../../core/model/numbers.js';
import type { Vec2 } from '../../../core/model/vector.js';
import type { SceneContext } from '../../../stage/stage.js';
import type { CanvasFrame } from './frame-pen.js';
import { GraphicsPen } from './graphics-pen.js';
import { gridLines, type GridLine } from '../model/view/ground-grid.js';
import type { Note } from '../model/view/labels.js';
import type { ProjectedViewport } from '../model/view/projected-viewport.js';
import { PaintStack } from './paint-stack.js';

/** A level's picture, and where it lies in projected pixels. */
export interface Background {
  readonly image: HTMLImageElement;
  readonly rect: Rect;
}

/** The grid is drawn this many pixels beyond the view, so that a shorter pan only shifts it. */
const SLACK = 128;

/** How much of the text's colour each kind of line has. */
const STRENGTH = { minor: 0.035, major: 0.085, edge: 0.22, axis: 0.45 };

/** The level's picture or the floor, with the grid and the axes. */
export class GroundLayer {
  /** The numbers that go with the grid. */
  ticks: readonly Note[] = [];
  readonly #context: SceneContext;
  readonly #picture: Sprite;
  readonly #layers: PaintStack;
  #grid?: { viewport: ProjectedViewport; settings: readonly unknown[]; majors: readonly GridLine[] };
  #shown?: { viewport: ProjectedViewport; image: HTMLImageElement | undefined };

  constructor(context: SceneContext) {
    this.#context = context;
    this.#picture = context.root.addChild(new context.pixi.Sprite());
    this.#layers = new PaintStack(context);
  }

  /**
   * Tells whether it looks any different now.
   * @param cell The size of the grid that is snapped to, or 0.
   * @param isSparse Leaves the minor lines out, unless they are snapped to.
   */
  draw(
    viewport: ProjectedViewport,
    frame: CanvasFrame,
    background: Background | undefined,
    cell: number,
    isSparse: boolean,
  ): boolean {
    const settings = [viewport.projection, frame, background?.rect, cell, isSparse];
    const kept = this.#grid && jsonEqual(this.#grid.settings, settings) ? this.#grid : undefined;
    if (kept && viewport === this.#shown?.viewport && background?.image === this.#shown.image) return false;
    this.#shown = { viewport, image: background?.image };
    this.#placePicture(viewport, background);

    let pan = kept && viewport.panSince(kept.viewport);
    if (!pan || !canShiftBy(pan.x, frame) || !canShiftBy(pan.y, frame)) {
      const roomy = viewport.with({ size: { width: frame.width + 2 * SLACK, height: frame.height + 2 * SLACK } });
      const majors = drawGrid(
        new GraphicsPen(this.#layers, roomy.view, frame),
        roomy,
        background !== undefined,
        cell,
        isSparse,
      );
      this.#grid = { viewport, settings, majors };
      pan = { x: 0, y: 0 };
    }
    // Whole device pixels keep the lines sharp.
    const slack = Math.round(SLACK * frame.resolution) / frame.resolution;
    const shift = { x: pan.x - slack, y: pan.y - slack };
    this.#layers.container.position.copyFrom(shift);
    this.ticks = ticksOf(viewport, this.#grid!.majors, shift);
    return true;
  }

  /** For a game, which has a ground of its own. Tells whether there was anything to take away. */
  clear(): boolean {
    if (!this.#grid) return false;
    this.#grid = this.#shown = undefined;
    this.#picture.visible = false;
    this.#layers.clear();
    this.ticks = [];
    return true;
  }

  #placePicture(viewport: ProjectedViewport, background: Background | undefined): void {
    this.#picture.visible = background !== undefined;
    if (!background) return;
    const { left, top, right, bottom } = background.rect;
    this.#picture.texture = this.#context.textures.of(background.image);
    this.#picture.position.copyFrom(viewport.toScreen({ x: left, y: top }));
    this.#picture.setSize((right - left) * viewport.zoom, (bottom - top) * viewport.zoom);
  }
}

function canShiftBy(pixels: number, { resolution }: CanvasFrame): boolean {
  return Math.abs(pixels) <= SLACK && Math.abs(pixels * resolution - Math.round(pixels * resolution)) < 1e-3;
}

/** The near and far edges of a floor that has them, and the top and the bottom of what shows of it. */
function floorOf({
  view,
  projection,
  rect,
}: ProjectedViewport): { edges: { z: number; y: number }[]; top: number; bottom: number } | undefined {
  if (!projection.depthRange) return undefined;
  const edges = projection.depthRange.map((z) => ({ z, y: view.toScreen({ ...ZERO, z }).y }));
  const heights = edges.map(({ y }) => clamp(y, -1, rect.bottom + 1));
  return { edges, top: Math.min(...heights), bottom: Math.max(...heights) };
}

/** Gives the major lines. A picture takes the floor's place. */
function drawGrid(
  pen: GraphicsPen,
  viewport: ProjectedViewport,
  overPicture: boolean,
  cell: number,
  isSparse: boolean,
): GridLine[] {
  const { projection, rect } = viewport;
  const floor = floorOf(viewport);
  if (floor && !overPicture)
    pen.polygon(cornersOf({ ...rect, top: floor.top, bottom: floor.bottom }), { fill: 'surface' });

  const lines = gridLines(viewport, cell);
  const minors = lines.filter(({ major }) => !major);
  const majors = lines.filter(({ major }) => major);
  const edges = floor?.edges.map(({ y }) => ({ from: { x: 0, y }, to: { x: rect.right, y } })) ?? [];
  if (!isSparse || cell > 0) pen.hairlines(minors, 'text', STRENGTH.minor);
  pen.hairlines(majors, 'text', STRENGTH.major);
  pen.hairlines(edges, 'text', STRENGTH.edge);
  // Where one coordinate is 0 lies the other's axis.
  const second = projection.ground === 'xy' ? 'y' : 'z';
  for (const line of lines.filter(({ value }) => value === 0))
    pen.hairlines([line], line.axis === 'x' ? second : 'x', STRENGTH.axis);
  return majors;
}

/** @param shift How far the lines lie from where they were drawn. */
function ticksOf(viewport: ProjectedViewport, majors: readonly GridLine[], shift: Vec2): Note[] {
  if (viewport.projection.name === 'isometric') return [];
  const floor = floorOf(viewport);
  const baseline = Math.min((floor?.bottom ?? Infinity) + 11, viewport.rect.bottom - 10);
  const tickOf = ({ axis, value, from }: GridLine): Note => ({
    text: String(value),
    at: axis === 'x' ? { x: from.x + shift.x + 4, y: baseline } : { x: 8, y: from.y + shift.y - 8 },
  });
  if (!floor) return majors.map(tickOf);
  const middle = (floor.top + floor.bottom) / 2;
  return [
    ...floor.edges.map(({ z, y }) => ({ text: `z ${z}`, at: { x: 8, y: y + (y < middle ? -10 : 11) } })),
    ...majors.filter(({ axis }) => axis === 'x').map(tickOf),
  ];
}
