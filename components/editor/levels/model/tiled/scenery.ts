import type { Rect } from '../../../../core/model/geometry.js';
import type { JsonObject } from '../../../../core/model/json.js';
import { from, say, type Wording } from '../../../../core/model/message.js';
import type { Vec2 } from '../../../../core/model/vector.js';
import { apply, chain, moved, turned } from '../affine.js';
import { pathFrom } from '../level-files.js';
import { fillOf, joinRects, layerOfStamps, Problems, type Scenery, type SceneryLayer, type Stamp } from '../scenery.js';
import { numberOf, objectsOf, SnapshotCache, textOf } from '../values.js';
import { channelsOf, colorOf } from './colors.js';
import { layersOf, type PlacedLayer } from './layers.js';
import { ORIENTATIONS } from './map-grid.js';
import { alignmentOf, resolveObject, templateOf, type MapContext } from './objects.js';
import { NO_TILESET, tileLayer } from './tile-layer.js';
import { fitTile } from './tilesets.js';

type LayerReader = (layer: PlacedLayer, context: MapContext, problems: Problems) => SceneryLayer;

const READERS = new Map<unknown, LayerReader>([
  ['tilelayer', tileLayer],
  ['imagelayer', imageLayer],
  ['objectgroup', tileObjects],
]);

/** More copies of a repeated picture than this in one area are too small to see. */
const MAX_REPEATS = 100_000;

interface TileObject {
  /** Its y in the world, by which Tiled orders it. */
  readonly depth: number;
  readonly stamp?: Stamp;
  readonly fault?: Wording;
}

const readObjects = new SnapshotCache<TileObject>();
const readLayers = new SnapshotCache<{ layer: SceneryLayer; problems: Wording[] }>();

export function tiledScenery(map: JsonObject, context: MapContext): Scenery {
  const { grid, files, tilesets } = context;
  if (!ORIENTATIONS.includes(grid.orientation)) {
    const problem = say('The orientation "{name}" is not one of {names}.', {
      name: grid.orientation,
      names: ORIENTATIONS.join(', '),
    });
    return { layers: [], extent: undefined, problems: [problem] };
  }
  const problems = new Problems();
  problems.add(...tilesets.map(({ fault }) => fault));
  const layers = layersOf(map).flatMap((placed) => {
    const read = READERS.get(placed.value.type);
    if (!read && placed.value.type !== 'group') {
      const layer = say('The layer "{name}"', { name: textOf(placed.value.name) });
      problems.add(from(layer, 'Its type is not one that Tiled has.'));
    }
    if (!read || !placed.visible) return [];
    const inputs = [context, files.revision, JSON.stringify([placed.offset, placed.look])];
    const known = readLayers.get(placed.value, inputs, () => {
      const own = new Problems();
      return { layer: read(placed, context, own), problems: own.all };
    });
    problems.add(...known.problems);
    return known.layer;
  });
  const cells = { left: 0, top: 0, right: numberOf(map.width) - 1, bottom: numberOf(map.height) - 1 };
  const filled = layers.flatMap(({ bounds, stamps }) => (!stamps && isFinite(bounds.left + bounds.top) ? bounds : []));
  const extent =
    map.infinite === true && filled.length > 0
      ? joinRects(filled)
      : grid.boundsOf(cells, { left: 0, top: -grid.cell.height, right: grid.cell.width, bottom: 0 });
  return { layers: [backdropOf(map, extent), ...layers], extent, problems: problems.all };
}

function backdropOf(map: JsonObject, extent: Rect): SceneryLayer {
  const color = colorOf(map.backgroundcolor);
  return layerOfStamps(color ? [fillOf(`rgb(${channelsOf(color.rgb).join(' ')} / ${color.alpha})`, extent)] : []);
}

function imageLayer({ value, offset, look }: PlacedLayer, { files }: MapContext, problems: Problems): SceneryLayer {
  const image = textOf(value.image);
  const { value: paint, fault } = image ? files.picture(pathFrom('', image)) : { value: undefined, fault: undefined };
  problems.add(fault);
  if (!paint) return layerOfStamps([]);
  const { width, height } = paint;
  const art = { paint, source: { x: 0, y: 0, width, height }, colorKey: colorOf(value.transparentcolor)?.rgb };
  // Before Tiled 0.15, an image layer had its offset in x and y.
  const [x, y] = [offset.x + numberOf(value.x), offset.y + numberOf(value.y)];
  const [left, right] = value.repeatx ? [-Infinity, Infinity] : [x, x + width];
  const [top, bottom] = value.repeaty ? [-Infinity, Infinity] : [y, y + height];
  return {
    look,
    bounds: { left, top, right, bottom },
    stampsIn(area, _, visit) {
      const fromX = x + Math.floor((Math.max(left, area.left) - x) / width) * width;
      const fromY = y + Math.floor((Math.max(top, area.top) - y) / height) * height;
      const [toX, toY] = [Math.min(right, area.right), Math.min(bottom, area.bottom)];
      if (((toX - fromX) / width + 1) * ((toY - fromY) / height + 1) > MAX_REPEATS) return;
      for (let atY = fromY; atY < toY; atY += height)
        for (let atX = fromX; atX < toX; atX += width) visit({ ...art, transform: moved({ x: atX, y: atY }) });
    },
  };
}

function tileObjects({ value, offset, look }: PlacedLayer, context: MapContext, problems: Problems): SceneryLayer {
  const inputs = [context, context.files.revision, offset.x, offset.y];
  const objects = objectsOf(value.objects)
    .filter(({ gid, template }) => gid ?? template)
    .map((object) => readObjects.get(object, inputs, () => tileObject(object, offset, context)));
  for (const { fault } of objects) problems.add(fault);
  if (value.draworder !== 'index') objects.sort((a, b) => a.depth - b.depth);
  return layerOfStamps(
    objects.flatMap(({ stamp }) => stamp ?? []),
    look,
  );
}

function tileObject(object: JsonObject, offset: Vec2, context: MapContext): TileObject {
  const { grid } = context;
  const { gid, tileset, size, rotation, opacity, visible } = resolveObject(object, context);
  const position = apply(grid.objectFrame, { x: numberOf(object.x), y: numberOf(object.y) });
  const depth = position.y;
  if (!gid || !visible) return { depth, fault: templateOf(object, context).fault };
  const { art, fault } = tileset?.artOf(gid) ?? { fault: NO_TILESET };
  if (!tileset || !art) return { depth, fault };
  const alignment = alignmentOf(tileset, grid);
  const transform = chain(
    moved(offset),
    moved(position),
    turned(rotation),
    moved({ x: -alignment.x * size.width, y: -alignment.y * size.height }),
    fitTile(tileset, gid, art.source, size, grid.orientation === 'hexagonal'),
  );
  return { depth, stamp: { ...art, transform, opacity }, fault: templateOf(object, context).fault };
}
