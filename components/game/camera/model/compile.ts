// Joins a profile's data to its types once, so that an input looks nothing up and checks no field.
import type { Curve } from '../../../core/model/curve.js';
import { isArray, isObject } from '../../../core/model/json.js';
import { findType, type KitType } from '../../../core/model/kit-type.js';
import { clamp } from '../../../core/model/numbers.js';
import type { Vec2 } from '../../../core/model/vector.js';
import {
  ACTION_DEFAULTS,
  MAX_DELAY,
  STREAM_DEFAULTS,
  UNIT_DEFAULTS,
} from '../../../formats/camera/profile-defaults.js';
import { ACTIONS } from './actions/index.js';
import { AREAS } from './units/areas.js';
import { fieldsOf, isNone, readCurve, withDefaults } from './fields.js';
import { FILTERS } from './units/filters.js';
import { Gatherer } from './units/gatherer.js';
import { INPUTS } from './units/inputs.js';
import type {
  CameraActionContext,
  CameraActionType,
  CameraAreaType,
  CameraFields,
  CameraFilterType,
  CameraInputType,
  CameraType,
} from './types.js';

/** An action that has no half-life of its own moves at once. */
const STAGE_DEFAULTS = { ...ACTION_DEFAULTS, halfLife: 0 };
/** No duration is longer, so that a sum of them stays finite. */
export const MAX_SECONDS = 1e7;
/** The seconds between two inputs of a held key, whatever the frame rate. */
export const TICK = 0.01;

/** A type with the fields that a profile gives it. */
export interface Configured<Type> {
  readonly type: Type;
  readonly fields: CameraFields;
}

/** An action or a post action. */
export interface Stage {
  readonly action: Configured<CameraActionType>;
  /** The index of its unit in the profile. */
  readonly unit: number;
  readonly isPost: boolean;
  readonly delay: number;
  readonly duration: number;
  readonly easing: 'linear' | 'smooth' | 'glide' | Curve;
  readonly halfLife: number;
  readonly resumeDelay: number;
  readonly filter?: Configured<CameraFilterType>;
  /** What the filter holds back. */
  readonly gatherer: Gatherer;
  readonly area?: Configured<CameraAreaType>;
}

/** What a unit read from an input event. */
export type UnitInput = Pick<CameraActionContext, 'stream' | 'at' | 'worldAt' | 'args'> & { readonly amount?: Vec2 };

export interface Unit {
  readonly order: number;
  readonly input: Configured<CameraInputType>;
  readonly minDelta: number;
  /** What has not reached `minDelta` yet. */
  readonly gatherer: Gatherer;
  readonly stages: readonly Stage[];
  /** What a held input gives in each tick. */
  held?: UnitInput;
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
): Configured<Type> | undefined {
  if (!isObject(data)) return undefined;
  const type = findType<Type>(types, kind, data.type);
  if (!type) return undefined;
  const fields = fieldsOf(type, data);
  return { type, fields: Object.assign(fields, (type as CameraAreaType).prepare?.(fields)) };
}

function easingOf(data: unknown): Stage['easing'] {
  return data === 'smooth' ? data : (readCurve(data) ?? 'linear');
}

function compileStage(
  types: readonly KitType[],
  data: unknown,
  unit: number,
  input: CameraInputType,
  isPost: boolean,
): Stage | undefined {
  const action = bind<CameraActionType>(types, 'camera-action', data);
  if (!action) return undefined;
  const fields = withDefaults(action.fields, STAGE_DEFAULTS);
  const filter = bind<CameraFilterType>(types, 'camera-filter', fields.filter);
  const area = bind<CameraAreaType>(types, 'camera-area', fields.area);
  if ((!filter && !isNone(fields.filter)) || (!area && !isNone(fields.area))) return undefined;
  return {
    action,
    unit,
    isPost,
    delay: clamp(fields.delay, 0, MAX_DELAY),
    // Spreading each tick over its own length keeps a held key smooth at any frame rate.
    duration: clamp(
      fields.duration,
      input.stream === 'held' && action.type.relative && !isPost ? TICK : 0,
      MAX_SECONDS,
    ),
    easing: fields.duration > 0 ? easingOf(action.fields.easing) : 'linear',
    halfLife: clamp(fields.halfLife, 0, MAX_DELAY),
    resumeDelay: clamp(fields.resumeDelay, 0, MAX_DELAY),
    filter,
    gatherer: new Gatherer(),
    area,
  };
}

function compileUnit(types: readonly KitType[], data: unknown, index: number): Unit | undefined {
  if (!isObject(data)) return undefined;
  const { enabled, order } = withDefaults(data, UNIT_DEFAULTS);
  const input = bind<CameraInputType>(types, 'camera-input', data.input);
  if (!enabled || !input) return undefined;
  const main = compileStage(types, data.action, index, input.type, false);
  const post = compileStage(types, data.postAction, index, input.type, true);
  if (!main || (!post && !isNone(data.postAction))) return undefined;
  const { minDelta } = withDefaults(input.fields, STREAM_DEFAULTS);
  return { order, input, minDelta, gatherer: new Gatherer(), stages: post ? [main, post] : [main] };
}

/** The units that can run, in the order in which they do. */
export function compileUnits(types: readonly KitType[], units: unknown): Unit[] {
  return (isArray(units) ? units : [])
    .flatMap((data, index) => compileUnit(types, data, index) ?? [])
    .sort((a, b) => a.order - b.order);
}
