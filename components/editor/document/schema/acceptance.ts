// Whether a value passes a schema. The library judges the keywords that hold no schema, and the rest are followed here,
// with a memory: it would try every member of a recursive union at every level, in time that doubles with each.
import { Check } from 'typebox/schema';
import { isArray, isObject, type Json } from '../../../core/model/json.js';
import { fitsType } from './json-type.js';
import { FORBIDDEN, type LinkedSchema } from './link-schema.js';
import { SchemaNode, type JsonType } from './schema-node.js';

const libraryKeywords = new Set([
  ...['const', 'enum', 'minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'],
  ...['minLength', 'maxLength', 'pattern', 'format'],
  ...['minItems', 'maxItems', 'uniqueItems', 'minProperties', 'maxProperties'],
]);

/** What a node has said of every object and list, and of the last plain value. */
interface Verdicts {
  readonly containers: WeakMap<object, boolean>;
  plain?: { readonly value: Json; readonly passes: boolean };
}

const verdictsByNode = /* @__PURE__ */ new WeakMap<SchemaNode, Verdicts>();

/** Whether a value passes, with all that is below it. */
export function accepts(node: SchemaNode, value: Json): boolean {
  if (node.parts.length === 0) return true;
  const verdicts = verdictsByNode.get(node) ?? { containers: new WeakMap() };
  verdictsByNode.set(node, verdicts);
  if (typeof value !== 'object' || value === null) {
    if (verdicts.plain?.value !== value) verdicts.plain = { value, passes: judge(node, value) };
    return verdicts.plain.passes;
  }
  const passes = verdicts.containers.get(value) ?? judge(node, value);
  verdicts.containers.set(value, passes);
  return passes;
}

/** Whether a value fails one keyword. Those that lead to children or to a union's members are for `SchemaNode` to follow. */
export function breaks(part: LinkedSchema, keyword: string, value: Json): boolean {
  const argument = part[keyword];
  if (argument === undefined) return false;
  switch (keyword) {
    case 'type':
      return Array.isArray(argument)
        ? !argument.some((type) => fitsType(value, type))
        : !fitsType(value, argument as JsonType);
    case 'not':
      return accepts(SchemaNode.of(argument as LinkedSchema), value);
    case 'contains':
      return isArray(value) && !containsEnough(part, value);
    case 'propertyNames':
    case 'dependentRequired':
    case 'dependentSchemas':
      return keyAtFault(part, keyword, value) !== undefined;
    default:
      return libraryKeywords.has(keyword) && !Check({ [keyword]: argument }, value);
  }
}

/** For a keyword that judges an object key by key, the first key that fails it. */
export function keyAtFault(part: LinkedSchema, keyword: string, value: Json): string | undefined {
  if (!isObject(value)) return undefined;
  const has = (key: string): boolean => Object.hasOwn(value, key);
  const { propertyNames = {}, dependentRequired = {}, dependentSchemas = {} } = part;
  switch (keyword) {
    case 'propertyNames':
      return Object.keys(value).find((key) => !accepts(SchemaNode.of(propertyNames), key));
    case 'dependentRequired':
      return Object.entries(dependentRequired).find(([key, needs]) => has(key) && !needs.every(has))?.[0];
    case 'dependentSchemas':
      return Object.entries(dependentSchemas).find(
        ([key, needs]) => has(key) && !accepts(SchemaNode.of(needs), value),
      )?.[0];
    default:
      return undefined;
  }
}

function containsEnough(
  { contains = {}, minContains = 1, maxContains = Infinity }: LinkedSchema,
  items: readonly Json[],
): boolean {
  const node = SchemaNode.of(contains);
  const { length } = items.filter((item) => accepts(node, item));
  return length >= minContains && length <= maxContains;
}

/** The data's depth and the schema's multiply. This stops well before the stack would overflow. */
const MAX_OPEN_JUDGEMENTS = 1000;
let openJudgements = 0;

function judge(node: SchemaNode, value: Json): boolean {
  try {
    if (++openJudgements > MAX_OPEN_JUDGEMENTS) {
      throw new RangeError(`The data and its schema together are nested more than ${MAX_OPEN_JUDGEMENTS} levels deep.`);
    }
    return passesAll(node, value);
  } finally {
    openJudgements--;
  }
}

function passesAll(declared: SchemaNode, value: Json): boolean {
  const node = declared.narrow(value);
  if (node.parts.includes(FORBIDDEN)) return false;
  for (const part of node.parts) for (const keyword in part) if (breaks(part, keyword, value)) return false;
  if (node.unions.some((union) => union.mismatchOf(value))) return false;
  if (isArray(value)) return value.every((item, index) => accepts(node.child(index), item));
  if (!isObject(value)) return true;
  return (
    node.required.every((key) => Object.hasOwn(value, key)) &&
    Object.keys(value).every((key) => accepts(node.child(key), value[key]!))
  );
}
