import type * as Dagre from '@dagrejs/dagre';
import { ANY_STATE } from '../../../formats/animator-defaults.js';
import { rectAround, type Rect } from '../../../core/model/geometry.js';
import type { Vec2 } from '../../../core/model/vector.js';
import type { Arrow, Box, Graph } from './graph.js';
import { directRoute, type Route } from './routes.js';

/** Dagre takes seconds on a graph with more boxes and arrows than this, so such a graph is laid out in rows. */
const MAX_FOR_DAGRE = 300;
const CELL = { x: 280, y: 120 };

export type PlacedBox = Box & Vec2;
export type PlacedArrow = Arrow & Route;

export interface PlacedGraph {
  readonly boxes: readonly PlacedBox[];
  readonly arrows: readonly PlacedArrow[];
  readonly bounds: Rect;
}

/** The places of a graph in which no box has been dragged, in the order of its boxes and its arrows. */
interface Automatic {
  readonly centers: readonly Vec2[];
  readonly routes: readonly Route[];
}

/** Places a graph's boxes and arrows. Dragging one box moves no other, and runs no new layout. */
export class GraphLayout {
  readonly #dagre: typeof Dagre;
  #last?: { shape: string; automatic: Automatic };

  constructor(dagre: typeof Dagre) {
    this.#dagre = dagre;
  }

  place(graph: Graph): PlacedGraph {
    const { centers, routes } = this.#automatic(graph);
    const boxes = graph.boxes.map((box, index) => {
      const { x, y } = box.position ?? centers[index]!;
      return { ...box, x, y };
    });
    const byName = new Map(boxes.map((box) => [box.name, box]));
    const pairs = new Set(graph.arrows.map(({ from, to }) => JSON.stringify([from, to])));
    const arrows = graph.arrows.map((arrow, index) => {
      const [from, to] = [byName.get(arrow.from)!, byName.get(arrow.to)!];
      const laidOut = from.position || to.position ? undefined : routes[index];
      if (laidOut && from !== to) return { ...arrow, ...laidOut };
      return { ...arrow, ...directRoute(from, to, arrow, pairs.has(JSON.stringify([arrow.to, arrow.from]))) };
    });
    const corners = [...boxes, ...arrows.map((arrow) => ({ ...arrow, ...arrow.middle }))].flatMap(
      ({ x, y, width, height }) => [-0.5, 0.5].map((side) => ({ x: x + side * width, y: y + side * height })),
    );
    return { boxes, arrows, bounds: rectAround(corners) };
  }

  #automatic(graph: Graph): Automatic {
    const { boxes, arrows } = graph;
    const shape = JSON.stringify([
      graph.first,
      boxes.map(({ name, width }) => [name, width]),
      arrows.map(({ from, to, width, height }) => [from, to, width, height]),
    ]);
    if (shape !== this.#last?.shape) {
      const isSmall = boxes.length + arrows.length <= MAX_FOR_DAGRE;
      this.#last = { shape, automatic: isSmall && arrows.length > 0 ? this.#byDagre(graph) : inRows(graph) };
    }
    return this.#last.automatic;
  }

  #byDagre({ boxes, arrows, first }: Graph): Automatic {
    const graph = new this.#dagre.Graph().setGraph({ rankdir: 'LR', nodesep: 18, edgesep: 12, ranksep: 36 });
    // Dagre keeps its nodes in plain objects, where a state named "constructor" would not be safe.
    const ids = new Map(boxes.map(({ name }, index) => [name, `box${index}`]));
    for (const { name, width, height } of boxes) graph.setNode(ids.get(name)!, { width, height });
    // An arrow that only leads back to the start is laid out backwards. Otherwise its state would come before the start.
    const followers = new Set([ANY_STATE, ...arrows.filter(({ from }) => from === first).map(({ to }) => to)]);
    const isBackwards = ({ from, to }: Arrow): boolean => to === first && !followers.has(from);
    const edgeOf = (arrow: Arrow): Dagre.Edge => {
      const [from, to] = [ids.get(arrow.from)!, ids.get(arrow.to)!];
      return isBackwards(arrow) ? { v: to, w: from } : { v: from, w: to };
    };
    for (const arrow of arrows) {
      const { width, height, labels } = arrow;
      graph.setEdge(edgeOf(arrow), { width, height, labelpos: 'c', weight: labels.length > 0 ? 4 : 1 });
    }
    this.#dagre.layout(graph);
    return {
      centers: boxes.map(({ name }) => graph.node(ids.get(name)!) as Vec2),
      routes: arrows.map((arrow) => {
        const { points, x, y } = graph.edge(edgeOf(arrow)) as Partial<Vec2> & { points: Vec2[] };
        if (isBackwards(arrow)) points.reverse();
        if (x === undefined || y === undefined) return { points, middle: points[points.length >> 1]! };
        // A smooth line only bends towards a point. Two points make it run through the labels.
        const reach = (Math.sign(points.at(-1)!.x - points[0]!.x) * arrow.width) / 3;
        const through = (point: Vec2): Vec2[] =>
          point.x === x ? [x - reach, x + reach].map((x) => ({ x, y })) : [point];
        return { points: points.flatMap(through), middle: { x, y } };
      }),
    };
  }
}

function inRows({ boxes, arrows }: Graph): Automatic {
  const columns = Math.ceil(Math.sqrt(boxes.length));
  const scale = arrows.length > 0 ? 1 : 0.7;
  const centers = boxes.map((_, index) => ({
    x: (index % columns) * CELL.x * scale,
    y: Math.floor(index / columns) * CELL.y * scale,
  }));
  return { centers, routes: [] };
}
