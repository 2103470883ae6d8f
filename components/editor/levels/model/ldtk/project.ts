// Where the levels and the layers of an LDtk project lie, and what its definitions say.
import { isArray, type Json, type JsonObject } from '../../../../core/model/json.js';
import type { Vec2 } from '../../../../core/model/vector.js';
import { numberOf, objectOf, objectsOf, textOf } from '../values.js';

export interface PlacedLevel {
  readonly path: string;
  readonly value: JsonObject;
  /** Its top left corner in its own world. */
  readonly inWorld: Vec2;
  /** The same on the canvas, where each further world lies below the one before. */
  readonly position: Vec2;
  readonly worldIid: string;
}

export interface PlacedLayer {
  readonly path: string;
  readonly value: JsonObject;
  readonly level: PlacedLevel;
  /** With the layer's offset. */
  readonly position: Vec2;
}

/** What LDtk leaves between the levels of a linear layout, whose places it does not save. */
const LEVEL_GAP = 48;
const WORLD_GAP = 256;

/** Whether this is a level in a file of its own, and not a project. */
export const isLevelFile = (root: JsonObject): boolean => isArray(root.layerInstances);

export function levelsOf(root: JsonObject): PlacedLevel[] {
  if (isLevelFile(root)) {
    const isLinear = root.worldX === -1 && root.worldY === -1;
    const position = isLinear ? { x: 0, y: 0 } : { x: numberOf(root.worldX), y: numberOf(root.worldY) };
    return [{ path: '', value: root, inWorld: position, position, worldIid: '' }];
  }
  const worlds = [
    { path: '', world: root, worldIid: textOf(root.dummyWorldIid) },
    ...objectsOf(root.worlds).map((world, index) => ({ path: `/worlds/${index}`, world, worldIid: textOf(world.iid) })),
  ];
  let bottom: number | undefined;
  return worlds.flatMap(({ path, world, worldIid }) => {
    const levels = objectsOf(world.levels);
    const places = placesOf(levels, textOf(world.worldLayout));
    const shift = bottom === undefined ? 0 : bottom + WORLD_GAP - Math.min(...places.map(({ y }) => y));
    return levels.map((value, index) => {
      const inWorld = places[index]!;
      const position = { x: inWorld.x, y: inWorld.y + shift };
      bottom = Math.max(bottom ?? -Infinity, position.y + numberOf(value.pxHei));
      return { path: `${path}/levels/${index}`, value, inWorld, position, worldIid };
    });
  });
}

/** Before LDtk 0.6, there was no layout and a level had no place. */
function placesOf(levels: readonly JsonObject[], layout: string): Vec2[] {
  if (layout === 'Free' || layout === 'GridVania')
    return levels.map(({ worldX, worldY }) => ({ x: numberOf(worldX), y: numberOf(worldY) }));
  const isVertical = layout === 'LinearVertical';
  let next = 0;
  return levels.map(({ pxWid, pxHei }) => {
    const place = isVertical ? { x: 0, y: next } : { x: next, y: 0 };
    next += numberOf(isVertical ? pxHei : pxWid) + LEVEL_GAP;
    return place;
  });
}

/** The topmost first, as in the file. */
export function layersOf(level: PlacedLevel): PlacedLayer[] {
  return objectsOf(level.value.layerInstances).map((value, index) => ({
    path: `${level.path}/layerInstances/${index}`,
    value,
    level,
    position: {
      x: level.position.x + numberOf(value.__pxTotalOffsetX ?? value.pxOffsetX),
      y: level.position.y + numberOf(value.__pxTotalOffsetY ?? value.pxOffsetY),
    },
  }));
}

export const layerPathOf = (path: string): string => path.slice(0, path.lastIndexOf('/entityInstances/'));

/** The `defs` of a project. A level file whose project is missing has none. */
export class Definitions {
  readonly entities: readonly JsonObject[];
  readonly fields: readonly JsonObject[];
  readonly #enums: readonly JsonObject[];
  /** A uid is unique across all kinds of definition. */
  readonly #byUid: ReadonlyMap<Json | undefined, JsonObject>;

  constructor(readonly source: Json | undefined) {
    const { entities, layers, tilesets, enums, externalEnums, levelFields } = objectOf(source);
    this.entities = objectsOf(entities);
    this.fields = [...this.entities.flatMap(({ fieldDefs }) => objectsOf(fieldDefs)), ...objectsOf(levelFields)];
    this.#enums = [enums, externalEnums].flatMap(objectsOf);
    const all = [...this.entities, ...this.fields, ...[layers, tilesets].flatMap(objectsOf)];
    this.#byUid = new Map(all.map((definition) => [definition.uid, definition]));
  }

  get(uid: Json | undefined): JsonObject {
    return objectOf(uid === undefined ? undefined : this.#byUid.get(uid));
  }

  /** The values of the enum that a type such as `LocalEnum.Item` names. */
  enumValues(type: string): JsonObject[] | undefined {
    const name = /^(?:Local|Extern)Enum\.(.*)/.exec(type)?.[1];
    const definition = this.#enums.find(({ identifier }) => name !== undefined && identifier === name);
    return definition && objectsOf(definition.values);
  }
}
