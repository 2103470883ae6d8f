// Reads the flat part of JSON Schema that a settings screen needs. Players download this, so it uses no validator.
import { isArray, isObject, type Json, type JsonObject } from '../../../../core/model/json.js';
import { fault, from, inBrief, say, wordingOf } from '../../../../core/model/message.js';
import { addExactly } from '../../../../core/model/numbers.js';
import { childPointer, valueAt } from '../../../../core/model/pointer.js';
import { wordsOf } from '../../../../core/model/words.js';

export type SettingValue = boolean | number | string | null;

export type SettingControl =
  | { readonly kind: 'toggle' }
  | { readonly kind: 'slider'; readonly min: number; readonly max: number; readonly step: number }
  | { readonly kind: 'stepper'; readonly options: readonly SettingOption[] }
  | { readonly kind: 'text'; readonly maxLength?: number };

export interface SettingOption {
  readonly value: SettingValue;
  readonly title: string;
}

interface Reading {
  readonly control: SettingControl;
  readonly fallback: SettingValue;
  fits(value: unknown): boolean;
}

export interface Setting extends Reading {
  readonly key: string;
  readonly title: string;
  readonly description: string;
  readonly unit: string;
  readonly group: string;
  readonly isHidden: boolean;
}

const NOT_FLAT =
  'Settings must be flat. Make each one a boolean, a number, an enum or a text, and group them with "x-group".';

const textOf = (value?: Json): string => (typeof value === 'string' ? value : '');

/** zod gives an integer with no limits those of JavaScript. */
const limitOf = (value?: Json): number | undefined =>
  typeof value === 'number' && Math.abs(value) < Number.MAX_SAFE_INTEGER ? value : undefined;

/** Generators put an enum under `$defs`. Keywords beside the `$ref` win. */
function resolve(root: JsonObject, schema?: Json): JsonObject {
  const followed = new Set<Json>();
  while (isObject(schema) && schema.$ref !== undefined) {
    const { $ref, ...own }: JsonObject = schema;
    const target: Json | undefined = /^#(\/|$)/.test(textOf($ref))
      ? valueAt(root, decodeURIComponent(textOf($ref).slice(1)))
      : undefined;
    if (!isObject(target) || followed.has(target)) {
      throw fault(TypeError, say('The "$ref" {ref} names no setting in this schema.', { ref: inBrief($ref) }));
    }
    followed.add(target);
    schema = { ...target, ...own, $ref: target.$ref! };
  }
  if (!isObject(schema)) throw new TypeError('It must be an object, such as { "type": "boolean" }.');
  return schema;
}

function optionsOf(root: JsonObject, schema: JsonObject): SettingOption[] | undefined {
  const option = (value: Json, title?: Json): SettingOption => {
    if (value && typeof value === 'object') throw new TypeError(NOT_FLAT);
    const unit = typeof value === 'number' ? textOf(schema['x-unit']) : '';
    const words = typeof value === 'string' ? wordsOf(value) : `${value}${/^\p{L}/u.test(unit) ? ' ' : ''}${unit}`;
    return { value, title: textOf(title) || words };
  };
  if (isArray(schema.enum)) return schema.enum.map((value) => option(value));
  if (schema.const !== undefined) return [option(schema.const)];
  const members = schema.oneOf ?? schema.anyOf;
  if (!isArray(members)) return undefined;
  return members.flatMap((each) => {
    const member = resolve(root, each);
    if (member.const !== undefined) return option(member.const, member.title);
    if (!isArray(member.enum)) throw new TypeError(NOT_FLAT);
    return member.enum.map((value) => option(value));
  });
}

