import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { EditorFormat } from '../document/document-element.js';
import { fileOf } from '../document/document-file.js';
import { editorStyles } from '../document/editor-element.styles.js';
import { blankOf } from '../document/model/defaults.js';
import type { DocumentChange } from '../document/model/editor-document.js';
import { toClient } from '../foundation/dom.js';
import type { Rect } from '../foundation/model/geometry.js';
import { jsonEqual, type Issue } from '../foundation/model/json.js';
import { projectionOf, type Plane, type Projection, type ProjectionName } from '../foundation/model/projections.js';
import { AXES, type Vec2, type Vec3 } from '../foundation/model/vector.js';
import { Subscription } from '../foundation/subscription.js';
import { Stage } from '../stage/stage.js';
import { canvasEmpty } from './canvas-empty.js';
import type { Activity, CanvasHost } from './canvas-host.js';
import { CanvasKeys } from './canvas-keys.js';
import { CanvasPointer } from './canvas-pointer.js';
import { CanvasScene, type Underlay } from './canvas-scene.js';
import { zoomTools } from './canvas-tools.js';
import { builtInKinds } from './kinds/index.js';
import { Board } from './model/board.js';
import { FrameKeeper } from './model/frame-keeper.js';
import { gizmoLinkOf } from './model/gizmo-link.js';
import { HandleTree } from './model/handle-tree.js';
import { INKS } from './model/handle.js';
import { SpaceElement } from './space-element.js';
import { strings } from './strings.js';
import { vectorCanvasStyles } from './vector-canvas.styles.js';

export type { Underlay };

/** One handle of a `<gz-vector-canvas>`. */
export interface HandleInfo {
  /** A JSON Pointer to its value, from the root of the document. */
  readonly path: string;
  readonly label: string;
  /** In the world, with any origin added. */
  readonly position: Vec3;
}

/** The canvas's parts, for a composite's `exportparts`. */
export const canvasParts =
  'base: canvas, view, handle-label, handle-label-selected, tick, tools, planes, zoom, zoom-in, zoom-out, zoom-reset, ' +
  'frame, hint, button, icon, segments, segment, segment-chosen, empty, error';

/**
 * Gives the vectors of a document handles to drag: those that the schema marks with `x-handle`, or with no schema all.
 *
 * @element gz-vector-canvas
 * @csspart base - The whole canvas.
 * @csspart view - The drawing, which takes the focus.
 * @csspart handle-label - The text beside a handle. That of a selected one is also `handle-label-selected`.
 * @csspart tick - A number of the grid.
 * @csspart tools - The controls over the drawing: `planes`, `zoom` with `zoom-out`, `zoom-reset` and `zoom-in`, and `frame`.
 * @csspart hint - The line about keys.
 * @csspart empty - What shows while there is no data, or no handle.
 * @csspart error - The message about bad input.
 * @cssstate dragging - A handle is being dragged.
 * @cssstate panning - The view is being dragged.
 * @cssstate empty - There is no handle.
 * @cssprop --gz-color-handle - A handle that is not selected.
 * @cssprop --gz-color-selection - One that is.
 * @cssprop --gz-color-stage - The background.
 */
export class GzVectorCanvas extends SpaceElement {
  static override styles: CSSResultGroup = [editorStyles, vectorCanvasStyles];

  /** How the world lies on the screen. */
  @property() projection: ProjectionName = 'screen';
  /** @internal What an embedding element draws below the handles. Keep the object, and call `redraw` for changes. */
  @property({ attribute: false }) underlay?: Underlay;
  /** @internal For a small embedded canvas: no texts and no empty state, and the content stays in view by itself. */
  @property({ type: Boolean }) bare = false;

  #projection: Projection = projectionOf('screen');
  #tree?: HandleTree;
  #announcement = '';
  #focused = false;
  readonly #activities = new Set<Activity>();

