// The schema `gizmokit:ldtk`. It is made for each project, whose definitions give the types of its fields.
import { isArray, type Json, type JsonObject } from '../../../../core/model/json.js';
import { each, FIXED, HIDDEN, RARE, whenEqual, whenPresent } from '../schema-pieces.js';
import { numberOf, objectOf, objectsOf, textOf } from '../values.js';
import { defaultOf, fieldTypeOf } from './fields.js';
import { isLevelFile, type Definitions } from './project.js';

export const ENTITY_KIND = 'ldtk-entity';
export const POINT_KIND = 'ldtk-point';

/** The display modes in which LDtk joins the points of a list. */
const LINE_KINDS: Readonly<Record<string, string>> = { PointPath: 'path', PointPathLoop: 'loop' };

const integer = { type: 'integer' };

/** A dropdown that shows names as they are written. */
const choiceOf = (names: readonly Json[]): object[] => names.map((name) => ({ const: name, title: String(name) }));

function valueSchema(definition: JsonObject, definitions: Definitions): object {
  const { type } = fieldTypeOf(definition);
  // Null is stored as "use the default", so a field that has a default cannot hold it.
  const isNullable = defaultOf(definition) === null && definition.canBeNull !== false;
  const typed = (name: string): object => ({ type: isNullable ? [name, 'null'] : name });
  const { min, max } = definition;
  const limits = { ...(typeof min === 'number' && { minimum: min }), ...(typeof max === 'number' && { maximum: max }) };
  const members = definitions.enumValues(type)?.map(({ id }) => textOf(id));
  if (members?.length)
    return { anyOf: [...choiceOf(members), ...(isNullable ? [{ const: null, title: 'None' }] : [])] };
  switch (type) {
    case 'Int':
      return { ...typed('integer'), ...limits };
    case 'Float':
      return { ...typed('number'), ...limits };
    case 'Bool':
      return typed('boolean');
    case 'Color':
      return { ...typed('string'), format: 'color', pattern: '^#[0-9A-Fa-f]{6}$' };
    case 'Point':
      return {
        ...typed('object'),
        'x-handle': { kind: POINT_KIND },
        required: ['cx', 'cy'],
        properties: { cx: { title: 'Column', ...integer }, cy: { title: 'Row', ...integer } },
      };
    case 'Tile':
    case 'EntityRef':
      // These hold ids that only LDtk's own pickers can choose.
      return { ...FIXED, 'x-handle': false };
    default: {
      const isLong = type === 'Multilines' || definition.type === 'F_Text';
      return { ...typed('string'), 'x-widget': isLong ? 'multiline' : 'text' };
    }
  }
}

function fieldSchema(definition: JsonObject, definitions: Definitions): object {
  const value = valueSchema(definition, definitions);
  const { type, isList } = fieldTypeOf(definition);
  const { arrayMinLength, arrayMaxLength, editorDisplayMode, doc } = definition;
  const line = type === 'Point' ? LINE_KINDS[textOf(editorDisplayMode)] : undefined;
  const list = {
    type: 'array',
    items: value,
    ...('readOnly' in value && FIXED),
    ...(line && { 'x-handle': { kind: line, label: false } }),
    ...(typeof arrayMinLength === 'number' && { minItems: arrayMinLength }),
    ...(typeof arrayMaxLength === 'number' && { maxItems: arrayMaxLength }),
  };
  return { properties: { __value: { ...(isList ? list : value), ...(doc && { description: textOf(doc) }) } } };
}

/**
 * Levels and layers cannot be added or removed: LDtk derives their neighbours and their tiles.
 * @param fields The definitions of the fields, or else one instance of each.
 */
