import { overlaps, type Rect } from '../../../../core/model/geometry.js';
import { isArray } from '../../../../core/model/json.js';
import { from, say } from '../../../../core/model/message.js';
import type { Vec2 } from '../../../../core/model/vector.js';
import { boundsOf, chain, moved } from '../affine.js';
import { joinRects, stampBounds, strideFor, type Problems, type SceneryLayer, type Stamp } from '../scenery.js';
import { numberOf, objectsOf, textOf } from '../values.js';
import type { PlacedLayer } from './layers.js';
import type { MapContext } from './objects.js';
import { tileDataOf } from './tile-data.js';
import { fitTile, tilesetOf } from './tilesets.js';

interface Chunk {
  /** Its first and last columns and rows. */
  readonly cells: Rect;
  readonly gids: ArrayLike<number>;
}

export const NO_TILESET = 'The map uses a tile that none of its tilesets has.';

export function tileLayer({ value, offset, look }: PlacedLayer, context: MapContext, problems: Problems): SceneryLayer {
  const { grid, files } = context;
  /** Each counts from the foot of its cell. */
  const tiles = new Map<number, Stamp | undefined>();
  const chunks = (isArray(value.chunks) ? objectsOf(value.chunks) : [value]).flatMap((holder): Chunk[] => {
    const { value: data, fault } = tileDataOf(holder, textOf(value.compression), files);
    if (fault) problems.add(from(say('The layer "{name}"', { name: textOf(value.name) }), fault));
    if (!data) return [];
    for (const gid of data.used) if (!tiles.has(gid)) tiles.set(gid, stampOfTile(gid, context, problems));
    const [left, top] = [numberOf(holder.x), numberOf(holder.y)];
    const cells = { left, top, right: left + numberOf(holder.width) - 1, bottom: top + numberOf(holder.height) - 1 };
    return [{ cells, gids: data.gids }];
  });
  const ownCell = { left: 0, top: -grid.cell.height, right: grid.cell.width, bottom: 0 };
  const reach = joinRects([ownCell, ...[...tiles.values()].flatMap((tile) => (tile ? stampBounds(tile) : []))]);
  const inWorld = ({ cells }: Chunk): Rect => boundsOf(moved(offset), grid.boundsOf(cells, reach));
  return {
    look,
    bounds: joinRects(chunks.map(inWorld)),
    inputs: [value.data, value.chunks, value.width, offset.x, offset.y, grid, context.tilesets, files.revision],
    stampsIn(area, scale, visit) {
      const stride = strideFor(Math.min(grid.cell.width, grid.cell.height) * scale);
      const wanted = grid.cellsIn(boundsOf(moved({ x: -offset.x, y: -offset.y }), area), reach);
      for (const { x, y, gid } of cellsIn(chunks, wanted, stride).sort(grid.compare)) {
        const tile = tiles.get(gid);
        if (!tile) continue;
        const foot = grid.footOf(x, y);
        // A tile that stands for several grows from the top left of its cell.
        const top = foot.y + offset.y + (stride - 1) * grid.cell.height;
        visit({ ...tile, transform: chain([stride, 0, 0, stride, foot.x + offset.x, top], tile.transform) });
      }
    },
  };
}

function stampOfTile(gid: number, { grid, tilesets }: MapContext, problems: Problems): Stamp | undefined {
  const tileset = tilesetOf(tilesets, gid);
  const { art, fault } = tileset?.artOf(gid) ?? { fault: NO_TILESET };
  problems.add(fault);
  if (!tileset || !art) return undefined;
  const size = tileset.data.tilerendersize === 'grid' ? grid.cell : art.source;
  const inBox = fitTile(tileset, gid, art.source, size, grid.orientation === 'hexagonal');
  return { ...art, transform: chain(moved({ x: 0, y: -size.height }), inBox) };
}

/** The cells that are not empty, of those whose column and row are multiples of `stride`. */
function cellsIn(chunks: readonly Chunk[], wanted: Rect, stride: number): (Vec2 & { gid: number })[] {
  const found = [];
  const [left, top] = [wanted.left - stride + 1, wanted.top - stride + 1];
  const first = (from: number): number => Math.ceil(from / stride) * stride;
  for (const { cells, gids } of chunks) {
    if (!overlaps(cells, { ...wanted, left, top })) continue;
    const width = cells.right - cells.left + 1;
    for (let y = first(Math.max(top, cells.top)); y <= Math.min(wanted.bottom, cells.bottom); y += stride) {
      for (let x = first(Math.max(left, cells.left)); x <= Math.min(wanted.right, cells.right); x += stride) {
        const gid = gids[(y - cells.top) * width + x - cells.left];
        if (gid) found.push({ x, y, gid });
      }
    }
  }
  return found;
}
