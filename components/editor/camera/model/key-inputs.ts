import type { CameraRig } from '../../../game/camera/model/camera-rig.js';
import type { CameraInputEvent } from '../../../game/camera/model/types.js';

/** How far an arrow moves the camera or a target. */
export const ARROWS = new Map([
  ['ArrowLeft', { x: -40, y: 0 }],
  ['ArrowRight', { x: 40, y: 0 }],
  ['ArrowUp', { x: 0, y: -40 }],
  ['ArrowDown', { x: 0, y: 40 }],
]);

const NOTCHES = new Map([
  ['+', 1],
  ['=', 1],
  ['-', -1],
]);

/** The pointer input at the view's centre that a key stands for in the preview, in a form that the profile takes. */
export function inputsForKey(key: string, rig: CameraRig): CameraInputEvent[] | undefined {
  const at = { x: rig.viewport.width / 2, y: rig.viewport.height / 2 };
  const firstTaken = (...inputs: CameraInputEvent[]): CameraInputEvent[] =>
    inputs.filter((input) => rig.accepts(input)).slice(0, 1);
  const buttons = ['left', 'middle', 'right'];

  const step = ARROWS.get(key);
  if (step) {
    const to = { x: at.x - step.x, y: at.y - step.y };
    return firstTaken(...buttons.map((button) => ({ type: 'drag', from: at, to, button })));
  }
  const delta = NOTCHES.get(key);
  if (delta) return firstTaken({ type: 'wheel', delta, at }, { type: 'pinch', scale: 1.1 ** delta, at });
  if (key !== 'Enter') return undefined;
  return ['start', 'end'].flatMap((phase) =>
    firstTaken(...buttons.map((button) => ({ type: 'click', button, phase, at })), { type: 'touch', phase, at }),
  );
}
