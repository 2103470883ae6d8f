// Apart from the rig, so that a game which does not trace does not ship it.
import type { Size } from '../../../core/model/vector.js';
import type { CameraRig } from './camera-rig.js';
import { readVector } from './fields.js';
import type { Motion } from './motion.js';
import { Pose } from './points.js';
import type { CameraGoal, CameraPose } from './types.js';

/** What one action made of one input. A goal that was never reached is absent. */
export interface CameraTraceEntry {
  /** The unit's index in the profile. */
  readonly unit: number;
  /** The types of its input and of the action. */
  readonly input: string;
  readonly action: string;
  /** The goal before the filter, after it, and after the areas. */
  readonly wanted?: CameraPose;
  readonly filtered?: CameraPose;
  readonly goal?: CameraPose;
}

/** Reports each action that an input runs, while the rig's profile has `debug`. Returns the function that stops. */
export function traceCamera(rig: CameraRig, listener: (entry: CameraTraceEntry) => void): () => void {
  const { scheduler, steering } = rig.internals;
  return scheduler.acted.add(({ stage, base, input, goal, goalFor }) => {
    const unit = rig.internals.units.find(({ stages }) => stages.includes(stage));
    if (!unit || rig.profile.debug !== true) return;
    const wanted = input && stage.filter ? goalFor(input) : goal;
    listener({
      unit: stage.unit,
      input: unit.input.type.type,
      action: stage.action.type.type,
      wanted: wanted && unconfinedPose(wanted, base, rig.viewport),
      filtered: goal && unconfinedPose(goal, base, rig.viewport),
      goal: goal && restingPose(steering.motion),
    });
  });
}

/** Where a goal would lead if there were no area. */
function unconfinedPose(goal: CameraGoal, base: CameraPose, { width, height }: Size): CameraPose {
  const { zoom = base.zoom, anchor = { x: width / 2, y: height / 2 } } = goal;
  const pull = 1 / base.zoom - 1 / zoom;
  const x = base.x + (anchor.x - width / 2) * pull;
  const y = base.y + (anchor.y - height / 2) * pull;
  return { x, y, ...readVector(goal.position), zoom };
}

/** Where the camera comes to rest, unless something else happens. */
export function restingPose(motion: Motion): CameraPose {
  const end = new Pose();
  end.copy(motion.positionTween.running ? motion.to : motion.free);
  if (motion.zoomTween.running) end.add(motion.shiftAt(motion.to, { progress: 1 }));
  return { ...motion.confined(motion.area, end) };
}
