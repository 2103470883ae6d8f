export type { Binding, InputDevice } from '../game/input/model/bindings.js';
export { Cooldown, type CooldownOptions } from '../game/input/model/cooldown.js';
export { InputMap } from '../game/input/model/input-map.js';
export type { InputAction, InputActionData, InputMapData, InputOverrides } from '../game/input/model/read-actions.js';
