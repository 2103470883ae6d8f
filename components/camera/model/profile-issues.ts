import { isArray, isObject, type Issue, type JsonObject } from '../../foundation/model/json.js';
import type { KitType } from '../../foundation/model/kit-type.js';
import type { Vec2 } from '../../foundation/model/vector.js';
import { ACTIONS } from './actions.js';
import { bind, isNone, withBuiltInTypes, type Bound } from './compile.js';
import { readVector } from './fields.js';
import type { CameraActionType, CameraInputType } from './types.js';

function actionIssues(types: readonly KitType[], data: unknown, path: string): Issue[] {
  const action = bind<CameraActionType>(types, 'camera-action', data);
  if (!action || !ACTIONS.includes(action.type) || action.type.type !== 'zoom') return [];
  const { min, max } = action.fields as { min: number; max: number };
  return max > 0 && min > max ? [{ path: `${path}/min`, message: 'Min is above max' }] : [];
}

/** A press has no size, so a `move` needs an amount of its own. A call may bring one. */
function standsStill(types: readonly KitType[], input: Bound<CameraInputType> | undefined, data: unknown): boolean {
  if (input?.type.type !== 'click' && input?.type.type !== 'touch') return false;
  const action = bind<CameraActionType>(types, 'camera-action', data);
  if (!action || !ACTIONS.includes(action.type) || action.type.type !== 'move') return false;
  const { x, y } = readVector(action.fields.amount) as Vec2;
  return x === 0 && y === 0;
}

function unitIssues(types: readonly KitType[], unit: JsonObject, path: string): Issue[] {
  const issues: Issue[] = [];
  const input = bind<CameraInputType>(types, 'camera-input', unit.input);
  if (isNone(unit.input)) issues.push({ path: `${path}/input`, message: 'Choose an input' });
  if (input?.type.type === 'call' && input.fields.name === '') {
    issues.push({ path: `${path}/input/name`, message: 'Name the call' });
  }
  if (isNone(unit.action)) issues.push({ path: `${path}/action`, message: 'Choose an action' });
  for (const key of ['action', 'postAction']) {
    issues.push(...actionIssues(types, unit[key], `${path}/${key}`));
    if (standsStill(types, input, unit[key])) {
      issues.push({ path: `${path}/${key}/amount`, message: `Set an amount: a ${input?.type.type} has no size` });
    }
  }
  return issues;
}

/** The faults that a schema cannot state. Wrong field types and unknown types are the schema's to find. */
export function profileIssues(profile: unknown, types: readonly KitType[] = []): Issue[] {
  if (!isObject(profile) || !isArray(profile.units)) return [];
  const known = withBuiltInTypes(types);
  return profile.units.flatMap((unit, index) => (isObject(unit) ? unitIssues(known, unit, `/units/${index}`) : []));
}