export function ldtkSchema(definitions: Definitions, fields: readonly JsonObject[], root: JsonObject): object {
  const fixedList = (items: object, list: Json | undefined): object =>
    isArray(list) ? { items, minItems: list.length, maxItems: list.length } : { items };
  const fieldInstances = { title: 'Fields', $ref: '#/$defs/fields' };
  const types = definitions.entities.map(({ identifier }) => textOf(identifier));
  const entity = {
    type: 'object',
    'x-handle': { kind: ENTITY_KIND },
    default: { __identifier: types[0] ?? '', px: [0, 0] },
    properties: {
      __identifier: { title: 'Entity', ...(types.length > 0 ? { anyOf: choiceOf(types) } : FIXED) },
      px: { title: 'Position', type: 'array', prefixItems: [integer, integer], 'x-handle': false },
      ...each(['width', 'height'], { ...integer, minimum: 1 }),
      fieldInstances,
      iid: { title: 'IID', ...FIXED, ...RARE },
      ...each(['__grid', '__pivot', '__tags', '__tile', '__smartColor', '__worldX', '__worldY', 'defUid'], HIDDEN),
    },
    allOf: definitions.entities.map(({ uid, resizableX, resizableY }) =>
      whenEqual('defUid', numberOf(uid), {
        properties: { width: { readOnly: !resizableX }, height: { readOnly: !resizableY } },
      }),
    ),
  };
  const layer = {
    properties: {
      __identifier: { title: 'Layer', ...FIXED },
      ...each(
        [
          '__type',
          '__cWid',
          '__cHei',
          '__gridSize',
          '__opacity',
          '__pxTotalOffsetX',
          '__pxTotalOffsetY',
          '__tilesetDefUid',
        ],
        HIDDEN,
      ),
      ...each(
        ['__tilesetRelPath', 'iid', 'levelId', 'layerDefUid', 'pxOffsetX', 'pxOffsetY', 'optionalRules', 'seed'],
        HIDDEN,
      ),
      ...each(['overrideTilesetUid', 'intGrid', 'intGridCsv', 'autoLayerTiles', 'gridTiles'], HIDDEN),
    },
    ...whenEqual('__type', 'Entities', {
      properties: { entityInstances: { title: 'Entities', type: 'array', items: entity } },
    }),
    else: { properties: { entityInstances: HIDDEN } },
  };
  const level = {
    properties: {
      identifier: FIXED,
      layerInstances: {
        title: 'Layers',
        ...fixedList(layer, root.layerInstances ?? objectOf(definitions.source).layers),
      },
      ...each(['worldX', 'worldY'], { ...FIXED, ...RARE }),
      pxWid: { title: 'Width', ...FIXED, ...RARE },
      pxHei: { title: 'Height', ...FIXED, ...RARE },
      ...each(
        [
          '__header__',
          'iid',
          'uid',
          'worldDepth',
          '__bgColor',
          'bgColor',
          'useAutoIdentifier',
          'bgRelPath',
          'bgPos',
          'bgPivotX',
        ],
        HIDDEN,
      ),
      ...each(['bgPivotY', '__smartColor', '__bgPos', '__neighbours'], HIDDEN),
    },
    // A level's own point fields have no grid.
    allOf: whenPresent({
      fieldInstances: { ...fieldInstances, 'x-handle': false },
      externalRelPath: { title: 'File', ...FIXED, ...RARE },
    }),
  };
  const worldOf = ({ levels }: JsonObject): object => ({
    properties: { levels: fixedList(level, levels) },
    unevaluatedProperties: { ...FIXED, ...RARE },
  });
  const worlds = objectsOf(root.worlds).map(worldOf);
  const project = {
    ...worldOf(root),
    allOf: whenPresent({
      worlds: worlds.length > 0 ? { prefixItems: worlds } : HIDDEN,
      ...each(['defs', 'toc', '__header__'], HIDDEN),
    }),
  };
  const field = {
    allOf: fields.map((definition) =>
      whenEqual('defUid', numberOf(definition.uid ?? definition.defUid), fieldSchema(definition, definitions)),
    ),
  };
  return {
    ...(isLevelFile(root) ? level : project),
    $defs: { fields: { type: 'array', 'x-rows': { label: '__identifier', value: '__value' }, items: field } },
  };
}
