import type { SchemaNode } from '../../document/model/schema-node.js';
import { isObject } from '../../foundation/model/json.js';

/** What `x-handle` says at one place. */
export interface Mark {
  readonly kind?: string;
  readonly origin?: string;
  readonly label?: string | false;
}

const known = /* @__PURE__ */ new WeakMap<SchemaNode, Mark | false | undefined>();

/** False for a branch that is taken out, and nothing for a place with no mark. A field's mark adds to its type's. */
export function markOf(node: SchemaNode): Mark | false | undefined {
  if (!known.has(node)) known.set(node, readMark(node));
  return known.get(node);
}

function readMark(node: SchemaNode): Mark | false | undefined {
  const nearest = node.get('x-handle');
  if (nearest === false || node.get('x-hidden') === true) return false;
  if (!nearest) return undefined;
  const marks = node.parts.map((part) => part['x-handle']).filter(isObject);
  const text = (key: string): string | undefined =>
    marks.map((mark) => mark[key]).find((value) => typeof value === 'string');
  const hidesLabel = marks.find((mark) => mark.label !== undefined)?.label === false;
  return { kind: text('kind'), origin: text('origin'), label: hidesLabel ? false : text('label') };
}
