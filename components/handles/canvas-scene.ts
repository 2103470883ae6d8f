import type { Container, Graphics } from 'pixi.js';
import { cornersOf, rectAround, unit, ZERO, type Box, type Rect } from '../foundation/model/geometry.js';
import type { View } from '../foundation/model/view.js';
import type { Scene, SceneContext } from '../stage/stage.js';
import { DotLayer, type Dot } from './dot-layer.js';
import { drawGround } from './draw-ground.js';
import { GraphicsPen, type CanvasFrame } from './graphics-pen.js';
import { LabelLayer } from './label-layer.js';
import type { Board } from './model/board.js';
import type { Handle, Paint } from './model/handle.js';
import { labelsOf, type Note } from './model/labels.js';
import { DOT_RADIUS, handlesIn, inDepthOrder } from './model/pick.js';
import type { Viewport } from './model/viewport.js';

/** What another element draws between the grid and the handles. Its `root` is in the world's x and y. */
export interface Underlay {
  /** What framing should show besides the handles. */
  readonly extent?: Box;
  /** One pixel is `1 / zoom` units. */
  createScene(context: SceneContext): { draw(frame: CanvasFrame & { readonly zoom: number }): void; destroy?(): void };
}

export interface SceneSource {
  readonly board: Board;
  readonly labelLayer: HTMLElement;
  underlay(): Underlay | undefined;
  showsTexts(): boolean;
  /** The controls that lie over the view. */
  covered(): Rect[];
}

/** With more figures than this in view, only the selected ones and the one under the pointer are drawn. */
const MAX_FIGURES = 300;

const MAX_FULL_DOTS = 1500;

/** Draws a board. Everything but the underlay is drawn in pixels, so lines and dots keep their size at any zoom. */
export class CanvasScene implements Scene<keyof CanvasFrame['theme']['colors']> {
  readonly #context: SceneContext;
  readonly #source: SceneSource;
  readonly #ground: Graphics;
  readonly #world: Container;
  readonly #figures: Graphics;
  readonly #dots: DotLayer;
  readonly #top: Graphics;
  readonly #labels: LabelLayer;
  #drawnGround?: { key: string; ticks: readonly Note[] };
  #underlay?: { source: Underlay; scene: ReturnType<Underlay['createScene']> };

