// The kinds of field that the schemas of a camera profile are made of.
import * as Type from 'typebox';
import { vec2Schema } from '../vector.js';

export const ADVANCED = { 'x-group': 'Advanced' };

/** Gives each field its `default`, from the same object that the rig reads. */
export function withDefaults<
  Defaults extends object,
  Fields extends Type.TProperties & Record<keyof Defaults, unknown>,
>(defaults: Defaults, fields: Fields): Fields {
  const filled = Object.entries(defaults).map(([key, value]) => [key, Type.With(fields[key]!, { default: value })]);
  return { ...fields, ...Object.fromEntries(filled) };
}

export const number = (options: Type.TNumberOptions): Type.TOptional<Type.TNumber> =>
  Type.Optional(Type.Number(options));

export const flag = (options: Type.TSchemaOptions): Type.TOptional<Type.TBoolean> =>
  Type.Optional(Type.Boolean(options));

export const choice = <Values extends string[]>(
  values: readonly [...Values],
  options: Type.TSchemaOptions,
): Type.TOptional<Type.TEnum<Values>> => Type.Optional(Type.Enum<Values>(values, { type: 'string', ...options }));

export const vector = (options: Type.TObjectOptions): Type.TOptional<typeof vec2Schema> =>
  Type.Optional(Type.Object(vec2Schema.properties, options));

export const size = (description: string): Type.TOptional<typeof vec2Schema> =>
  Type.Optional(Type.Object({ x: Type.Number({ minimum: 0 }), y: Type.Number({ minimum: 0 }) }, { description }));

export const texts = (options: Type.TArrayOptions): Type.TOptional<Type.TArray<Type.TString>> =>
  Type.Optional(Type.Array(Type.String(), options));
