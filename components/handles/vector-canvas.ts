import { html, nothing, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { EditorFormat } from '../document/document-element.js';
import { fileOf } from '../document/document-file.js';
import { editorStyles } from '../document/editor-element.styles.js';
import { blankOf } from '../document/model/defaults.js';
import type { DocumentChange } from '../document/model/editor-document.js';
import { toClient } from '../foundation/dom.js';
import type { GameView } from '../foundation/model/game-view.js';
import type { Rect } from '../foundation/model/geometry.js';
import { jsonEqual, type Issue } from '../foundation/model/json.js';
import {
  cameraProjection,
  projectionOf,
  type Plane,
  type Projection,
  type ProjectionName,
} from '../foundation/model/projections.js';
import type { Vec2, Vec3 } from '../foundation/model/vector.js';
import { Subscription } from '../foundation/subscription.js';
import { Stage } from '../stage/stage.js';
import { announcementOf } from './announcement.js';
import { backgroundOf, checkBackground } from './canvas-background.js';
import { canvasEmpty } from './canvas-empty.js';
import { GESTURES, type Activity, type CanvasHost } from './canvas-host.js';
import { CanvasKeys } from './canvas-keys.js';
import { CanvasPictures } from './canvas-pictures.js';
import { CanvasPointer } from './canvas-pointer.js';
import { CanvasScene, type Background, type Underlay } from './canvas-scene.js';
import { frameTool, itemTools, modeTools, zoomTools } from './canvas-tools.js';
import { colorNumber } from './css-color.js';
import { GameFollower } from './game-follower.js';
import { GameInput } from './game-input.js';
import type { HandleType } from './kinds/custom.js';
import { kindsWith } from './kinds/index.js';
import { Board } from './model/board.js';
import { FrameKeeper } from './model/frame-keeper.js';
import { gizmoLinkOf } from './model/gizmo-link.js';
import { HandleTree } from './model/handle-tree.js';
import { INKS } from './model/handle.js';
import { SpaceElement } from './space-element.js';
import { strings } from './strings.js';
import { vectorCanvasStyles } from './vector-canvas.styles.js';

export type { HandleType, Underlay };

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
  'frame, snap, select-several, duplicate, delete, hint, button, button-filled, button-primary, icon, ' +
  'segments, segment, segment-chosen, empty, error';

/**
 * Gives the vectors of a document handles to drag: those that the schema marks with `x-handle`, or with no schema all.
 *
 * @element gz-vector-canvas
 * @csspart base - The whole canvas.
 * @csspart view - The drawing, which takes the focus.
 * @csspart handle-label - The text beside a handle.
 * @csspart handle-label-selected - That of a selected handle.
 * @csspart tick - A number of the grid.
 * @csspart tools - The controls over the drawing.
 * @csspart planes - In 2.5D, the choice between XZ and XY.
 * @csspart segments - A few choices side by side.
 * @csspart segment - One of those choices.
 * @csspart segment-chosen - The one that is chosen.
 * @csspart zoom - The group of zoom buttons.
 * @csspart zoom-out - The button that zooms out.
 * @csspart zoom-reset - The button that shows the zoom, and resets it.
 * @csspart zoom-in - The button that zooms in.
 * @csspart frame - The button that brings the handles into view.
 * @csspart snap - The button that switches snapping.
 * @csspart select-several - The button that makes a press add to the selection.
 * @csspart duplicate - The button that duplicates the selected items.
 * @csspart delete - The button that deletes them.
 * @csspart icon - Every icon.
 * @csspart hint - The line about keys.
 * @csspart empty - What shows while there is no data, or no handle.
 * @cssstate dragging - A handle is being dragged.
 * @cssstate panning - The view is being dragged.
 * @cssstate selecting - A box is being drawn around handles.
 * @cssstate overlay - It lies over a game.
 * @cssstate empty - There is no handle.
 * @cssprop --gz-color-handle - A handle that is not selected.
 */
export class GzVectorCanvas extends SpaceElement {
  static override styles: CSSResultGroup = [editorStyles, vectorCanvasStyles];

  /** How the world lies on the screen. */
  @property() projection: ProjectionName = 'screen';
  /** A running game to lie over, from `gizmokit/adapters`. */
  @property({ attribute: false }) view?: GameView;
  /** Turns snapping on: to other handles, and to a grid of this size unless it is 0. */
  @property({ type: Number }) snap?: number;
  /** The URL of a level's picture. Its top left corner is the game's pixel (0, 0). */
  @property() background = '';
  /** A JSON Pointer to such a URL in the document, counted from its root. It goes before `background`. */
  @property({ attribute: 'background-path' }) backgroundPath = '';
  /** The game's pixels for each of that picture's. */
  @property({ type: Number, attribute: 'background-scale' }) backgroundScale = 1;
  /** @internal What an embedding element draws below the handles. Keep the object, and call `redraw` for changes. */
  @property({ attribute: false }) underlay?: Underlay;
  /** @internal For a small embedded canvas: no texts and no empty state, and the content stays in view by itself. */
  @property({ type: Boolean }) bare = false;

  #projectionName: ProjectionName = 'screen';
  #projection: Projection = projectionOf('screen');
  #tree?: HandleTree;
  #game?: GameView;
  #follower?: GameFollower;
  #background?: Background;
  #grid = 0;
  #announcement = '';
  #notice?: string;
  #focused = false;
  readonly #activities = new Set<Activity>();

  readonly #board: Board = new Board({
    tree: () => this.#currentTree(),
    selection: () => this.store.selection,
    drivers: () => (this.#projection.name === '2.5d' ? gizmoLinkOf(this.store).drivers.entries : []),
    plane: () => this.chosenPlane,
    extent: () => this.underlay?.extent,
    background: () => this.#background?.rect,
    changed: () => this.requestUpdate(),
  });

  readonly #host: CanvasHost = {
    board: this.#board,
    store: () => this.store,
    text: () => strings(this.language),
    grid: () => this.#grid,
    select: (handles) => {
      const paths = [...handles].map(({ path }) => path);
      this.#board.keepView();
      // A selection of another editor's stays.
      if (paths.length === 0 && this.#board.selected.size === 0) return;
      this.store.select(paths);
      this.#announce();
    },
    beginEdit: (label) => this.beginEdit(label),
    change: (session, work) => this.attempt('edit', undefined, () => session.update(work)),
    announce: (notice) => this.#announce(notice),
    isActive: (activity) => this.#activities.has(activity),
    setActivity: (activity, on) => {
      this.#activities[on ? 'add' : 'delete'](activity);
      for (const gesture of GESTURES) this.setState(gesture, this.#activities.has(gesture));
      this.requestUpdate();
    },
    leave: () => {
      (this.shadowRoot?.activeElement as HTMLElement | null)?.blur();
      this.#game?.focus();
    },
  };

  readonly #framing = new FrameKeeper(this.#board);
  readonly #pointer = new CanvasPointer(this.#host);
  readonly #keys = new CanvasKeys(this.#host);
  readonly #wheel = { handleEvent: (event: WheelEvent) => this.#pointer.wheel(this.#view!, event), passive: false };
  readonly #pictures = new CanvasPictures(this, () => {
    this.#board.frameIfUntouched();
    this.requestUpdate();
  });

  readonly #stage = new Stage(this, {
    container: () => this.#view,
    colors: INKS,
    createScene: (context) =>
      new CanvasScene(context, {
        board: this.#board,
        gizmoLayer: this.renderRoot.querySelector('.gizmos')!,
        labelLayer: this.renderRoot.querySelector('.labels')!,
        underlay: () => this.underlay,
        background: () => this.#background,
        imageAt: (url) => this.#pictures.imageAt(url),
        cell: () => (this.#activities.has('snapping') ? this.#grid : 0),
        showsTexts: () => !this.bare,
        covered: () => [...this.renderRoot.querySelectorAll<HTMLElement>('.tools, .hint')].map(offsetRect),
      }),
  });

  readonly #overlay = new Subscription(
    this,
    () => this.#game,
    (game) => this.#layOver(game),
  );

  constructor() {
    super();
    new Subscription(
      this,
      () => gizmoLinkOf(this.store),
      ({ drivers, canvases }) => canvases.join(this, drivers, () => this.requestUpdate()),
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
    if (this.#follower) this.#follower.stale = true;
    else this.#stage.requestDraw();
  }

  override get ready(): Promise<void> {
    return super.ready.then(async () => {
      this.#follower?.sync();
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
    this.#pointer.documentChanged(change);
  }

  protected override interrupt(): void {
    super.interrupt();
    this.#keys.finish('cancel');
    this.#pointer.interrupt();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (changed.has('view')) this.attempt('view', 'view', () => this.#readView());
    if (changed.has('snap')) this.attempt('snap', 'snap', () => this.#readSnap());
    if (changed.has('projection')) {
      const name = this.projection ?? 'screen';
      this.attempt('projection', 'projection', () => projectionOf(name) && (this.#projectionName = name));
    }
    const projection = projectionOf(this.#projectionName, this.givenSpace);
    this.#projection = this.#game?.dimensions === 3 ? cameraProjection(projection.flat) : projection;
    this.#readPictures(changed);
    this.#board.project(this.#projection);
    const follows = this.bare && !this.#activities.has('dragging');
    this.#framing.update([this.store, this.path, fileOf(this.store).state.name], follows);
    this.setState('empty', this.#board.tree.size === 0);
    this.#pictures.sweep();
  }

  protected override updated(): void {
    const offers = this.isConnected && !this.bare && this.#projection.name === '2.5d';
    gizmoLinkOf(this.store).canvases.set(this, offers ? { path: this.path, space: this.givenSpace ?? {} } : undefined);
    if (this.#view) this.#view.style.cursor = this.#cursor;
    this.redraw();
  }

  protected override render(): TemplateResult {
    const hasHandles = this.#board.tree.size > 0;
    return html`<div part="base" class="base ${this.bare ? 'bare' : ''}" tabindex="-1">
      ${this.renderError()}
      <div class="frame">
        ${hasHandles || this.bare || this.#game ? [this.#renderView(), this.#renderTools()] : this.#renderEmpty()}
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
    const follow = (event: PointerEvent): void => this.#pointer.follow(this.#view!, event);
    return html`<div
        part="view"
        class="view"
        role="application"
        tabindex="0"
        aria-label=${text.canvas}
        aria-describedby="keys"
        @pointerdown=${this.#onPress}
        @pointermove=${follow}
        @pointerup=${follow}
        @pointercancel=${follow}
        @pointerleave=${follow}
        @wheel=${this.#wheel}
        @keydown=${(event: KeyboardEvent) => this.#keys.down(event, this.#activities.has('dragging') || this.#activities.has('selecting'))}
        @keyup=${(event: KeyboardEvent) => this.#keys.up(event)}
        @focus=${this.#onFocusChange}
        @blur=${this.#onFocusChange}
      >
        <svg class="gizmos" aria-hidden="true"></svg>
        <div class="labels" aria-hidden="true"></div>
      </div>
      <p id="keys" hidden>${text.keys}</p>`;
  }

  #renderTools(): TemplateResult | typeof nothing {
    const host = this.#host;
    const { leader, overGame } = this.#board;
    if (overGame && !leader) return nothing;
    if (this.bare) return html`<div part="tools" class="tools">${itemTools(host)}${frameTool(host)}</div>`;
    const { entries: drivers } = gizmoLinkOf(this.store).drivers;
    const choosePlane = (plane: Plane): void => {
      this.plane = plane;
      for (const driver of drivers) driver.choosePlane(plane);
    };
    const text = strings(this.language);
    const focusedHint = this.#notice ?? (leader ? text.hintSelected : text.hintFocused);
    const idleHint = this.#notice ?? text.hintIdle;
    const hint = this.#activities.has('dragging') ? text.hintDragging : this.#focused ? focusedHint : idleHint;
    return html`<div part="tools" class="tools">
        ${this.#projection.name === '2.5d' ? this.renderPlanes(this.#board.planeOf(leader), choosePlane) : nothing}
        ${overGame ? nothing : [zoomTools(host, this.language), frameTool(host)]} ${modeTools(host)} ${itemTools(host)}
      </div>
      ${overGame && !this.#notice ? nothing : html`<p part="hint" class="hint" aria-hidden="true">${hint}</p>`}`;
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
    this.#preparePress();
    this.#pointer.press(this.#view!, event);
  };

  #preparePress(): void {
    this.#keys.finish();
    this.#measure();
  }

  readonly #onFocusChange = ({ type }: FocusEvent): void => {
    this.#focused = type === 'focus';
    this.#keys.finish();
    this.#host.setActivity('ready-to-pan', false);
  };

  readonly #originIssues = (): Issue[] => {
    const { issues, options } = this.#currentTree();
    return issues.map(({ path, message }) => ({ path: path.slice(options.path.length), message }));
  };

  #readView(): void {
    const view = this.view ?? undefined;
    if (view !== undefined && typeof view.read !== 'function')
      throw new TypeError('It must come from pixiView, phaserView, threeView or canvasView in gizmokit/adapters.');
    this.#game = view;
    this.#overlay.sync();
  }

  #readSnap(): void {
    const snap = this.snap ?? undefined;
    if (snap !== undefined && !(Number.isFinite(snap) && snap >= 0))
      throw new RangeError(`It must be a number of 0 or more, not ${this.getAttribute('snap') ?? snap}.`);
    this.#grid = snap ?? 0;
    this.#activities[snap === undefined ? 'delete' : 'add']('snapping');
  }

  #readPictures(changed: PropertyValues): void {
    if (changed.has('backgroundScale') || changed.has('backgroundPath'))
      this.attempt('background', undefined, () => checkBackground(this));
    const { store, background, backgroundPath } = this;
    if (!this.#activities.has('dragging'))
      this.#pictures.update(fileOf(store).state.url, [store.value, background, backgroundPath]);
    this.#background = backgroundOf(this, this.#pictures);
  }

  /** Returns the function that takes the canvas off the game again. */
  #layOver(game: GameView): () => void {
    this.setState('overlay', true);
    const follower = (this.#follower = new GameFollower(game, {
      board: this.#board,
      overlay: () => this.renderRoot?.querySelector<HTMLElement>('.base') ?? null,
      projection: () => this.#projection,
      draw: () => this.#stage.drawNow(),
      report: (fault) => (fault ? this.showError(fault, 'view', 'game') : this.clearError('game')),
    }));
    const input = new GameInput({
      canvas: this.#host,
      pointer: this.#pointer,
      view: () => this.#view,
      prepare: () => this.#preparePress(),
      cursor: () => this.#cursor,
    });
    return () => {
      follower.stop();
      input.stop();
      this.#follower = undefined;
      this.setState('overlay', false);
    };
  }

  #currentTree(): HandleTree {
    const { flat, ground, showsHeight, pixelsPerUnit } = this.#projection;
    const { sizeOf } = this.#pictures;
    const world = { flat, ground, showsHeight, pixelsPerUnit, sizeOf, game: this.#game?.dimensions };
    const { root: schema } = this.store.schemas;
    const path = this.data === undefined ? '' : this.path;
    const { translation } = this;
    const old = this.#tree?.options;
    if (
      !this.#tree ||
      old?.schema !== schema ||
      old.path !== path ||
      old.translation !== translation ||
      !jsonEqual(old.world, world)
    ) {
      this.#tree = new HandleTree({
        schema,
        path,
        world,
        translation,
        kinds: kindsWith(this.store.schemas.types),
        isColor,
      });
    }
    return this.#tree.update(this.data === undefined ? undefined : this.store.value);
  }

  #measure(): void {
    if (this.#follower) return this.#follower.sync();
    const view = this.#view;
    if (view?.clientWidth && view.clientHeight)
      this.#board.resize({ width: view.clientWidth, height: view.clientHeight });
  }

  #announce(notice?: string): void {
    this.#notice = notice;
    this.#announcement = notice ?? announcementOf(this.#board, strings(this.language));
    this.requestUpdate();
  }
}

const isColor = (color: string | number): boolean => colorNumber(color) !== undefined;

function offsetRect({ offsetLeft: left, offsetTop: top, offsetWidth, offsetHeight }: HTMLElement): Rect {
  return { left, top, right: left + offsetWidth, bottom: top + offsetHeight };
}