  readonly #board: Board = new Board({
    tree: () => this.#currentTree(),
    selection: () => this.store.selection,
    drivers: () => (this.#projection.name === '2.5d' ? gizmoLinkOf(this.store).drivers.entries : []),
    plane: () => this.chosenPlane,
    extent: () => this.underlay?.extent,
    changed: () => this.requestUpdate(),
  });

  readonly #host: CanvasHost = {
    board: this.#board,
    select: (handle) => {
      this.#board.keepView();
      if (handle || this.#board.selected.length > 0) this.store.select(handle ? [handle.path] : []);
      this.#announce();
    },
    beginMove: () => this.beginEdit(strings(this.language).move),
    announce: () => this.#announce(),
    setActivity: (activity, on) => {
      this.#activities[on ? 'add' : 'delete'](activity);
      if (activity !== 'ready-to-pan') this.setState(activity, on);
      this.requestUpdate();
    },
  };

  readonly #framing = new FrameKeeper(this.#board);
  readonly #pointer = new CanvasPointer(this.#host);
  readonly #keys = new CanvasKeys(this.#host);
  readonly #wheel = { handleEvent: (event: WheelEvent) => this.#pointer.wheel(event), passive: false };

  readonly #stage = new Stage(this, {
    container: () => this.#view,
    colors: INKS,
    createScene: (context) =>
      new CanvasScene(context, {
        board: this.#board,
        labelLayer: this.renderRoot.querySelector('.labels')!,
        underlay: () => this.underlay,
        showsTexts: () => !this.bare,
        covered: () => [...this.renderRoot.querySelectorAll<HTMLElement>('.tools, .hint')].map(offsetRect),
      }),
  });

  constructor() {
    super();
    new Subscription(
      this,
      () => gizmoLinkOf(this.store),
      ({ drivers, canvases }) => {
        const stop = drivers.listeners.add(() => this.requestUpdate());
        return () => {
          stop();
          canvases.set(this, undefined);
        };
      },
    );
  }

  /** Every handle, in the order of the document. */
  get handles(): readonly HandleInfo[] {
    return this.#board.tree.handles.map(({ path, label, position }) => ({ path, label, position: { ...position } }));
  }

  /** Where a point of the world is drawn, in client coordinates. */
  toClient(point: Vec2 | Vec3): Vec2 {
    const { x, y } = point;
    const world = 'z' in point ? point : this.#projection.flat === 'xz' ? { x, y: 0, z: y } : { x, y, z: 0 };
    this.#measure();
    return toClient(this.#view ?? this, this.#board.viewport.view.toScreen(world));
  }

  /** @internal Draws again in the next frame, as when the underlay has changed. */
  redraw(): void {
    this.#stage.requestDraw();
  }

  override get ready(): Promise<void> {
    return super.ready.then(async () => {
      this.#stage.drawNow();
      await this.updateComplete;
    });
  }

  protected override get format(): EditorFormat {
    return { check: this.#originIssues };
  }

  protected override documentChanged(change: DocumentChange): void {
    super.documentChanged(change);
    this.#framing.documentChanged(change);
  }

  protected override interrupt(): void {
    super.interrupt();
    this.#keys.finish('cancel');
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const project = (name: ProjectionName): unknown => (this.#projection = projectionOf(name, this.givenSpace));
    if (changed.has('projection')) this.attempt('projection', 'projection', () => project(this.projection ?? 'screen'));
    else project(this.#projection.name);
    this.#board.project(this.#projection);
    const follows = this.bare && !this.#activities.has('dragging');
    this.#framing.update([this.store, this.path, fileOf(this.store).state.name], follows);
    this.setState('empty', this.#board.tree.size === 0);
  }

  protected override updated(): void {
    const offers = this.isConnected && !this.bare && this.#projection.name === '2.5d';
    gizmoLinkOf(this.store).canvases.set(this, offers ? { path: this.path, space: this.givenSpace ?? {} } : undefined);
    if (this.#view) this.#view.style.cursor = this.#cursor;
    this.#stage.requestDraw();
  }

  protected override render(): TemplateResult {
    const hasHandles = this.#board.tree.size > 0;
    return html`<div part="base" class="base ${this.bare ? 'bare' : ''}" tabindex="-1">
      ${this.renderError()}
      <div class="frame">
        ${hasHandles || this.bare ? [this.#renderView(), this.#renderTools()] : this.#renderEmpty()}
      </div>
      <div class="unseen" role="status">${this.#announcement}</div>
    </div>`;
  }

  get #view(): HTMLElement | null {
    return this.renderRoot?.querySelector<HTMLElement>('.view') ?? null;
  }

  get #cursor(): string {
    const { hot } = this.#board;
    if (this.#activities.has('panning')) return 'grabbing';
    if (this.#activities.has('ready-to-pan')) return 'grab';
    return !hot ? '' : hot.handle.axes.length === 0 ? 'pointer' : (hot.cursor ?? 'move');
  }

  #renderView(): TemplateResult {
    const text = strings(this.language);
    const hover = (event: PointerEvent): void => this.#pointer.hover(event);
    return html`<div
        part="view"
        class="view"
        role="application"
        tabindex="0"
        aria-label=${text.canvas}
        aria-describedby="keys"
        @pointerdown=${this.#onPress}
        @pointermove=${hover}
        @pointerleave=${hover}
        @wheel=${this.#wheel}
        @keydown=${(event: KeyboardEvent) => this.#keys.down(event, this.#activities.has('dragging'))}
        @keyup=${(event: KeyboardEvent) => this.#keys.up(event)}
        @focus=${this.#onFocusChange}
        @blur=${this.#onFocusChange}
      >
        <div class="labels" aria-hidden="true"></div>
      </div>
      <p id="keys" hidden>${text.keys}</p>`;
  }

  #renderTools(): TemplateResult {
    const board = this.#board;
    const text = strings(this.language);
    const [selected] = board.selected;
    const { entries: drivers } = gizmoLinkOf(this.store).drivers;
    const choosePlane = (plane: Plane): void => {
      this.plane = plane;
      for (const driver of drivers) driver.choosePlane(plane);
    };
    const focusedHint = selected ? text.hintSelected : text.hintFocused;
    const hint = this.#activities.has('dragging') ? text.hintDragging : this.#focused ? focusedHint : text.hintIdle;
    return html`<div part="tools" class="tools">
        ${this.#projection.name === '2.5d' && !this.bare ? this.renderPlanes(board.planeOf(selected), choosePlane) : nothing}
        ${zoomTools(board, this.language, this.bare)}
      </div>
      ${this.bare ? nothing : html`<p part="hint" class="hint" aria-hidden="true">${hint}</p>`}`;
  }

  #renderEmpty(): TemplateResult {
    const { language, loading, store, path } = this;
    const point = this.#projection.showsHeight ? { x: 0, y: 0, z: 0 } : { x: 0, y: 0 };
    const blank = this.hasValidPath ? blankOf(store.schemas.at(store.value, path)) : null;
    const actions = { start: () => this.start(blank ?? { point }), open: () => void this.open() };
    return canvasEmpty({
      language,
      loading,
      hasData: this.data !== undefined,
      hasSchema: store.schemas.covers(path),
      ...actions,
    });
  }

  readonly #onPress = (event: PointerEvent): void => {
    this.#keys.finish();
    this.#measure();
    this.#pointer.press(event, this.#activities.has('ready-to-pan'));
  };

  readonly #onFocusChange = ({ type }: FocusEvent): void => {
    this.#focused = type === 'focus';
    this.#keys.finish();
    this.#host.setActivity('ready-to-pan', false);
  };

  readonly #originIssues = (): Issue[] => {
    const { issues, options } = this.#currentTree();
    return issues.map(({ path, message }) => ({ path: path.slice(options.path.length), message }));
  };

  #currentTree(): HandleTree {
    const { flat, showsHeight, pixelsPerUnit } = this.#projection;
    const world = { flat, showsHeight, pixelsPerUnit };
    const { root: schema } = this.store.schemas;
    const path = this.data === undefined ? '' : this.path;
    const old = this.#tree?.options;
    if (!this.#tree || old?.schema !== schema || old.path !== path || !jsonEqual(old.world, world)) {
      this.#tree = new HandleTree({ schema, path, world, kinds: builtInKinds });
    }
    return this.#tree.update(this.data === undefined ? undefined : this.store.value);
  }

  #measure(): void {
    const view = this.#view;
    if (view?.clientWidth && view.clientHeight)
      this.#board.resize({ width: view.clientWidth, height: view.clientHeight });
  }

  #announce(): void {
    const text = strings(this.language);
    const [handle] = this.#board.selected;
    const numbers = handle?.coordinates.map((value, index) => `${AXES[index]} ${value}`) ?? [];
    const value = [...numbers, ...(handle?.axes.length ? [] : [text.readOnly])].join(', ');
    this.#announcement = handle ? text.announce(handle.label || text.point, value) : text.deselected;
    this.requestUpdate();
  }
}

function offsetRect({ offsetLeft: left, offsetTop: top, offsetWidth, offsetHeight }: HTMLElement): Rect {
  return { left, top, right: left + offsetWidth, bottom: top + offsetHeight };
}
