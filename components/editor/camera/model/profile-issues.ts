import { isArray, isObject, type Issue, type JsonObject } from '../../../core/model/json.js';
import type { KitType } from '../../../core/model/kit-type.js';
import { childOf } from '../../../core/model/pointer.js';
import type { Vec2 } from '../../../core/model/vector.js';
import { issueAt, say, type Wording } from '../../../core/model/message.js';
import { ACTIONS } from '../../../game/camera/model/actions/index.js';
import { hasTooManyPoints } from '../../../game/camera/model/check-profile.js';
import { bind, withBuiltInTypes } from '../../../game/camera/model/compile.js';
import { isNone } from '../../../game/camera/model/fields.js';
import { polygon } from '../../../game/camera/model/units/polygon.js';
import type { CameraActionType, CameraAreaType, CameraInputType } from '../../../game/camera/model/types.js';

const PRESSES = ['click', 'touch', 'doubleClick', 'release'];

function areaIssues(types: readonly KitType[], data: unknown, path: string): Issue[] {
  // The schema reports that, and it would take long to tell whether such a polygon is concave.
  if (hasTooManyPoints(data)) return [];
  const area = bind<CameraAreaType>(types, 'camera-area', data);
  if ((area?.type as unknown) !== polygon || area?.fields.convex || area?.fields.contain === 'center') return [];
  return [{ path: `${path}/contain`, message: 'A concave polygon can contain only the center' }];
}

function actionIssues(types: readonly KitType[], input: string | undefined, data: unknown, path: string): Issue[] {
  const action = bind<CameraActionType>(types, 'camera-action', data);
  const issues = areaIssues(types, childOf(data, 'area'), `${path}/area`);
  if (!action || !ACTIONS.includes(action.type)) return issues;
  const { type } = action.type;
  const { min, max, amount, target } = action.fields as { min: number; max: number; amount: Vec2; target: string };
  const add = (field: string, message: Wording): number => issues.push(issueAt(path + field, message));

  if ((type === 'zoom' || type === 'fit') && max > 0 && min > max) add('/min', 'Min is above max');
  if (type === 'follow' && !target) add('/target', 'Name the target');
  // A call may bring an amount or a velocity.
  if (type === 'move' && input && PRESSES.includes(input) && !amount.x && !amount.y) {
    add(
      '/amount',
      say('Set an amount: a {+input} has no size', { input: input === 'doubleClick' ? 'double click' : input }),
    );
  }
  if (type === 'inertia' && input && input !== 'release' && PRESSES.includes(input)) add('', 'Inertia needs a release');
  return issues;
}

function unitIssues(types: readonly KitType[], unit: JsonObject, path: string): Issue[] {
  const issues: Issue[] = [];
  const add = (field: string, message: Wording): number => issues.push(issueAt(path + field, message));
  const input = bind<CameraInputType>(types, 'camera-input', unit.input);
  const type = input?.type.type;
  if (isNone(unit.input)) add('/input', 'Choose an input');
  if (type === 'call' && input?.fields.name === '') add('/input/name', 'Name the call');
  if (isNone(unit.action)) add('/action', 'Choose an action');
  if (type === 'always') {
    const action = bind<CameraActionType>(types, 'camera-action', unit.action);
    if (action && !action.type.aim) add('/action', 'Always drives only Follow and Fit');
    if (!isNone(unit.postAction)) add('/postAction', 'Always never ends, so this never runs');
  }
  return [
    ...issues,
    ...['action', 'postAction'].flatMap((key) => actionIssues(types, type, unit[key], `${path}/${key}`)),
  ];
}

/** The faults that a schema cannot state. Wrong field types and unknown types are the schema's to find. */
export function profileIssues(profile: unknown, types: readonly KitType[] = []): Issue[] {
  if (!isObject(profile)) return [];
  const known = withBuiltInTypes(types);
  const units = isArray(profile.units) ? profile.units : [];
  return [
    ...areaIssues(known, profile.area, '/area'),
    ...units.flatMap((unit, index) => (isObject(unit) ? unitIssues(known, unit, `/units/${index}`) : [])),
  ];
}
