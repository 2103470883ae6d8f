// A field's value is stored twice: `__value` is for games, and LDtk itself reads only `realEditorValues`.
import { isArray, jsonEqual, type Json, type JsonObject } from '../../../../core/model/json.js';
import { clamp } from '../../../../core/model/numbers.js';
import { listOf, numberOf, objectOf, textOf } from '../values.js';

/** `Array<Int>` is a list of `Int`. */
export function fieldTypeOf({ __type }: JsonObject): { type: string; isList: boolean } {
  const item = /^Array<(.*)>$/.exec(textOf(__type))?.[1];
  return { type: item ?? textOf(__type), isList: item !== undefined };
}

/** The items of a list field, or the one value of any other. */
export function valuesOf(field: JsonObject): readonly Json[] {
  return isArray(field.__value) ? field.__value : [field.__value ?? null];
}

/** A value that the edit left alone keeps its entry, which may say "use the default". */
export function editorValuesOf(field: JsonObject, before: JsonObject): Json[] {
  const { type } = fieldTypeOf(field);
  const [oldValues, oldEntries] = [valuesOf(before), listOf(before.realEditorValues)];
  return valuesOf(field).map((value, index) =>
    '__value' in before && jsonEqual(value, oldValues[index])
      ? (oldEntries[index] ?? null)
      : editorValueOf(type, value),
  );
}

export function editorValueOf(type: string, value: Json): Json {
  if (value === null) return null;
  const entry = (id: string, parameter: Json): Json => ({ id, params: [parameter] });
  const { cx, cy, x, y, w, h, entityIid } = objectOf(value);
  switch (type) {
    case 'Int':
      return entry('V_Int', value);
    case 'Float':
      return entry('V_Float', value);
    case 'Bool':
      return entry('V_Bool', value);
    case 'Color':
      return entry('V_Int', parseInt(textOf(value).slice(1, 7), 16) || 0);
    case 'Point':
      return entry('V_String', [cx, cy].join(','));
    case 'Tile':
      return entry('V_String', [x, y, w, h].join(','));
    case 'EntityRef':
      return entry('V_String', textOf(entityIid));
    default:
      return entry('V_String', textOf(value).replaceAll('\\', '\\\\').replaceAll('\n', '\\n'));
  }
}

export const hexOf = (color: number): string => `#${color.toString(16).padStart(6, '0').toUpperCase()}`;

/** What a field means while nobody has set it. */
export function defaultOf(definition: JsonObject): Json {
  const { type } = fieldTypeOf(definition);
  const [given] = listOf(objectOf(definition.defaultOverride).params);
  if (given === undefined && definition.canBeNull) return null;
  switch (type) {
    case 'Int':
    case 'Float':
      return clamp(numberOf(given), numberOf(definition.min, -Infinity), numberOf(definition.max, Infinity));
    case 'Bool':
      return given ?? false;
    case 'Color':
      return hexOf(numberOf(given));
    case 'String':
    case 'Multilines':
      return given ?? '';
    case 'Tile': {
      const [x = 0, y = 0, w = 0, h = 0] = textOf(given).split(',').map(Number);
      return given === undefined ? null : { tilesetUid: definition.tilesetUid ?? null, x, y, w, h };
    }
    default:
      return given ?? null;
  }
}

export function newFieldOf(definition: JsonObject): JsonObject {
  return {
    __identifier: textOf(definition.identifier),
    __type: textOf(definition.__type),
    __value: fieldTypeOf(definition).isList ? [] : defaultOf(definition),
    __tile: null,
    defUid: numberOf(definition.uid),
    realEditorValues: [],
  };
}
