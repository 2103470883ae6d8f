// Joins a profile's data to its types once, so that an input looks nothing up and checks no field.
import { isArray, isObject, type JsonObject } from '../../foundation/model/json.js';
import { findType, type KitType } from '../../foundation/model/kit-type.js';
import { clamp } from '../../foundation/model/numbers.js';
import { ACTIONS } from './actions.js';
import { AREAS } from './areas.js';
import { fieldsOf, withDefaults } from './fields.js';
import { FILTERS } from './filters.js';
import { Gatherer } from './gatherer.js';
import { INPUTS } from './inputs.js';
import type {
  CameraActionType,
  CameraAreaType,
  CameraFields,
  CameraFilterType,
  CameraInputType,
  CameraType,
} from './types.js';

export const UNIT_DEFAULTS = { enabled: true, order: 0 };
export const STREAM_DEFAULTS = { minDelta: 0 };
export const ACTION_DEFAULTS = { delay: 0, duration: 0, easing: 'linear' };
const MAX_DELAY = 10;

/** A type with the fields that a profile gives it. */
export interface Bound<Type> {
  readonly type: Type;
  readonly fields: CameraFields;
}

/** An action or a post action. */
export interface Stage {
  readonly action: Bound<CameraActionType>;
  readonly isPost: boolean;
  readonly delay: number;
  readonly duration: number;
  readonly smooth: boolean;
  readonly filter?: Bound<CameraFilterType>;
  /** What the filter holds back. */
  readonly gatherer: Gatherer;
  readonly area?: Bound<CameraAreaType>;
}

export interface Unit {
  readonly order: number;
  readonly input: Bound<CameraInputType>;
  readonly minDelta: number;
  /** What has not reached `minDelta` yet. */
  readonly gatherer: Gatherer;
  readonly stages: readonly Stage[];
}

/** A user's types come first, so that one can replace a built-in type. */
export function withBuiltInTypes(types: readonly KitType[]): readonly KitType[] {
  return [...types, ...INPUTS, ...ACTIONS, ...FILTERS, ...AREAS];
}

/** Returns nothing for data of an unknown type. */
export function bind<Type extends CameraType>(
  types: readonly KitType[],
  kind: Type['kind'],
  data: unknown,
): Bound<Type> | undefined {
  if (!isObject(data)) return undefined;
  const type = findType<Type>(types, kind, data.type);
  return type && { type, fields: fieldsOf(type, data) };
}

export function isNone(data: unknown): data is null | undefined {
  return data === null || data === undefined;
}

function compileStage(types: readonly KitType[], data: unknown, isPost: boolean): Stage | undefined {
  const action = bind<CameraActionType>(types, 'camera-action', data);
  if (!action) return undefined;
  const fields = withDefaults(action.fields, ACTION_DEFAULTS);
  const filter = bind<CameraFilterType>(types, 'camera-filter', fields.filter);
  const area = bind<CameraAreaType>(types, 'camera-area', fields.area);
  if ((!filter && !isNone(fields.filter)) || (!area && !isNone(fields.area))) return undefined;
  return {
    action,
    isPost,
    delay: clamp(fields.delay, 0, MAX_DELAY),
    duration: Math.max(0, fields.duration),
    smooth: fields.easing === 'smooth',
    filter,
    gatherer: new Gatherer(),
    area,
  };
}

function compileUnit(types: readonly KitType[], data: JsonObject): Unit | undefined {
  const { enabled, order } = withDefaults(data, UNIT_DEFAULTS);
  const input = bind<CameraInputType>(types, 'camera-input', data.input);
  const main = compileStage(types, data.action, false);
  const post = compileStage(types, data.postAction, true);
  if (!enabled || !input || !main || (!post && !isNone(data.postAction))) return undefined;
  const { minDelta } = withDefaults(input.fields, STREAM_DEFAULTS);
  return { order, input, minDelta, gatherer: new Gatherer(), stages: post ? [main, post] : [main] };
}

/** The units that can run, in the order in which they do. */
export function compileUnits(types: readonly KitType[], units: unknown): Unit[] {
  return (isArray(units) ? units : [])
    .filter(isObject)
    .flatMap((data) => compileUnit(types, data) ?? [])
    .sort((a, b) => a.order - b.order);
}
