import type { SchemaNode } from '../../document/schema/schema-node.js';
import { isObject, type Json, type JsonObject } from '../../../core/model/json.js';

export const PLANES = ['xy', 'xz', 'yz'] as const;

export type AnyPlane = (typeof PLANES)[number];

/** What `x-handle` says at one place. It has no key for what it does not say. */
export interface Mark {
  readonly kind?: string;
  readonly origin?: string;
  readonly label?: string | false;
  readonly color?: string | number;
  readonly plane?: AnyPlane;
  readonly length?: number;
  readonly image?: string;
  readonly pivot?: Json;
  readonly rotation?: string;
  readonly scale?: string;
}

const isText = (value: Json | undefined): boolean => typeof value === 'string';

const ACCEPTS: Record<keyof Mark, (value: Json | undefined) => boolean> = {
  kind: isText,
  origin: isText,
  label: (value) => value === false || isText(value),
  color: (value) => typeof value === 'number' || isText(value),
  plane: (value) => PLANES.includes(value as AnyPlane),
  length: (value) => typeof value === 'number' && value > 0,
  image: isText,
  pivot: (value) => value !== undefined,
  rotation: isText,
  scale: isText,
};

const NO_MARK: Mark = {};

const knownMarks = /* @__PURE__ */ new WeakMap<SchemaNode, { mark: Mark | undefined; isOut: boolean }>();
const knownDefaults = /* @__PURE__ */ new WeakMap<SchemaNode, readonly [string, Json][]>();

/**
 * False for a branch that is taken out, and nothing for a place with no mark. A field's mark adds to its type's.
 * @param pointedAt The canvas's `path` leads here or through here, so it is not taken out.
 */
export function markOf(node: SchemaNode, pointedAt = false): Mark | false | undefined {
  let known = knownMarks.get(node);
  if (!known) {
    known = { mark: readMark(node), isOut: node.get('x-handle') === false || node.get('x-hidden') === true };
    knownMarks.set(node, known);
  }
  return known.isOut && !pointedAt ? false : known.mark;
}

/** An item takes all that its list's mark says. A property takes only the colour and the plane of its object's. */
export function inherit(own: Mark | undefined, above: Mark = NO_MARK, isItem: boolean): Mark {
  const { color, plane } = above;
  const taken = isItem ? above : color === undefined && !plane ? NO_MARK : { color, plane };
  return own && taken !== NO_MARK ? { ...taken, ...own } : (own ?? taken);
}

/** The marked properties that an object leaves out, each with the default that it then means. */
export function markedDefaults(node: SchemaNode, value: JsonObject): [string, Json][] {
  const defaults =
    knownDefaults.get(node) ??
    node.keys.flatMap((key): [string, Json][] => {
      const fallback = node.child(key).get('default');
      return fallback !== undefined && markOf(node.child(key).narrow(fallback)) ? [[key, fallback]] : [];
    });
  knownDefaults.set(node, defaults);
  return defaults.filter(([key]) => !Object.hasOwn(value, key));
}

function readMark(node: SchemaNode): Mark | undefined {
  const marks = node.parts.map((part) => part['x-handle']).filter(Boolean);
  if (marks.length === 0) return undefined;
  const objects = marks.filter(isObject);
  const entries = Object.entries(ACCEPTS).map(([key, accepts]) => [
    key,
    objects.map((mark) => mark[key]).find(accepts),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