  constructor(context: SceneContext, source: SceneSource) {
    const { pixi, root } = (this.#context = context);
    this.#source = source;
    this.#ground = root.addChild(new pixi.Graphics());
    this.#world = root.addChild(new pixi.Container());
    this.#figures = root.addChild(new pixi.Graphics());
    this.#dots = new DotLayer(context);
    root.addChild(this.#dots.container);
    this.#top = root.addChild(new pixi.Graphics());
    this.#labels = new LabelLayer(source.labelLayer);
  }

  draw(frame: CanvasFrame): void {
    const { board } = this.#source;
    const covered = this.#source.covered();
    board.resize({ width: frame.width, height: frame.height });
    const { viewport, tree, hot, gizmos } = board;
    const { view } = viewport;
    const selected = new Set(board.selected);
    const hovered = hot && tree.at(hot.handle.path);
    const visible = handlesIn(tree, view, rectAround(cornersOf(viewport.rect), 2 * DOT_RADIUS));
    const marked = visible.filter((handle) => selected.has(handle) || handle === hovered);

    const ticks = this.#drawGround(viewport, frame);
    this.#drawUnderlay(view, { ...frame, zoom: viewport.zoom });

    const selectedSites = new Set([...selected].map(({ site }) => site));
    const takeUp = (pen: GraphicsPen, handle: Handle): GraphicsPen =>
      Object.assign(pen, { selected: selectedSites.has(handle.site), hot: handle === hovered ? hot?.name : undefined });
    const pen = new GraphicsPen(this.#figures, view, frame);
    const withFigures = visible.filter((handle) => handle.figure);
    const figures = inDepthOrder(withFigures.length > MAX_FIGURES ? marked.slice(0, MAX_FIGURES) : withFigures, view);
    for (const handle of figures) handle.figure?.drawGround?.(takeUp(pen, handle));
    for (const handle of figures) handle.figure?.draw?.(takeUp(pen, handle));

    const isCrowd = visible.length > MAX_FULL_DOTS;
    this.#dots.draw(dotsOf(visible, view, isCrowd ? 3 : 1), frame, isCrowd);
    const top = new GraphicsPen(this.#top, view, frame);
    for (const gizmo of gizmos) gizmo.draw(takeUp(top, gizmo.handle));
    const raised = new Set([...marked.slice(0, MAX_FIGURES), ...gizmos.map(({ handle }) => handle)]);
    for (const handle of raised) drawRaisedDot(takeUp(top, handle), handle);

    if (!this.#source.showsTexts()) return this.#labels.clear();
    const { labels, obstacles } = labelsOf({ viewport, visible, selected, hovered, gizmos }, pen.notes);
    this.#labels.draw(labels, ticks, [...covered, ...obstacles], frame);
  }

  destroy(): void {
    this.#underlay?.scene.destroy?.();
    this.#labels.clear();
  }

  /** It stays as it is while a handle is dragged. */
  #drawGround(viewport: Viewport, frame: CanvasFrame): readonly Note[] {
    const { view, projection } = viewport;
    const key = JSON.stringify([view.matrix, projection, frame]);
    if (this.#drawnGround?.key !== key) {
      this.#drawnGround = { key, ticks: drawGround(new GraphicsPen(this.#ground, view, frame), viewport) };
    }
    return this.#drawnGround.ticks;
  }

  #drawUnderlay(view: View, frame: CanvasFrame & { zoom: number }): void {
    const source = this.#source.underlay();
    if (source !== this.#underlay?.source) {
      this.#underlay?.scene.destroy?.();
      for (const child of this.#world.removeChildren()) child.destroy({ children: true, context: true });
      const createRoot = (): Container => this.#world.addChild(new this.#context.pixi.Container());
      this.#underlay = source && { source, scene: source.createScene({ ...this.#context, root: createRoot() }) };
    }
    if (!this.#underlay) return;
    const [origin, x, y] = [view.toScreen(ZERO), view.stepAt(ZERO, unit('x')), view.stepAt(ZERO, unit('y'))];
    this.#world.setFromMatrix(new this.#context.pixi.Matrix(x.x, x.y, y.x, y.y, origin.x, origin.y));
    this.#underlay.scene.draw(frame);
  }
}

/** Of the dots in one cell of a few pixels, one is enough: the rest would lie under it. */
function dotsOf(handles: readonly Handle[], view: View, cell: number): Dot[] {
  const cells = new Map<number, Dot>();
  for (const { position, minor, axes } of handles) {
    const { x, y } = view.toScreen(position);
    if (!minor) cells.set(Math.round(x / cell) * 16384 + Math.round(y / cell), { x, y, hollow: axes.length === 0 });
  }
  return [...cells.values()];
}

/** The dot of a handle that is selected, pointed at or under a gizmo. */
function drawRaisedDot(pen: GraphicsPen, handle: Handle): void {
  if (handle.minor && pen.hot !== undefined) return;
  const at = pen.view.toScreen(handle.position);
  const ink = pen.selected ? 'selection' : 'handle';
  const disc = (radius: number, paint: Paint): void => pen.ellipse(at, radius, radius, paint);
  if (pen.hot === 'dot') disc(DOT_RADIUS + 5, { fill: ink, fillAlpha: 0.28 });
  disc(DOT_RADIUS + 1.5, { fill: 'stage' });
  disc(DOT_RADIUS, { fill: ink });
  if (handle.axes.length === 0) disc(DOT_RADIUS - 1.5, { fill: 'stage' });
}
