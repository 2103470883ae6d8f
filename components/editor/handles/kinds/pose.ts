import { boxAt, ZERO } from '../../../core/model/geometry.js';
import { isObject } from '../../../core/model/json.js';
import { inBrief, say, type Wording } from '../../../core/model/message.js';
import { childOf, childPointer } from '../../../core/model/pointer.js';
import { AXES, type Axis, type Vec3 } from '../../../core/model/vector.js';
import { boxToWorld, shiftIn, toWorld } from '../model/basis.js';
import { frameOfEuler, turnedEuler } from '../model/euler.js';
import {
  coordinatesIn,
  DEGREE,
  mapAxes,
  normalized,
  scaledBy,
  UNTURNED,
  within,
  worldAxesOf,
  type Frame,
} from '../model/frame.js';
import { Rings } from '../model/gizmos/rings.js';
import { ScaleGrips } from '../model/gizmos/scale-grips.js';
import { scaleTimes } from '../model/gizmos/tracks.js';
import type { Handle, HandleKind, Write } from '../model/handle.js';
import { StoredVector } from '../model/stored-vector.js';
import { Field } from './marked-fields.js';

/** A key changes a scale by this share of it. */
const SCALE_PER_KEY = 0.01;

/** `{ position, rotation, scale }` in 3D. The tool that is chosen shows arrows, rings or scale grips. */
export const poseKind: HandleKind = {
  kind: 'handle',
  type: 'pose',
  fields: ['position', 'rotation', 'scale', 'quaternion'],
  misfit: () => say('The handle kind "pose" needs an object whose position has x, y and z.'),
  read(site) {
    if (!isObject(site.value)) return undefined;
    const vector = vectorIn(new Field(site, 'position'));
    if (!vector) return undefined;
    const { basis } = site;
    const [rotation, scaling] = [new Field(site, 'rotation', ZERO), new Field(site, 'scale', { x: 1, y: 1, z: 1 })];
    const angles = (childOf(rotation.value, 'order') ?? 'XYZ') === 'XYZ' ? vectorIn(rotation) : undefined;
    const uniform = typeof scaling.value === 'number' ? scaling.value : undefined;
    const factors = vectorIn(scaling);
    const size = uniform ?? 1;
    const turned = angles ? frameOfEuler(angles.local) : UNTURNED;
    const ownAxes = within(basis.frame, turned);
    const position = toWorld(basis, vector.local);
    const vectorPath = childPointer(site.path, 'position');
    const turns = angles !== undefined && !site.readOnly && !rotation.readOnly;
    const scales = (factors ?? uniform) !== undefined && !site.readOnly && !scaling.readOnly;

    const turn = (axis: Vec3, radians: number): Write[] => {
      const next = turnedEuler(angles!.local, axis, radians);
      return [rotation.write(angles!.shifted((each) => next[each]).value)];
    };
    const scale = (axes: readonly Axis[], scaled: (scale: number) => number): Write[] => {
      const next = factors?.shifted((axis, from) => (axes.includes(axis) ? scaled(from) : from));
      return [scaling.write(next ? next.value : scaling.allow(scaled(size)))];
    };
    const axesToTurnAbout = (isLocal: boolean): Frame =>
      isLocal ? turned : mapAxes(UNTURNED, (way) => normalized(coordinatesIn(basis.frame, way)));

    const handle: Handle = {
      site,
      path: site.path,
      vectorPath,
      label: site.label,
      position,
      bounds: boxAt(position),
      axes: site.readOnly ? [] : worldAxesOf(basis.frame, vector.freeAxes),
      coordinates: vector.coordinates,
      frame: within(ownAxes, scaledBy(factors?.local ?? { x: size, y: size, z: size })),
      limits: boxToWorld(basis, vector.limits),
      fault: faultOf(angles ? undefined : rotation, (factors ?? uniform) === undefined ? scaling : undefined),
      hasTools: !site.readOnly,
      move: (move) => vector.shifted(shiftIn(basis, move)).writesAt(vectorPath),
      gizmos({ view, arrows, isAlone, tool, isLocal }) {
        if (tool === 'move' || !isAlone) return [arrows(isLocal ? mapAxes(ownAxes, normalized) : undefined)];
        if (tool === 'scale') return scales ? [new ScaleGrips({ handle, axes: ownAxes, scale }, view)] : [];
        return turns ? [new Rings({ handle, axes: axesToTurnAbout(isLocal), turn }, view)] : [];
      },
      keyEdits: {
        withTool({ tool, isLocal }, axis, steps) {
          if (tool === 'rotate') return turns ? turn(axesToTurnAbout(isLocal)[axis], steps * DEGREE) : [];
          return scales ? scale(AXES, (from) => scaleTimes(from, 1 + steps * SCALE_PER_KEY)) : [];
        },
      },
    };
    return [handle];
  },
};

/** The three numbers in a field. An object may have other properties too, as three.js's do. */
function vectorIn({ value, node }: Field): StoredVector | undefined {
  const isQuaternion = childOf(value, 'w') !== undefined;
  const vector = StoredVector.of(value, node, 'xy') ?? StoredVector.among(value, node, 'xy');
  return vector?.axes.length === 3 && !isQuaternion ? vector : undefined;
}

function faultOf(rotation: Field | undefined, scaling: Field | undefined): Wording | undefined {
  if (rotation) return say('The rotation of a pose must be three Euler angles, x, y and z, in the order XYZ.');
  const values = scaling && { name: scaling.key, value: inBrief(scaling.value) };
  return values && say('The scale "{name}" must be a number or a vector, not {+value}.', values);
}
