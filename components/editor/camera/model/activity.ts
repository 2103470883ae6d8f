// What a rig is doing, for an editor to show.
import { clamp } from '../../../core/model/numbers.js';
import type { Vec2 } from '../../../core/model/vector.js';
import type { CameraRig } from '../../../game/camera/model/camera-rig.js';
import { fit, type FitFields } from '../../../game/camera/model/actions/fit.js';
import { follow, zoneInView, type FollowFields } from '../../../game/camera/model/actions/follow.js';
import { roomsOf } from '../../../game/camera/model/units/rooms.js';
import type { Bounds } from './outlines.js';
import { restingPose } from '../../../game/camera/model/trace.js';

/** The names of the calls that a rig answers. */
export function callNames(rig: CameraRig): string[] {
  const names = rig.internals.units.map(({ input }) => (input.type.type === 'call' ? String(input.fields.name) : ''));
  return [...new Set(names)].filter(Boolean);
}

/** The names of the targets that its actions and its rooms look for. A `fit` of every target is given two. */
export function wantedTargets(rig: CameraRig): string[] {
  const names = rig.internals.units
    .flatMap(({ stages }) => stages)
    .flatMap(({ action: { type, fields } }): readonly unknown[] => {
      if (type === (follow as unknown)) return [fields.target];
      if (type !== (fit as unknown)) return [];
      const { targets } = fields as unknown as FitFields;
      return targets.length > 0 ? targets : ['player', 'enemy'];
    });
  const ofRooms = roomsOf(rig.internals.steering.motion.area)?.target;
  return [...new Set([...names, ofRooms])].filter((name): name is string => typeof name === 'string' && name !== '');
}

/** The indexes of the units that wait, animate, are held or steer. */
export function runningUnits(rig: CameraRig): number[] {
  const { scheduler, steering } = rig.internals;
  return [
    ...scheduler.chains.map(({ delayed, animating }) => (delayed ?? animating)?.stage),
    ...scheduler.holds.map(({ stages }) => stages[0]),
    ...steering.drivers.map(({ stage, aim }) => (steering.active && !aim.fresh ? stage : undefined)),
  ].flatMap((stage) => stage?.unit ?? []);
}

/** Where the camera is heading. */
export function goalOf(rig: CameraRig): Vec2 {
  const { steering } = rig.internals;
  return steering.drivers.findLast(({ aim }) => !aim.fresh)?.aim.goal ?? restingPose(steering.motion);
}

interface DeadZone extends Bounds {
  /** The index of its unit. */
  readonly unit: number;
}

/** The box in which each followed target moves freely. */
export function deadZones(rig: CameraRig): DeadZone[] {
  const { steering } = rig.internals;
  return steering.drivers.flatMap(({ stage: { action, unit }, aim }) => {
    if (action.type !== (follow as unknown)) return [];
    const fields = action.fields as unknown as FollowFields;
    const { steady, viewport } = steering.motion;
    const { low, high } = zoneInView(fields, viewport, steady);
    const target = steering.find(fields.target)?.next;
    const start = (axis: 'x' | 'y'): number => {
      const at = target?.[axis === 'y' && fields.ground ? 'ground' : axis];
      const focus = (aim.fresh ? steady : aim.focus)[axis];
      // A paused game has not let the target push a new zone yet.
      return (at === undefined ? focus : clamp(focus, at + low[axis], at + high[axis])) - high[axis];
    };
    return { unit, x: start('x'), y: start('y'), width: high.x - low.x, height: high.y - low.y };
  });
}
