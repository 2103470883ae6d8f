import { isObject, type Json } from '../../../core/model/json.js';
import { AXES, type Axis } from '../../../core/model/vector.js';

/** The axes of an object that has exactly the keys x and y, or x, y and z. */
export function axesOfKeys(keys: readonly string[]): readonly Axis[] | undefined {
  const axes = AXES.slice(0, keys.length);
  return keys.length >= 2 && keys.length <= 3 && axes.every((axis) => keys.includes(axis)) ? axes : undefined;
}

/** The axes of an `{x, y}` or `{x, y, z}` of numbers, and nothing for any other value. */
export function vectorAxes(value: Json | undefined): readonly Axis[] | undefined {
  if (!isObject(value) || typeof value.x !== 'number') return undefined;
  const axes = axesOfKeys(Object.keys(value));
  return axes?.every((axis) => typeof value[axis] === 'number') ? axes : undefined;
}
