// The kinds of field that the schemas of a camera profile are made of.
import * as Type from 'typebox';
import { vec2Schema } from '../vector.js';

export const ADVANCED = { 'x-group': 'Advanced' };

export const number = (options: Type.TNumberOptions): Type.TOptional<Type.TNumber> =>
  Type.Optional(Type.Number(options));

export const flag = (options: Type.TSchemaOptions): Type.TOptional<Type.TBoolean> =>
  Type.Optional(Type.Boolean({ default: false, ...options }));

/** The first value is the default. */
export const choice = <Values extends string[]>(
  values: readonly [...Values],
  options: Type.TSchemaOptions,
): Type.TOptional<Type.TEnum<Values>> =>
  Type.Optional(Type.Enum<Values>(values, { type: 'string', default: values[0], ...options }));

export const vector = (options: Type.TObjectOptions): Type.TOptional<typeof vec2Schema> =>
  Type.Optional(Type.Object(vec2Schema.properties, options));

export const size = (x: number, y: number, description: string): Type.TOptional<typeof vec2Schema> =>
  Type.Optional(
    Type.Object({ x: Type.Number({ minimum: 0 }), y: Type.Number({ minimum: 0 }) }, { default: { x, y }, description }),
  );

export const texts = (options: Type.TArrayOptions): Type.TOptional<Type.TArray<Type.TString>> =>
  Type.Optional(Type.Array(Type.String(), options));
