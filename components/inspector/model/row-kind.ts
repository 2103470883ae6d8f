import { constantLabel } from '../../document/model/labels.js';
import { numberRange, type NumberRange } from '../../document/model/number-range.js';
import type { JsonType, SchemaNode } from '../../document/model/schema-node.js';
import { axesOfKeys, vectorAxes } from '../../document/model/vector-axes.js';
import { isArray, isObject, jsonEqual, type Json } from '../../foundation/model/json.js';
import { childOf } from '../../foundation/model/pointer.js';
import type { Axis } from '../../foundation/model/vector.js';
import { keysOf, type Place } from './place.js';

/** `json` is for whatever fits no other row, and `unset` for an object that is not there yet. */
export type RowKind =
  'hidden' | 'number' | 'text' | 'boolean' | 'choice' | 'vector' | 'variant' | 'object' | 'list' | 'unset' | 'json';

export interface Choice {
  readonly value: Json;
  readonly label: string;
  readonly description?: string;
}

const plainKinds: Partial<Record<JsonType, RowKind>> = {
  number: 'number',
  integer: 'number',
  string: 'text',
  boolean: 'boolean',
  array: 'list',
};

export function kindOf(place: Place): RowKind {
  const { declared, node, value } = place;
  if (node.get('x-hidden') === true) return 'hidden';
  if (declared.polymorphic) return 'variant';
  // There is nothing to edit in a constant that is right.
  if (declared.get('const') !== undefined && jsonEqual(declared.get('const'), value)) return 'hidden';
  if (choicesOf(declared)) return 'choice';

  const types = typesOf(node);
  if (value === undefined || value === null) {
    // Null narrows to its own member, which says nothing of what else may stand here.
    const type = typesOf(declared).find((each) => each !== 'null');
    if (!type || (value === null && !types.includes('null'))) return 'json';
    return plainKinds[type] ?? 'unset';
  }
  const type = (isArray(value) ? 'array' : typeof value) as JsonType;
  // A value of the wrong type is shown as it is, never coerced.
  if (types.length > 0 && !types.some((each) => each === type || (each === 'integer' && type === 'number')))
    return 'json';
  if (type !== 'object') return plainKinds[type] ?? 'json';
  return axesOf(place) ? 'vector' : keysOf(place).length > 0 ? 'object' : 'json';
}

function typesOf(node: SchemaNode): readonly JsonType[] {
  return node.types.length > 0 ? node.types : (node.unions[0]?.members.flatMap((member) => member.types) ?? []);
}

/** The axes of a vector. With a schema, an axis may be missing. */
export function axesOf(place: Place): readonly Axis[] | undefined {
  const { node, value } = place;
  if (node.keys.length === 0) return vectorAxes(value);
  const axes = isObject(value) ? axesOfKeys(keysOf(place)) : undefined;
  const isNumber = (axis: Axis): boolean =>
    childOf(value, axis) === undefined
      ? node.child(axis).types.some((type) => plainKinds[type] === 'number')
      : typeof childOf(value, axis) === 'number';
  return axes?.every(isNumber) ? axes : undefined;
}

/** The values of an `enum`, or of a union of constants, which may have titles. */
export function choicesOf(node: SchemaNode): Choice[] | undefined {
  const choice = (value: Json): Choice => ({ value, label: constantLabel(value) });
  if (node.constants) return node.constants.map(choice);
  const members = node.unions[0]?.members ?? [];
  const choices = members.map((member): Choice[] | undefined => {
    const values = member.constants ?? (jsonEqual(member.types, ['null']) ? [null] : undefined);
    if (values?.length !== 1) return values?.map(choice);
    const [value = null] = values;
    return [{ value, label: member.text('title') ?? constantLabel(value), description: member.text('description') }];
  });
  return members.length > 0 && choices.every((each) => each !== undefined) ? choices.flat() : undefined;
}

/** A number's limits, with a step that suits it: a whole 1 would cross a fraction, a time or a factor in one go. */
export function limitsOf(declared: SchemaNode): NumberRange {
  const node = declared.narrow(0);
  const range = numberRange(node);
  if (range.step !== undefined || range.integer) return range;
  const span = (range.max ?? Infinity) - (range.min ?? -Infinity);
  return { ...range, step: span <= 2 ? 0.01 : /^[s×]$/.test(node.text('x-unit') ?? '') ? 0.1 : undefined };
}
