// What is wrong with one value itself, leaving its children to their own turn.
import { Check } from 'typebox/schema';
import { isObject, type Issue, type Json } from '../../foundation/model/json.js';
import { childOf, childPointer } from '../../foundation/model/pointer.js';
import { fitsType } from './json-type.js';
import { FORBIDDEN, type LinkedSchema } from './link-schema.js';
import type { JsonType, SchemaNode } from './schema-node.js';
import type { Union } from './union.js';

/**
 * What each keyword says when a value fails it, with `%` for its argument. Those that lead to children are missing:
 * `SchemaNode` follows them by itself, so that an edit need not validate the branches beside it.
 */
const complaints = new Map(
  Object.entries({
    const: 'Must be %',
    enum: 'Must be one of %',
    minimum: 'Must be at least %',
    maximum: 'Must be at most %',
    exclusiveMinimum: 'Must be more than %',
    exclusiveMaximum: 'Must be less than %',
    multipleOf: 'Must be a multiple of %',
    minLength: 'Must have a length of at least %',
    maxLength: 'Must have a length of at most %',
    pattern: 'Must match the pattern %',
    format: 'Must have the format %',
    minItems: 'Has too few items: the least is %',
    maxItems: 'Has too many items: the most is %',
    uniqueItems: 'Must not have the same item twice',
    contains: 'Has the wrong number of items of a required kind',
    minProperties: 'Has too few entries: the least is %',
    maxProperties: 'Has too many entries: the most is %',
    propertyNames: 'The name % is not allowed',
    dependencies: 'Does not have what % needs beside it',
    dependentRequired: 'Does not have what % needs beside it',
    dependentSchemas: 'Does not have what % needs beside it',
    not: 'Has a form that is not allowed',
  }),
);

/** @param node Already narrowed to the value. */
export function faultsOf(node: SchemaNode, value: Json, path: string): Issue[] {
  if (node.parts.includes(FORBIDDEN)) return [{ path, message: 'Not allowed here' }];
  const issues: Issue[] = [];
  const report = (message: string | undefined): unknown => message && issues.push({ path, message });
  for (const part of node.parts) for (const keyword in part) report(keywordFault(part, keyword, value));
  for (const union of node.unions) report(unionFault(union, value));
  return uniqueIssues(issues);
}

export function missingKeys(node: SchemaNode, value: Json, path: string): Issue[] {
  const missing = isObject(value) ? node.required.filter((key) => !Object.hasOwn(value, key)) : [];
  return missing.map((key) => ({ path: childPointer(path, key), message: 'Required, but missing' }));
}

export function uniqueIssues(issues: Issue[]): Issue[] {
  if (issues.length < 2) return issues;
  return [...new Map(issues.map((issue) => [`${issue.path}\n${issue.message}`, issue])).values()];
}

function keywordFault(part: LinkedSchema, keyword: string, value: Json): string | undefined {
  const argument = part[keyword];
  if (keyword === 'type') {
    const types = (Array.isArray(argument) ? argument : [argument]) as JsonType[];
    return types.some((type) => fitsType(value, type)) ? undefined : wrongType(types, value);
  }
  const complaint = complaints.get(keyword);
  if (!complaint) return undefined;
  const counts = keyword === 'contains' && { minContains: part.minContains, maxContains: part.maxContains };
  const fails = (given: unknown, tried: Json): boolean => !Check({ [keyword]: given, ...counts }, tried);
  if (!fails(argument, value)) return undefined;
  const culprit = (): unknown => {
    if (keyword === 'propertyNames') return Object.keys(value as object).find((key) => fails(argument, { [key]: 0 }));
    if (!keyword.startsWith('depend')) return argument;
    return Object.entries(argument as object).find(([key, needs]) => fails({ [key]: needs }, value))?.[0];
  };
  return complaint.replace('%', () => (keyword === 'enum' ? listed(argument as Json[]) : quote(culprit())));
}

function unionFault(union: Union, value: Json): string | undefined {
  const candidates = union.candidatesFor(value);
  // The one member that it is meant as reports its own faults.
  if (candidates.length === 1) return undefined;
  const matches = candidates.filter((member) => member.accepts(value)).length;
  if (matches > 1 && union.exclusive) return 'Fits more than one of the allowed forms';
  if (matches > 0) return undefined;

  if (union.tagKey !== undefined) {
    const tag = childOf(value, union.tagKey);
    return tag === undefined ? `Needs a "${union.tagKey}"` : `Unknown type ${quote(tag)}`;
  }
  if (union.members.every((member) => member.constants)) {
    return `Must be one of ${listed(union.members.flatMap((member) => member.constants ?? []))}`;
  }
  const types = union.members.flatMap((member) => member.types);
  return candidates.length === 0 && types.length > 0 ? wrongType(types, value) : 'Fits none of the allowed forms';
}

const typeNames: Record<string, string> = {
  array: 'a list',
  boolean: 'true or false',
  integer: 'a whole number',
  number: 'a number',
  object: 'an object',
  string: 'text',
};

function wrongType(types: readonly string[], value: Json): string {
  return `Must be ${[...new Set(types)].map((type) => typeNames[type] ?? type).join(' or ')}, not ${quote(value)}`;
}

function listed(values: readonly unknown[]): string {
  return `${values.slice(0, 8).map(quote).join(', ')}${values.length > 8 ? ', …' : ''}`;
}

function quote(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > 40 ? `${text.slice(0, 39)}…` : text;
}
