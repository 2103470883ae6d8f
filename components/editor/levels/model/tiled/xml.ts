// Reads Tiled's XML tilesets and templates into the form of their JSON twins, as far as drawing and handles need them.
import type { XmlElement } from '@rgrove/parse-xml';
import { childElements, readXml } from '../../../../core/load/model/xml-text.js';
import type { Json, JsonObject } from '../../../../core/model/json.js';

/** The attributes that stay text even if they look like a number. */
const TEXTS = new Set(['name', 'type', 'class', 'source']);

export function readTiledXml(text: string): JsonObject {
  const root = readXml(text);
  if (root.name === 'tileset') return readTileset(root);
  const object = root.name === 'template' && childOf(root, 'object');
  if (!object) throw new TypeError('It is neither a tileset nor a template of Tiled.');
  const tileset = childOf(root, 'tileset');
  return { type: 'template', object: readObject(object), ...(tileset && { tileset: readTileset(tileset) }) };
}

const childOf = (element: XmlElement, name: string): XmlElement | undefined => childElements(element, name)[0];

function attributesOf({ attributes }: XmlElement): Record<string, Json> {
  const typed = ([name, text]: [string, string]): [string, Json] => [
    name,
    TEXTS.has(name) || !Number.isFinite(Number(text)) ? text : Number(text),
  ];
  return Object.fromEntries(Object.entries(attributes).map(typed));
}

function imageOf(owner: XmlElement): JsonObject {
  const { source, width, height, trans } = childOf(owner, 'image')?.attributes ?? {};
  if (source === undefined) return {};
  const size = { imagewidth: Number(width) || 0, imageheight: Number(height) || 0 };
  return { image: source, ...size, ...(trans && { transparentcolor: trans.replace(/^#?/, '#') }) };
}

function readTileset(tileset: XmlElement): JsonObject {
  const offset = childOf(tileset, 'tileoffset');
  const tiles = childElements(tileset, 'tile').map((tile) => ({ ...attributesOf(tile), ...imageOf(tile) }));
  return { ...attributesOf(tileset), ...imageOf(tileset), tiles, ...(offset && { tileoffset: attributesOf(offset) }) };
}

function readObject(element: XmlElement): JsonObject {
  const object = attributesOf(element);
  if ('visible' in object) object.visible = object.visible !== 0;
  for (const shape of ['ellipse', 'capsule', 'point']) if (childOf(element, shape)) object[shape] = true;
  if (childOf(element, 'text')) object.text = {};
  for (const line of ['polygon', 'polyline']) {
    const pairs = childOf(element, line)?.attributes.points?.trim().split(/\s+/);
    if (pairs)
      object[line] = pairs.map((pair) => pair.split(',').map(Number)).map(([x, y]) => ({ x: x || 0, y: y || 0 }));
  }
  return object;
}