function readNumber(schema: JsonObject, isInteger: boolean): Reading {
  const [above, below] = [limitOf(schema.exclusiveMinimum), limitOf(schema.exclusiveMaximum)];
  const [low, high] = [limitOf(schema.minimum) ?? above, limitOf(schema.maximum) ?? below];
  if (low === undefined || high === undefined || low > high) {
    throw new RangeError('A number needs a "minimum" and a "maximum" above it, for the ends of its slider.');
  }
  const multiple = limitOf(schema.multipleOf) || (isInteger ? 1 : 0);
  const step = multiple || (high - low <= 2 ? 0.01 : high - low <= 10 ? 0.1 : 1);
  const isMultiple = (value: number): boolean =>
    !multiple || Math.abs(value / multiple - Math.round(value / multiple)) < 1e-9;
  const fits = (value: unknown): boolean =>
    typeof value === 'number' &&
    value >= low &&
    value <= high &&
    value !== above &&
    value !== below &&
    isMultiple(value);
  /** A slider's steps count from its end, so the end must itself be a value that fits. */
  const endAt = (limit: number, inwards: number): number => {
    const onStep = Number((Math[inwards > 0 ? 'ceil' : 'floor'](limit / step) * step).toPrecision(15)) + 0;
    return [limit, onStep].find(fits) ?? addExactly(onStep, inwards);
  };
  const min = endAt(low, step);
  return { control: { kind: 'slider', min, max: endAt(high, -step), step }, fallback: min, fits };
}

function readText(schema: JsonObject): Reading {
  const maxLength = limitOf(schema.maxLength);
  const pattern = RegExp(textOf(schema.pattern), 'u');
  const fits = (value: unknown): boolean => {
    if (typeof value !== 'string') return false;
    const { length } = [...value];
    return length >= (limitOf(schema.minLength) ?? 0) && length <= (maxLength ?? Infinity) && pattern.test(value);
  };
  return { control: { kind: 'text', maxLength }, fallback: '', fits };
}

function readControl(root: JsonObject, schema: JsonObject): Reading {
  const options = optionsOf(root, schema);
  if (options) {
    if (!options[0]) throw new RangeError('An enum needs at least one choice.');
    const fits = (value: unknown): boolean => options.some((option) => option.value === value);
    return { control: { kind: 'stepper', options }, fallback: options[0].value, fits };
  }
  const type = schema.type ?? typeof (schema.default ?? schema.minimum ?? schema.properties ?? schema.items);
  if (type === 'boolean') {
    return { control: { kind: 'toggle' }, fallback: false, fits: (value) => typeof value === 'boolean' };
  }
  if (type === 'number' || type === 'integer') return readNumber(schema, type === 'integer');
  if (type === 'string') return readText(schema);
  if (type === 'object' || type === 'array') throw new TypeError(NOT_FLAT);
  throw new TypeError('Its "type" must be "boolean", "number", "integer" or "string".');
}

function readSetting(root: JsonObject, key: string, given: Json): Setting {
  const schema = resolve(root, given);
  const reading = readControl(root, schema);
  if (schema.default !== undefined && !reading.fits(schema.default)) {
    throw fault(RangeError, say('The default {+value} does not fit this setting.', { value: inBrief(schema.default) }));
  }
  return {
    ...reading,
    key,
    fallback: schema.default === undefined ? reading.fallback : (schema.default as SettingValue),
    title: textOf(schema.title) || wordsOf(key),
    description: textOf(schema.description),
    unit: textOf(schema['x-unit']),
    group: textOf(schema['x-group']),
    isHidden: schema['x-hidden'] === true,
  };
}

/** The settings of a schema, in its order. A fault names the property. */
export function readSettings(schema: unknown): Setting[] {
  const properties = isObject(schema) && resolve(schema, schema).properties;
  if (!isObject(properties)) throw new TypeError('A settings schema needs "properties", with one for each setting.');
  return Object.entries(properties).map(([key, property]) => {
    try {
      return readSetting(schema as JsonObject, key, property);
    } catch (cause) {
      throw fault(TypeError, from(childPointer('/properties', key), wordingOf(cause)));
    }
  });
}
