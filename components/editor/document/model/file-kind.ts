// Tells what a file is for, so that one of the wrong kind does not replace a document.
import { fault, say } from '../../../core/model/message.js';
import { isArray, isObject, type Json } from '../../../core/model/json.js';
import type { SchemaNode } from '../schema/schema-node.js';

/** Files of every kind have these, so they say nothing about the kind. */
const COMMON_KEYS = new Set(['$schema', 'format', 'version', 'name', 'id', 'type']);

/** Whether this is a page of a sprite sheet, as Aseprite, TexturePacker, pixi.js and Phaser have them. */
export function isSpriteSheet(data: Json | undefined): boolean {
  if (!isObject(data) || data.states) return false;
  if (data.format === 'gizmokit/grid-sheet') return true;
  const [firstFrame] = typeof data.frames === 'object' ? Object.values(data.frames ?? {}) : [];
  const [firstTexture] = isArray(data.textures) ? data.textures : [];
  return (isObject(firstFrame) && isObject(firstFrame.frame)) || (isObject(firstTexture) && 'frames' in firstTexture);
}

/** Whether this is a file of one of the kit's own tools. */
export function isToolFile(data: Json | undefined): boolean {
  return isSpriteSheet(data) || (isObject(data) && String(data.format).startsWith('gizmokit/'));
}

/** A place in a document, as its schema and its present value describe it. */
export interface Expected {
  readonly node: SchemaNode;
  readonly value: Json | undefined;
}

const telling = (keys: readonly string[]): string[] => keys.filter((key) => !COMMON_KEYS.has(key));

/** How many of the data's keys the place has, or may have by its schema. */
export function keysInCommon(data: Json | undefined, { node, value }: Expected): number {
  const known = new Set([...node.narrow(data).keys, ...(isObject(value) ? Object.keys(value) : [])]);
  return isObject(data) ? telling(Object.keys(data)).filter((key) => known.has(key)).length : 0;
}

/**
 * Throws if data has nothing to do with the schema of a place. Data of the right kind with faults in it passes: the
 * editor is where those are mended.
 */
export function checkKind(data: Json, place: Expected): void {
  const expected = telling(place.node.narrow(data).keys);
  const isMap = place.node.parts.some((part) => isObject(part.additionalProperties) && part.additionalProperties.type);
  if (expected.length === 0 || isMap) return;
  if (isObject(data) && (telling(Object.keys(data)).length === 0 || keysInCommon(data, place) > 0)) return;
  const examples = expected.slice(0, 3).map((key) => `"${key}"`);
  throw fault(
    TypeError,
    say('It is another kind of file: it has none of the fields that are edited here, such as {fields}.', {
      fields: examples.join(', '),
    }),
  );
}
