import type { Container, Texture } from 'pixi.js';
import { cornersOf, rectAround, unit, ZERO, type Box, type Rect } from '../../../core/model/geometry.js';
import type { View } from '../../../core/model/view.js';
import type { Scene, SceneContext } from '../../../stage/stage.js';
import { DotLayer } from './dot-layer.js';
import { DotLooks } from './dot-looks.js';
import { colorOfSite, type CanvasFrame, type FramePen } from './frame-pen.js';
import { GraphicsPen } from './graphics-pen.js';
import { GroundLayer, type Background } from './ground-layer.js';
import { LabelLayer } from './label-layer.js';
import type { DragFeedback, Board } from '../model/board.js';
import type { Handle, Paint, Pen } from '../model/handle.js';
import { labelsOf, MAX_LABELS } from '../model/view/labels.js';
import { inkOf } from '../model/view/outlines.js';
import { DOT_RADIUS, inDepthOrder } from '../model/view/pick.js';
import type { ProjectedViewport } from '../model/view/projected-viewport.js';
import { areaOf, MAX_FIGURES, VisibleHandles } from '../model/view/visible-handles.js';
import { PaintStack } from './paint-stack.js';
import { SketchLayer } from './sketch-layer.js';
import { SvgPen } from './svg-pen.js';

/** What another element draws between the grid and the handles. Its `root` is in the world's x and y. */
export interface Underlay {
  /** What framing should show besides the handles. */
  readonly extent?: Box;
  createScene(context: SceneContext): { draw(frame: UnderlayFrame): void; destroy?(): void };
}

export interface UnderlayFrame extends CanvasFrame {
  /** One pixel is `1 / zoom` units. */
  readonly zoom: number;
  readonly view: View;
  /** The part of the world's x and y that is in view. */
  readonly visible: Rect;
}

export interface SceneSource {
  readonly board: Board;
  readonly gizmoLayer: SVGElement;
  readonly labelLayer: HTMLElement;
  underlay(): Underlay | undefined;
  background(): Background | undefined;
  imageAt(url: string): HTMLImageElement | undefined;
  hasScenery(): boolean;
  showsTexts(): boolean;
  /** The size of the grid that is snapped to, or 0. */
  cell(): number;
  /** The controls that lie over the view. */
  covered(): Rect[];
}

/** With more figures than this in view, not even their outlines are drawn. */
const MAX_SKETCHES = 5000;

/** The opacity of a figure that is drawn faint. */
const DIMMED = 0.5;

const NONE: readonly Handle[] = [];

/** Draws a board. Everything but the underlay is drawn in pixels, so lines and dots keep their size at any zoom. */
export class CanvasScene implements Scene<keyof CanvasFrame['theme']['colors']> {
  readonly #context: SceneContext;
  readonly #source: SceneSource;
  readonly #visible = new VisibleHandles();
  readonly #ground: GroundLayer;
  readonly #world: Container;
  readonly #sketches: SketchLayer;
  readonly #figures: PaintStack;
  readonly #dots: Record<'still' | 'moving' | 'selected', DotLayer>;
  readonly #labels: LabelLayer;
  #looks?: DotLooks;
  #hadFigures = false;
  #underlay?: { source: Underlay; scene: ReturnType<Underlay['createScene']> };

  constructor(context: SceneContext, source: SceneSource) {
    const { pixi, root } = (this.#context = context);
    this.#source = source;
    this.#ground = new GroundLayer(context);
    this.#world = root.addChild(new pixi.Container());
    this.#sketches = new SketchLayer(context);
    this.#figures = new PaintStack(context);
    this.#dots = {
      still: new DotLayer(context),
      moving: new DotLayer(context),
      selected: new DotLayer(context, { selected: true }),
    };
    this.#labels = new LabelLayer(source.labelLayer);
  }

