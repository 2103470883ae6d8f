import type { Vec2 } from '../../../core/model/vector.js';
import type { InputMap } from '../../input/model/input-map.js';
import type { CameraRig } from '../model/camera-rig.js';

const AT_REST: Vec2 = { x: 0, y: 0 };

/** Tells a rig of a map's actions as they change, without waiting for the game's step. Returns the function that stops. */
export function feedActions(map: InputMap, rig: CameraRig): () => void {
  // A second feed would run each button's units twice.
  if (rig.inputMap === map) return () => {};
  rig.inputMap = map;
  const buttons = new Map<string, boolean>();
  const vectors = new Map<string, Vec2>();
  const send = (name: string, value: Vec2 | boolean): void => rig.input({ type: 'action', name, value });
  const release = (name: string): void => {
    vectors.delete(name);
    send(name, AT_REST);
  };

  const sync = (): void => {
    for (const name of vectors.keys()) if (!map.actions.some((action) => action.name === name)) release(name);
    for (const { name, type } of map.actions) {
      const { isDown, now } = map.stateOf(name);
      if (type === 'button') {
        // A button that is down when it is first seen was not pressed for the camera.
        const isPress = isDown && buttons.get(name) === false;
        buttons.set(name, isDown);
        if (isPress) send(name, true);
      } else {
        const before = vectors.get(name) ?? AT_REST;
        vectors.set(name, now);
        if (now.x !== before.x || now.y !== before.y) send(name, now);
      }
    }
  };
  // A new profile has not heard of a stick that is held still.
  const repeat = (): void => vectors.forEach((value, name) => send(name, value));

  const stops = [map.inputs.add(sync), map.subscribe(sync), rig.setupListeners.add(repeat)];
  sync();
  rig.setupListeners.emit();
  return () => {
    stops.forEach((stop) => stop());
    if (rig.inputMap === map) rig.inputMap = undefined;
    [...vectors.keys()].forEach(release);
  };
}
