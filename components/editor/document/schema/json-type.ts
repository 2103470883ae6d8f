import { isArray, type Json } from '../../../core/model/json.js';

export type JsonType = 'null' | 'boolean' | 'integer' | 'number' | 'string' | 'array' | 'object';

export function fitsType(value: Json, type: JsonType): boolean {
  if (type === 'integer') return Number.isInteger(value);
  return type === typeOf(value);
}

export function typeOf(value: Json): JsonType {
  return value === null ? 'null' : isArray(value) ? 'array' : (typeof value as JsonType);
}