  draw(frame: CanvasFrame): boolean {
    const { board } = this.#source;
    // First, since reading the layout after a label has moved would force it anew.
    const covered = this.#source.showsTexts() ? this.#source.covered() : undefined;
    board.resize({ width: frame.width, height: frame.height });
    const wasVisible = this.#context.root.visible;
    this.#context.root.visible = !board.lacksView;
    if (board.lacksView) {
      this.#clear();
      return true;
    }
    const { viewport, tree, hot, gizmos, selected } = board;
    const { view } = viewport;
    const visible = this.#visible;
    visible.update(tree, viewport);
    const hovered = hot && tree.at(hot.handle.path);

    const groundChanged = board.overGame
      ? this.#ground.clear()
      : this.#ground.draw(viewport, frame, this.#source.background(), this.#source.cell(), this.#source.hasScenery());
    const hadUnderlay = this.#underlay !== undefined;
    this.#drawUnderlay(viewport, frame);

    const marked = new Set([...(selected.size <= MAX_FIGURES ? selected : []), ...(hovered ? [hovered] : [])]);
    const sitesOfMinors = new Set(
      [...marked].filter((each) => each.minor && selected.has(each)).map(({ site }) => site),
    );
    const penFor = <AnyPen extends FramePen>(pen: AnyPen, handle: Handle): AnyPen =>
      Object.assign(pen, {
        selected: (handle.members ?? [handle]).every((each) => selected.has(each)) || sitesOfMinors.has(handle.site),
        hot: handle.site === hovered?.site ? hot?.name : undefined,
        hotAt: hot?.anchor,
        color: colorOfSite(handle.site, frame),
        opacity: handle.site.dimmed && !marked.has(handle) ? DIMMED : 1,
      });
    const pen = new GraphicsPen(this.#figures, view, frame, (url) => this.#textureOf(this.#source.imageAt(url)));
    const all = visible.figures(MAX_FIGURES);
    const isSketched = !all && visible.figureCount <= MAX_SKETCHES;
    // What has lately changed is not among the sketches.
    const inFull = all ?? [
      ...new Set([...marked, ...(isSketched ? visible.moving.filter(({ figure }) => figure) : [])]),
    ];
    const figures = inDepthOrder(inFull, view, viewport.projection.depthRange);
    for (const handle of figures) handle.figure?.drawGround?.(penFor(pen, handle));
    for (const handle of figures) handle.figure?.draw?.(penFor(pen, handle));

    const raised = new Set([...(selected.size === 1 ? selected : []), hovered, ...gizmos.map(({ handle }) => handle)]);
    if (!this.#looks?.suits(frame, visible.isCrowd))
      this.#looks = new DotLooks(this.#context, frame, visible.isCrowd, this.#looks);
    const looks = this.#looks;
    const area = areaOf(viewport);
    const moving = visible.moving.every((handle) => raised.has(handle)) ? NONE : visible.moving;
    const changes = [
      this.#dots.still.draw(visible.snapshot, looks, visible.offset),
      this.#dots.moving.draw({ handles: moving, view, area }, looks),
      this.#dots.selected.draw({ handles: selected.size > 1 ? selected : NONE, view, area }, looks),
      this.#sketches.draw(isSketched ? visible.snapshot : undefined, frame, visible.offset),
      !wasVisible,
      groundChanged,
      hadUnderlay || this.#underlay !== undefined,
      this.#hadFigures || figures.length > 0,
    ];
    this.#hadFigures = figures.length > 0;

    const pivot = gizmos[0]?.handle ?? hovered;
    const top = new SvgPen(this.#source.gizmoLayer, view, frame, pivot && view.toScreen(pivot.position));
    drawFeedback(top, board.feedback);
    for (const gizmo of gizmos) gizmo.draw(penFor(top, gizmo.handle));
    for (const handle of raised) if (handle && !handle.members) drawRaisedDot(penFor(top, handle), handle);
    top.finish();

    if (covered) {
      const few = visible.count > MAX_LABELS ? undefined : [...visible.still, ...visible.moving];
      const { labels, obstacles } = labelsOf({ viewport, few, selected, hovered, gizmos }, [
        ...top.notes,
        ...pen.notes,
      ]);
      this.#labels.draw(labels, this.#ground.ticks, [...covered, ...obstacles], frame);
    } else this.#labels.clear();
    return changes.includes(true);
  }

  destroy(): void {
    this.#underlay?.scene.destroy?.();
    this.#clear();
  }

  #clear(): void {
    this.#source.gizmoLayer.replaceChildren();
    this.#labels.clear();
  }

  #textureOf(image: HTMLImageElement | undefined): Texture | undefined {
    return image && this.#context.textures.of(image);
  }

  #drawUnderlay({ view, zoom, rect }: ProjectedViewport, frame: CanvasFrame): void {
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
    const visible = rectAround(cornersOf(rect).flatMap((corner) => view.onPlane(corner, ZERO, unit('z')) ?? []));
    this.#underlay.scene.draw({ ...frame, zoom, view, visible });
  }
}

function drawFeedback(pen: Pen, { guides = [], box }: DragFeedback): void {
  if (box) pen.polygon(cornersOf(box), { fill: 'accent', fillAlpha: 0.12, stroke: 'accent' });
  for (const guide of guides) {
    const [from, to] = pen.view.outlineOf(guide);
    if (!from || !to) continue;
    pen.line(from, to, { stroke: 'accent', dashed: true });
    pen.ellipse(to, DOT_RADIUS + 4, DOT_RADIUS + 4, { stroke: 'accent', width: 1.5 });
  }
}

/** The dot of a handle that is selected, pointed at or under a gizmo. */
function drawRaisedDot(pen: Pen, handle: Handle): void {
  if (handle.minor && pen.hot !== undefined) return;
  const at = pen.view.toScreen(handle.position);
  if (Number.isNaN(at.x)) return;
  const ink = inkOf(pen);
  const disc = (radius: number, paint: Paint): void => pen.ellipse(at, radius, radius, paint);
  if (pen.hot === 'dot') disc(DOT_RADIUS + 5, { fill: ink, fillAlpha: 0.28 });
  disc(DOT_RADIUS + 1.5, { fill: 'stage' });
  disc(DOT_RADIUS, { fill: ink });
  if (handle.axes.length === 0) disc(DOT_RADIUS - 1.5, { fill: 'stage' });
}
