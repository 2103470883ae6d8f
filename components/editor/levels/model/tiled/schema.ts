// The schema `gizmokit:tiled`. It describes what the kit edits, and leaves the rest of a map as it is.
import { each, FIXED, HIDDEN, RARE, whenEqual, whenPresent } from '../schema-pieces.js';

export const OBJECT_KIND = 'tiled-object';

const color = { type: 'string', format: 'color', 'x-alpha': 'first' };
const number = { type: 'number' };
const customProperties = { $ref: '#/$defs/properties' };

const VALUE_TYPES = {
  string: { type: 'string', 'x-widget': 'text' },
  file: { type: 'string' },
  int: { type: 'integer' },
  object: { type: 'integer', minimum: 0 },
  float: number,
  bool: { type: 'boolean' },
  color,
  class: { type: 'object' },
  list: { type: 'array', items: { $ref: '#/$defs/property' } },
};

const property = {
  allOf: Object.entries(VALUE_TYPES).map(([type, value]) => whenEqual('type', type, { properties: { value } })),
};

/** Before Tiled 1.2, the properties were an object of values. */
const properties = {
  'x-handle': false,
  if: { type: 'array' },
  then: { 'x-rows': { label: 'name', value: 'value' }, items: { $ref: '#/$defs/property' } },
};

const lineOf = (kind: string, minItems: number): object => ({
  type: 'array',
  'x-handle': { kind, origin: '.', label: false },
  // Tiled opens shorter ones, and saves them.
  if: { minItems },
  then: { minItems },
  items: { type: 'object', properties: { x: number, y: number } },
});

const object = {
  type: 'object',
  'x-handle': { kind: OBJECT_KIND },
  default: { height: 32, id: 0, name: '', rotation: 0, type: '', visible: true, width: 32, x: 0, y: 0 },
  properties: {
    name: { type: 'string' },
    ...each(['x', 'y', 'width', 'height'], number),
    rotation: { type: 'number', 'x-unit': '°' },
    id: { ...FIXED, ...RARE },
    ...each(['ellipse', 'capsule', 'point', 'propertytypes'], HIDDEN),
  },
  allOf: whenPresent({
    type: { title: 'Class' },
    properties: customProperties,
    polygon: lineOf('polygon', 3),
    polyline: lineOf('path', 2),
    template: FIXED,
    gid: { title: 'Tile', ...RARE },
  }),
};

const layers = { type: 'array', items: { $ref: '#/$defs/layer' } };

const layer = {
  type: 'object',
  default: { id: 0, name: '', objects: [], opacity: 1, type: 'objectgroup', visible: true, x: 0, y: 0 },
  properties: {
    name: { type: 'string' },
    visible: { type: 'boolean', default: true },
    opacity: { type: 'number', minimum: 0, maximum: 1, default: 1 },
    offsetx: { title: 'Offset X', type: 'number', default: 0 },
    offsety: { title: 'Offset Y', type: 'number', default: 0 },
    ...each(['id', 'type'], { ...FIXED, ...RARE }),
    ...each(
      ['data', 'chunks', 'encoding', 'compression', 'width', 'height', 'x', 'y', 'startx', 'starty', 'propertytypes'],
      HIDDEN,
    ),
  },
  allOf: whenPresent({
    properties: customProperties,
    objects: { type: 'array', items: object },
    layers,
    color,
    tintcolor: { ...color, title: 'Tint Color' },
    transparentcolor: { ...color, title: 'Transparent Color' },
  }),
};

export const tiledSchema = {
  type: 'object',
  properties: {
    layers,
    tilesets: { 'x-handle': false, ...FIXED, ...RARE },
    ...each(['orientation', 'width', 'height'], { ...FIXED, ...RARE }),
    tilewidth: { title: 'Tile Width', ...FIXED, ...RARE },
    tileheight: { title: 'Tile Height', ...FIXED, ...RARE },
    ...each(
      ['type', 'version', 'tiledversion', 'nextlayerid', 'nextobjectid', 'infinite', 'compressionlevel', 'renderorder'],
      HIDDEN,
    ),
    ...each(['editorsettings', 'propertytypes'], HIDDEN),
  },
  allOf: whenPresent({ properties: customProperties, backgroundcolor: { ...color, title: 'Background Color' } }),
  $defs: { layer, properties, property },
};
