import { boxAround, distanceToPolygon, dot, plus } from '../../../core/model/geometry.js';
import type { JsonArray } from '../../../core/model/json.js';
import { say } from '../../../core/model/message.js';
import { clamp } from '../../../core/model/numbers.js';
import type { Vec2, Vec3 } from '../../../core/model/vector.js';
import type { View } from '../../../core/model/view.js';
import type { Figure, Grip, Handle, HandleKind, Pen, Site } from '../model/handle.js';
import { arrowhead, drawArea, drawLine, inkOf, toward } from '../model/view/outlines.js';

const TYPES = ['path', 'loop', 'polygon'] as const;

/** An edge of at least this many pixels shows which way it leads. */
const ARROW_FROM = 48;

/** A list of points: a `path` through them, a `loop` that returns to the first, or a `polygon` with an inside. */
export const lineKinds: readonly HandleKind[] = TYPES.map((type) => ({
  kind: 'handle',
  type,
  fields: [],
  connect: (site, members) => new Line(site, members, type).handle,
  misfit: () => say('The handle kind "{kind}" needs a list of points.', { kind: type }),
}));

class Line implements Figure {
  readonly handle: Handle;
  readonly #corners: readonly Vec3[];
  /** The corners, with the first one again where the line returns to it. */
  readonly #stops: readonly Vec3[];

  constructor(
    readonly site: Site,
    readonly members: readonly Handle[],
    readonly type: (typeof TYPES)[number],
  ) {
    const corners = (this.#corners = members.map(({ position }) => position));
    this.#stops = type === 'path' || corners.length < 3 ? corners : [...corners, corners[0]!];
    const [{ position, axes }] = members as [Handle];
    const { path, label } = site;
    const bounds = boxAround(corners);
    this.handle = { site, path, label, position, axes, bounds, members, figure: this, coordinates: [], move: () => [] };
  }

  get sketch(): readonly Vec3[] | undefined {
    return this.type === 'path' ? undefined : this.#corners;
  }

  grips(view: View, near?: Vec2): Grip[] {
    if (!near) return [];
    const { handle } = this;
    const inside = this.type === 'polygon' && {
      name: 'inside',
      handle,
      outline: view.outlineOf(this.#corners),
      backdrop: true,
    };
    return [this.#edgeNear(view, near), inside].filter((grip) => !!grip);
  }

  drawGround(pen: Pen): void {
    if (this.type === 'polygon') drawArea(pen, this.#corners);
    else for (const stretch of drawLine(pen, this.#stops)) drawArrows(pen, stretch);
  }

  draw(pen: Pen): void {
    if (pen.hot !== 'split' || !pen.hotAt) return;
    const { x, y } = pen.view.toScreen(pen.hotAt);
    pen.ellipse({ x, y }, 7, 7, { fill: inkOf(pen), stroke: 'stage' });
    pen.line({ x: x - 3.5, y }, { x: x + 3.5, y }, { stroke: 'stage', width: 1.5 });
    pen.line({ x, y: y - 3.5 }, { x, y: y + 3.5 }, { stroke: 'stage', width: 1.5 });
  }

  /** The nearest edge. It makes a new point if the list can take one, and otherwise stands for the whole line. */
  #edgeNear(view: View, near: Vec2): Grip | undefined {
    const { handle, site, members } = this;
    const edges = this.#stops.slice(1).map((to, index) => view.outlineOf([this.#stops[index]!, to]));
    const distances = edges.map((edge) => distanceToPolygon(near, edge));
    const index = distances.reduce((best, distance, at) => (distance < distances[best]! ? at : best), 0);
    const outline = edges[index];
    if (!outline) return undefined;

    const from = this.#stops[index]!;
    const along = plus(this.#stops[index + 1]!, from, -1);
    const met = view.onLine(near, from, along);
    const isFull = (site.value as JsonArray).length >= (site.node.number('maxItems') ?? Infinity);
    if (!met || isFull || site.node.get('prefixItems') || members[index]!.axes.length === 0)
      return { name: 'edge', handle, outline };
    const anchor = plus(from, along, clamp(dot(plus(met, from, -1), along) / dot(along, along), 0, 1));
    return { name: 'split', handle, outline, anchor, splitsAfter: members[index], cursor: 'copy' };
  }
}

function drawArrows(pen: Pen, stretch: readonly Vec2[]): void {
  stretch.slice(1).forEach((to, index) => {
    const from = stretch[index]!;
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    if (length < ARROW_FROM) return;
    pen.polygon(arrowhead(toward(from, to, length / 2 - 4), toward(from, to, length / 2 + 5), 4), { fill: inkOf(pen) });
  });
}
