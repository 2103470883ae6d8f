import { cornersOf, ZERO } from '../foundation/model/geometry.js';
import { clamp } from '../foundation/model/numbers.js';
import type { GraphicsPen } from './graphics-pen.js';
import { gridLines, type GridLine } from './model/grid.js';
import type { Note } from './model/labels.js';
import type { Viewport } from './model/viewport.js';

/** Draws the floor, the grid and the axes, and gives the numbers that go with them. A picture takes the floor's place. */
export function drawGround(pen: GraphicsPen, viewport: Viewport, overPicture: boolean, cell: number): Note[] {
  const { view, projection, rect } = viewport;
  const edges = (projection.depthRange ?? []).map((z) => ({ z, y: view.toScreen({ ...ZERO, z }).y }));
  const [top, bottom] = edges.map(({ y }) => clamp(y, -1, rect.bottom + 1)).sort((a, b) => a - b);
  if (top !== undefined && bottom !== undefined && !overPicture)
    pen.polygon(cornersOf({ ...rect, top, bottom }), { fill: 'surface' });

  const lines = gridLines(viewport, cell);
  pen.hairlines(
    lines.filter(({ major }) => !major),
    'text',
    0.035,
  );
  pen.hairlines(
    lines.filter(({ major }) => major),
    'text',
    0.085,
  );
  pen.hairlines(
    edges.map(({ y }) => ({ from: { x: 0, y }, to: { x: rect.right, y } })),
    'text',
    0.22,
  );
  // Where one coordinate is 0 lies the other's axis.
  for (const line of lines.filter(({ value }) => value === 0))
    pen.hairlines([line], line.axis !== 'x' ? 'x' : projection.ground === 'xy' ? 'y' : 'z', 0.45);

  const majors = projection.name === 'isometric' ? [] : lines.filter(({ major }) => major);
  if (bottom === undefined) return majors.map((line) => tickOf(line, rect.bottom - 10));
  const below = Math.min(bottom + 11, rect.bottom - 10);
  return [
    ...edges.map(({ z, y }) => ({ text: `z ${z}`, at: { x: 8, y: y + (y < (top! + bottom) / 2 ? -10 : 11) } })),
    ...majors.filter(({ axis }) => axis === 'x').map((line) => tickOf(line, below)),
  ];
}

function tickOf({ axis, value, from }: GridLine, baseline: number): Note {
  return { text: String(value), at: axis === 'x' ? { x: from.x + 4, y: baseline } : { x: 8, y: from.y - 8 } };
}
