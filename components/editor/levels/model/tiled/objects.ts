// What an object of a map is once its template and its tile are taken into account, and where Tiled shows it.
import { isArray, isObject, type JsonObject } from '../../../../core/model/json.js';
import { from, type Wording } from '../../../../core/model/message.js';
import type { Size, Vec2 } from '../../../../core/model/vector.js';
import { chain, IDENTITY, moved, withoutOrigin } from '../affine.js';
import { pathFrom, type LevelFiles } from '../level-files.js';
import type { Shape } from '../level.js';
import { numberOf, objectOf, objectsOf, textOf } from '../values.js';
import type { MapGrid } from './map-grid.js';
import { Tileset, tilesetOf } from './tilesets.js';

/** What all objects of a map share. */
export interface MapContext {
  readonly grid: MapGrid;
  readonly tilesets: readonly Tileset[];
  /** By the path that an object names. */
  readonly templates: Map<string, Template>;
  readonly files: LevelFiles;
}

export interface Template {
  readonly object?: JsonObject;
  readonly tileset?: Tileset;
  readonly fault?: Wording;
}

export interface ResolvedObject {
  readonly name: string;
  readonly className: string;
  readonly size: Size;
  readonly rotation: number;
  readonly opacity: number;
  readonly visible: boolean;
  /** The object or its template: whichever says what shape it has. */
  readonly shape: JsonObject;
  readonly gid: number;
  readonly tileset?: Tileset;
}

const SHAPE_KEYS = ['polygon', 'polyline', 'ellipse', 'capsule', 'point', 'text'];

export function templateOf({ template }: JsonObject, { templates, files }: MapContext): Template {
  const name = textOf(template);
  if (name && !templates.has(name)) templates.set(name, readTemplate(pathFrom('', name), files));
  return templates.get(name) ?? {};
}

function readTemplate(path: string, files: LevelFiles): Template {
  const { value, fault } = files.data(path);
  if (value === undefined) return { fault };
  const { object, tileset: entry } = objectOf(value);
  if (!isObject(object)) return { fault: from(path, 'It is not a template of Tiled.') };
  const tileset = isObject(entry) ? new Tileset(entry, path, files) : undefined;
  return { object, tileset, fault: tileset?.fault };
}

/** An empty name or size does not override the template's. */
export function resolveObject(own: JsonObject, context: MapContext): ResolvedObject {
  const template = templateOf(own, context);
  const base = objectOf(template.object);
  const gid = numberOf(own.gid) || numberOf(base.gid);
  const tileset = own.gid ? tilesetOf(context.tilesets, gid) : gid ? template.tileset : undefined;
  const tile = tileset?.sizeOf(gid);
  const sized = !template.object || (numberOf(own.width) > 0 && numberOf(own.height) > 0) ? own : base;
  const classes = [own, base, objectOf(tileset?.entryOf(gid))].map((each) => textOf(each.type) || textOf(each.class));
  return {
    name: textOf(own.name) || textOf(base.name),
    className: classes.find(Boolean) ?? '',
    size: { width: numberOf(sized.width) || (tile?.width ?? 0), height: numberOf(sized.height) || (tile?.height ?? 0) },
    rotation: numberOf(own.rotation ?? base.rotation),
    opacity: numberOf(own.opacity ?? base.opacity, 1),
    visible: (own.visible ?? base.visible) !== false,
    shape: SHAPE_KEYS.some((key) => own[key]) ? own : base,
    gid,
    tileset,
  };
}

/** Where in a tile object its x and y lie, from 0 to 1. */
export function alignmentOf(tileset: Tileset | undefined, { orientation }: MapGrid): Vec2 {
  const given = textOf(tileset?.data.objectalignment).replace('unspecified', '');
  const name = given || (orientation === 'isometric' ? 'bottom' : 'bottomleft');
  return {
    x: name.endsWith('left') ? 0 : name.endsWith('right') ? 1 : 0.5,
    y: name.startsWith('top') ? 0 : name.startsWith('bottom') ? 1 : 0.5,
  };
}

/** @param offset That of the object's layer. */
export function shapeOf(path: string, own: JsonObject, offset: Vec2, context: MapContext): Shape {
  const { grid } = context;
  const { size, rotation, shape, gid, tileset } = resolveObject(own, context);
  const line = [shape.polygon, shape.polyline].find(isArray);
  const hasSize = !line && !shape.point && (size.width !== 0 || size.height !== 0);
  const points = objectsOf(line).map(({ x, y }) => ({ x: numberOf(x), y: numberOf(y) }));
  return {
    path,
    position: { x: numberOf(own.x), y: numberOf(own.y) },
    frame: chain(moved(offset), grid.objectFrame),
    // Tiles and texts stand upright on a slanted map, and other shapes lie on its ground.
    axes: gid || shape.text ? IDENTITY : withoutOrigin(grid.objectFrame),
    size: hasSize ? size : undefined,
    pivot: gid ? pivotOfTile(gid, tileset, grid) : { x: 0, y: 0 },
    angle: hasSize || line ? rotation : undefined,
    outline: shape.ellipse ? 'ellipse' : undefined,
    line: line && shape !== own ? { points, closed: line === shape.polygon } : undefined,
    resizable: true,
    // A size is written whole, since half of one does not override a template's.
    write: ({ position, size, angle }) =>
      Object.entries({ ...position, ...size, ...(angle !== undefined && { rotation: angle }) }).map(([key, value]) => ({
        path: `${path}/${key}`,
        value,
      })),
  };
}

/** A tileset's drawing offset moves the box too, and is scaled with it. */
function pivotOfTile(gid: number, tileset: Tileset | undefined, grid: MapGrid): Vec2 {
  const { x, y } = alignmentOf(tileset, grid);
  const tile = tileset?.sizeOf(gid);
  if (!tileset || !tile?.width || !tile.height) return { x, y };
  return { x: x - tileset.offset.x / tile.width, y: y - tileset.offset.y / tile.height };
}
