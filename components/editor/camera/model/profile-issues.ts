import { evaluateCurve } from '../../../core/model/curve.js';
import { isArray, isObject, type Issue, type JsonObject } from '../../../core/model/json.js';
import type { KitType } from '../../../core/model/kit-type.js';
import { childOf } from '../../../core/model/pointer.js';
import type { Vec2 } from '../../../core/model/vector.js';
import { inBrief, issueAt, say, type Wording } from '../../../core/model/message.js';
import { ACTIONS } from '../../../game/camera/model/actions/index.js';
import { hasTooManyPoints, otherKindOfData } from '../../../game/camera/model/check-profile.js';
import { bind, withBuiltInTypes } from '../../../game/camera/model/compile.js';
import { isNone, readCurve } from '../../../game/camera/model/fields.js';
import { keyIssues } from '../../../game/camera/model/mistakes.js';
import { polygon } from '../../../game/camera/model/units/polygon.js';
import type { CameraActionType, CameraAreaType, CameraInputType } from '../../../game/camera/model/types.js';
import { codeMeantBy } from './key-codes.js';

const PRESSES = ['click', 'touch', 'doubleClick', 'release'];

function areaIssues(types: readonly KitType[], data: unknown, path: string): Issue[] {
  // The schema reports that, and it would take long to tell whether such a polygon is concave.
  if (hasTooManyPoints(data)) return [];
  const area = bind<CameraAreaType>(types, 'camera-area', data);
  if ((area?.type as unknown) !== polygon || area?.fields.convex || area?.fields.contain === 'center') return [];
  return [{ path: `${path}/contain`, message: 'A concave polygon can contain only the center' }];
}

function roomIssues(area: unknown): Issue[] {
  if (!isObject(area) || area.type !== 'rooms') return [];
  const issues: Issue[] = [];
  const add = (field: string, message: Wording): number => issues.push(issueAt(`/area${field}`, message));
  const rooms = area.rooms ?? [];
  if (area.target === '') add('/target', 'Name the target');
  if (!isArray(rooms)) return issues;
  if (rooms.length === 0) add('/rooms', 'There are no rooms, so the camera goes anywhere. Add one');
  const names = new Set<unknown>();
  rooms.forEach((room, index) => {
    if (!isObject(room)) return;
    const { name = '', size } = room;
    if (childOf(size, 'x') === 0 || childOf(size, 'y') === 0)
      add(`/rooms/${index}/size`, 'This room is never entered. Give it a width and a height');
    if (names.has(name))
      add(`/rooms/${index}/name`, say('Another room is named {name}. Rename one', { name: inBrief(name) }));
    names.add(name);
  });
  return issues;
}

function easingIssues(easing: unknown, path: string): Issue[] {
  const curve = readCurve(easing);
  const isWhole = !curve || Math.abs(evaluateCurve(curve, 0)) + Math.abs(evaluateCurve(curve, 1) - 1) < 1e-3;
  return isWhole ? [] : [issueAt(path, 'Start the curve at (0, 0) and end it at (1, 1), or the camera jumps')];
}

function actionIssues(types: readonly KitType[], input: string | undefined, data: unknown, path: string): Issue[] {
  const action = bind<CameraActionType>(types, 'camera-action', data);
  const issues = areaIssues(types, childOf(data, 'area'), `${path}/area`);
  issues.push(...easingIssues(childOf(data, 'easing'), `${path}/easing`));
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
  if (type === 'action' && input?.fields.name === '') add('/input/name', 'Name an action of the input map');
  if (isNone(unit.action)) add('/action', 'Choose an action');
  if (type === 'always') {
    const action = bind<CameraActionType>(types, 'camera-action', unit.action);
    if (action && !action.type.aim) add('/action', 'Always drives only Follow and Fit');
    if (!isNone(unit.postAction)) add('/postAction', 'Always never ends, so this never runs');
  }
  return [
    ...issues,
    ...keyIssues(unit.input, `${path}/input`, codeMeantBy),
    ...['action', 'postAction'].flatMap((key) => actionIssues(types, type, unit[key], `${path}/${key}`)),
  ];
}

/** The faults that a schema cannot state. Wrong field types and unknown types are the schema's to find. */
export function profileIssues(profile: unknown, types: readonly KitType[] = []): Issue[] {
  if (!isObject(profile)) return [];
  const mismatch = otherKindOfData(profile);
  if (mismatch) return [issueAt('', mismatch)];
  const known = withBuiltInTypes(types);
  const units = isArray(profile.units) ? profile.units : [];
  return [
    ...areaIssues(known, profile.area, '/area'),
    ...roomIssues(profile.area),
    ...units.flatMap((unit, index) => (isObject(unit) ? unitIssues(known, unit, `/units/${index}`) : [])),
  ];
}
