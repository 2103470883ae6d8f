// What is wrong with one value itself, leaving its children to their own turn.
import type { TLocalizedValidationError } from 'typebox/error';
import { Check, Errors } from 'typebox/schema';
import { isObject, type Issue, type Json } from '../../foundation/model/json.js';
import { childOf, childPointer } from '../../foundation/model/pointer.js';
import { FORBIDDEN, type LinkedSchema } from './link-schema.js';
import type { SchemaNode } from './schema-node.js';
import type { Union } from './union.js';

/** The keywords that `SchemaNode` follows by itself, so that an edit need not validate the branches beside it. */
const walkedKeywords =
  /^(allOf|anyOf|oneOf|if|then|else|required|properties|items|(pattern|additional|unevaluated)Properties|(prefix|unevaluated)Items)$/;

const ownKeywords = new WeakMap<LinkedSchema, LinkedSchema>();

/** @param node Already narrowed to the value. */
export function faultsOf(node: SchemaNode, value: Json, path: string): Issue[] {
  if (node.parts.includes(FORBIDDEN)) return [{ path, message: 'Not allowed here' }];
  const missing = isObject(value) ? node.required.filter((key) => !Object.hasOwn(value, key)) : [];
  const issues = [
    ...node.parts.flatMap((part) => keywordFaults(part, value, path)),
    ...node.unions.flatMap((union) => unionFault(union, value) ?? []).map((message) => ({ path, message })),
    ...missing.map((key) => ({ path: childPointer(path, key), message: 'Required, but missing' })),
  ];
  return uniqueIssues(issues);
}

export function uniqueIssues(issues: Issue[]): Issue[] {
  if (issues.length < 2) return issues;
  return [...new Map(issues.map((issue) => [`${issue.path}\n${issue.message}`, issue])).values()];
}

function keywordFaults(part: LinkedSchema, value: Json, path: string): Issue[] {
  const own =
    ownKeywords.get(part) ??
    Object.fromEntries(Object.entries(part).filter(([keyword]) => !walkedKeywords.test(keyword)));
  ownKeywords.set(part, own);
  if (Check(own, value)) return [];
  const [, errors] = Errors(own, value);
  return errors.map((error) => ({ path: path + error.instancePath, message: describe(error, value) }));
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
    return oneOf(union.members.flatMap((member) => member.constants ?? []));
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

const comparisons = { '>=': 'at least', '>': 'more than', '<=': 'at most', '<': 'less than' };

function describe(error: TLocalizedValidationError, value: Json): string {
  switch (error.keyword) {
    case 'type':
      return wrongType([error.params.type].flat(), value);
    case 'const':
      return `Must be ${quote(error.params.allowedValue)}`;
    case 'enum':
      return oneOf(error.params.allowedValues);
    case 'minimum':
    case 'maximum':
    case 'exclusiveMinimum':
    case 'exclusiveMaximum':
      return `Must be ${comparisons[error.params.comparison]} ${error.params.limit}`;
    default:
      return error.message.replace(/^./, (first) => first.toUpperCase());
  }
}

function wrongType(types: readonly string[], value: Json): string {
  return `Must be ${[...new Set(types)].map((type) => typeNames[type] ?? type).join(' or ')}, not ${quote(value)}`;
}

function oneOf(values: readonly unknown[]): string {
  return `Must be one of ${values.slice(0, 8).map(quote).join(', ')}${values.length > 8 ? ', …' : ''}`;
}

function quote(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > 40 ? `${text.slice(0, 39)}…` : text;
}
