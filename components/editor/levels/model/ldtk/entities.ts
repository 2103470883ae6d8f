// The shapes of entities and of their point fields, and the values that LDtk derives from an entity.
import { isObject, type Json, type JsonObject } from '../../../../core/model/json.js';
import { clamp } from '../../../../core/model/numbers.js';
import type { Size, Vec2 } from '../../../../core/model/vector.js';
import { chain, IDENTITY, moved, scaled } from '../affine.js';
import type { Shape } from '../level.js';
import { listOf, numberOf, objectsOf, pairOf, textOf } from '../values.js';
import { fieldTypeOf, hexOf, newFieldOf, valuesOf } from './fields.js';
import type { Definitions } from './project.js';

/** Before LDtk 0.8, only the definition had the size and the pivot. */
export function boxOf(entity: JsonObject, definition: JsonObject): { size: Size; pivot: Vec2 } {
  return {
    size: { width: numberOf(entity.width ?? definition.width), height: numberOf(entity.height ?? definition.height) },
    pivot: pairOf(entity.__pivot ?? [numberOf(definition.pivotX), numberOf(definition.pivotY)]),
  };
}

/** @param layer Where its layer's top left corner is in the world. */
export function entityShape(path: string, entity: JsonObject, layer: Vec2, definitions: Definitions): Shape {
  const definition = definitions.get(entity.defUid);
  const { size, pivot } = boxOf(entity, definition);
  const px = pairOf(entity.px);
  const { resizableX = !definitions.source, resizableY = !definitions.source } = definition;
  const allowed = (length: number, least: Json | undefined, most: Json | undefined): number =>
    clamp(Math.round(length), numberOf(least, 1), numberOf(most, Infinity));
  return {
    path: `${path}/px`,
    position: px,
    frame: moved(layer),
    axes: IDENTITY,
    size,
    pivot,
    resizable: Boolean(resizableX || resizableY),
    allowSize(wanted) {
      const width = resizableX ? allowed(wanted.width, definition.minWidth, definition.maxWidth) : size.width;
      const height = resizableY ? allowed(wanted.height, definition.minHeight, definition.maxHeight) : size.height;
      if (!definition.keepAspectRatio) return { width, height };
      const factor = width === size.width ? height / size.height : width / size.width;
      return { width: Math.round(size.width * factor) || 1, height: Math.round(size.height * factor) || 1 };
    },
    write: ({ position = px, size }) => [
      { path: `${path}/px`, value: [wholeOf(position.x), wholeOf(position.y)] },
      ...Object.entries(size ?? {}).map(([key, value]) => ({ path: `${path}/${key}`, value })),
    ],
  };
}

/** Adding 0 turns -0 into 0. */
const wholeOf = (value: number): number => Math.round(value) + 0;

/** A point is a cell of its layer's grid. Its handle is at the middle of that cell. */
export function pointShape(path: string, point: JsonObject, layer: Vec2, gridSize: number): Shape {
  const cell = { x: numberOf(point.cx), y: numberOf(point.cy) };
  return {
    path,
    position: cell,
    frame: chain(moved(layer), scaled(gridSize), moved({ x: 0.5, y: 0.5 })),
    axes: IDENTITY,
    pivot: { x: 0, y: 0 },
    resizable: false,
    write: ({ position = cell }) => [{ path, value: { cx: wholeOf(position.x), cy: wholeOf(position.y) } }],
  };
}

/** An entity whose pivot is at its right or bottom edge belongs to the cell before that edge. */
export function cellOf(entity: JsonObject, definitions: Definitions, gridSize: number): Json {
  const [{ x, y }, { pivot }] = [pairOf(entity.px), boxOf(entity, definitions.get(entity.defUid))];
  return [x - Number(pivot.x === 1), y - Number(pivot.y === 1)].map((at) => Math.trunc(at / gridSize) + 0);
}

/** The picture that a field gives to its entity or its level. */
export function tileOfField(field: JsonObject, definitions: Definitions): Json {
  const [first = null] = valuesOf(field);
  if (definitions.get(field.defUid).editorDisplayMode !== 'EntityTile' || first === null) return null;
  const { type } = fieldTypeOf(field);
  return type === 'Tile' ? first : (definitions.enumValues(type)?.find(({ id }) => id === first)?.tileRect ?? null);
}

function colorOfField(field: JsonObject, definitions: Definitions): string | undefined {
  const first = valuesOf(field).find((value) => value !== null);
  if (!definitions.get(field.defUid).useForSmartColor || first === undefined) return undefined;
  const { type } = fieldTypeOf(field);
  const color = definitions.enumValues(type)?.find(({ id }) => id === first)?.color;
  return type === 'Color' ? textOf(first).toUpperCase() : typeof color === 'number' ? hexOf(color) : undefined;
}

/** The picture and the colour of an entity: those of its first field that has one, or else its definition's. */
export function looksOf(entity: JsonObject, definitions: Definitions): { __tile: Json; __smartColor: Json } {
  const [fields, definition] = [objectsOf(entity.fieldInstances), definitions.get(entity.defUid)];
  return {
    __tile: fields.map((field) => tileOfField(field, definitions)).find(isObject) ?? definition.tileRect ?? null,
    __smartColor: fields.map((field) => colorOfField(field, definitions)).find(Boolean) ?? textOf(definition.color),
  };
}

/** An entity of a definition, at the place of another. */
export function newEntityOf(definition: JsonObject, old: JsonObject, hasWorldPlace: boolean): JsonObject {
  return {
    __identifier: textOf(definition.identifier),
    __grid: [0, 0],
    __pivot: [numberOf(definition.pivotX), numberOf(definition.pivotY)],
    __tags: listOf(definition.tags),
    __tile: definition.tileRect ?? null,
    __smartColor: textOf(definition.color),
    iid: textOf(old.iid),
    width: numberOf(definition.width),
    height: numberOf(definition.height),
    defUid: numberOf(definition.uid),
    px: old.px ?? [0, 0],
    fieldInstances: objectsOf(definition.fieldDefs).map(newFieldOf),
    ...(hasWorldPlace && { __worldX: 0, __worldY: 0 }),
  };
}
