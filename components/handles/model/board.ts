import { boxAround, encloses, ZERO, type Box } from '../../foundation/model/geometry.js';
import type { Plane } from '../../foundation/model/projections.js';
import type { Axis, Size, Vec2 } from '../../foundation/model/vector.js';
import { dragAxes, Gizmo } from './gizmo.js';
import type { HandleTree } from './handle-tree.js';
import type { Grip, Handle } from './handle.js';
import { handlesIn, pick } from './pick.js';
import { Viewport } from './viewport.js';

/** An editor elsewhere that decides about the gizmo of one handle. */
export interface GizmoDriver {
  readonly path: string;
  readonly gizmo: boolean;
  readonly plane: Plane;
}

/** What a board shows. It is asked afresh each time. */
export interface BoardSource {
  tree(): HandleTree;
  selection(): readonly string[];
  drivers(): readonly GizmoDriver[];
  /** The 2.5D plane while there is no driver. */
  plane(): Plane;
  /** More to keep in the frame. */
  extent(): Box | undefined;
  /** The picture is out of date. */
  changed(): void;
}

/** A large selection shows this many gizmos. */
const MAX_GIZMOS = 16;

/** The state of a canvas: where it looks, and what is selected and pointed at there. */
export class Board {
  readonly #source: BoardSource;
  #viewport = new Viewport();
  #hot?: Grip;
  #framePending = true;
  /** Until the user has done something, a new size or schema frames the content again. */
  #untouched = true;

  constructor(source: BoardSource) {
    this.#source = source;
  }

  get tree(): HandleTree {
    return this.#source.tree();
  }

  get viewport(): Viewport {
    if (this.#framePending && this.#viewport.size.width > 0) {
      const { zoom } = this.#viewport;
      this.#framePending = false;
      this.#viewport = this.#framingAll(this.#viewport.with({ zoom: 1, center: { x: 0, y: 0 } }));
      if (this.#viewport.zoom !== zoom) this.#source.changed();
    }
    return this.#viewport;
  }

  set viewport(viewport: Viewport) {
    this.#viewport = viewport;
    this.#framePending = false;
    this.keepView();
    this.#source.changed();
  }

  get untouched(): boolean {
    return this.#untouched;
  }

  /** The grip that the pointer is over, or holds. */
  get hot(): Grip | undefined {
    return this.#hot;
  }

  set hot(grip: Grip | undefined) {
    const same = grip?.name === this.#hot?.name && grip?.handle.path === this.#hot?.handle.path;
    this.#hot = grip;
    if (!same) this.#source.changed();
  }

  get selected(): Handle[] {
    const { tree } = this;
    return this.#source.selection().flatMap((path) => tree.at(path) ?? []);
  }

  get gizmos(): Gizmo[] {
    const { tree, viewport } = this;
    const drivers = this.#source.drivers();
    const handles = new Set(this.selected.slice(0, MAX_GIZMOS));
    for (const { path, gizmo } of drivers.toSorted((a, b) => Number(a.gizmo) - Number(b.gizmo))) {
      const handle = tree.at(path);
      if (handle) handles[gizmo ? 'add' : 'delete'](handle);
    }
    return [...handles]
      .filter((handle) => !handle.minor)
      .map((handle) => new Gizmo(handle, this.axesOf(handle), viewport.view, viewport.projection));
  }

  planeOf(handle: Handle | undefined): Plane {
    const { name, ground } = this.#viewport.projection;
    if (name !== '2.5d') return ground;
    const drivers = this.#source.drivers().filter(({ path }) => this.tree.at(path));
    // The rest follow the first driver, or the switch would show one plane and a drag take another.
    return (drivers.find(({ path }) => path === handle?.path) ?? drivers[0])?.plane ?? this.#source.plane();
  }

  /** The axes of a plain drag. */
  axesOf(handle: Handle): Axis[] {
    return dragAxes(handle, this.planeOf(handle), this.#viewport.projection);
  }

  gripAt(point: Vec2, reach: number): Grip | undefined {
    return pick(this.tree, point, { view: this.viewport.view, gizmos: this.gizmos, selected: this.selected, reach });
  }

  resize(size: Size): void {
    if (size.width === this.#viewport.size.width && size.height === this.#viewport.size.height) return;
    this.#viewport = this.#viewport.with({ size });
    this.frameIfUntouched();
  }

  project(projection: Viewport['projection']): void {
    if (projection.name !== this.#viewport.projection.name) this.startOver();
    this.#viewport = this.#viewport.with({ projection });
  }

  /** For other content: frames it, as when the canvas opened. */
  startOver(): void {
    this.#framePending = this.#untouched = true;
  }

  frameIfUntouched(): void {
    this.#framePending ||= this.#untouched;
  }

  /** From now on, only the user moves the view. */
  keepView(): void {
    this.#untouched = false;
  }

  /** Frames the selection, or with none everything. */
  frame(handles: readonly Handle[] = this.selected): void {
    const { viewport } = this;
    const boxes = handles.map((handle) => handle.bounds);
    this.viewport = boxes.length > 0 ? viewport.framing(boxes, this.#zoomLimit(handles)) : this.#framingAll(viewport);
  }

  /** Whether any handle is in view, or with `every` all of them, whole. */
  shows(amount: 'some' | 'every'): boolean {
    const { view, rect } = this.#viewport;
    if (amount === 'some') return handlesIn(this.tree, view, rect).length > 0;
    return this.tree.handles.every((handle) => encloses(rect, view.rectOf(handle.bounds)));
  }

  #framingAll(viewport: Viewport): Viewport {
    const { handles } = this.tree;
    const extent = this.#source.extent();
    const boxes = [...handles.map((handle) => handle.bounds), ...(extent ? [extent] : [])];
    const tight = viewport.framing(boxes, this.#zoomLimit(handles, 1));
    // Points that merely lie close together, far from (0, 0), need room around them to be dragged to.
    const roomy = Math.max(1, viewport.framing([...boxes, boxAround([ZERO])]).zoom, tight.zoom / 10);
    const framed = viewport.framing(boxes, Math.min(tight.zoom, Math.floor(roomy)));
    const [first] = handles;
    if (!first || !viewport.projection.depthRange) return framed;
    // Both edges of the floor too, if they fit.
    const floor = boxAround(viewport.projection.depthRange.map((z) => ({ x: first.position.x, y: 0, z })));
    const withFloor = viewport.framing([...boxes, floor], framed.zoom);
    return withFloor.zoom >= framed.zoom ? withFloor : framed;
  }

  /** Bodies are sized in the game's pixels, and one alone should not fill the canvas. */
  #zoomLimit(handles: readonly Handle[], limit = Math.max(1, this.#viewport.zoom)): number | undefined {
    const hasBodies =
      this.#viewport.projection.showsHeight && handles.some(({ bounds }) => bounds.min.x < bounds.max.x);
    return hasBodies ? limit : undefined;
  }
}
