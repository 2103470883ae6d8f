import { numberRange } from '../../document/model/number-range.js';
import type { SchemaNode } from '../../document/model/schema-node.js';
import { vectorAxes } from '../../document/model/vector-axes.js';
import { isArray, isObject, type Json, type JsonObject } from '../../foundation/model/json.js';
import { clamp, decimalsOf, roundTo } from '../../foundation/model/numbers.js';
import { childOf } from '../../foundation/model/pointer.js';
import type { Plane } from '../../foundation/model/projections.js';
import { AXES, type Axis, type Vec3 } from '../../foundation/model/vector.js';
import type { Shift } from './handle.js';

const PLANE_AXES: Record<Plane, readonly Axis[]> = { xy: ['x', 'y'], xz: ['x', 'z'] };

export function axesOfPlane(plane: Plane): readonly Axis[] {
  return PLANE_AXES[plane];
}

/** A vector as the document holds it: an object or a tuple, of two or three numbers. */
export class StoredVector {
  /** The axis of the world that each coordinate runs along. */
  readonly axes: readonly Axis[];

  private constructor(
    readonly value: Json,
    readonly node: SchemaNode,
    readonly coordinates: readonly number[],
    flat: Plane,
  ) {
    this.axes = coordinates.length === 3 ? AXES : PLANE_AXES[flat];
  }

  static of(value: Json | undefined, node: SchemaNode, flat: Plane, takesTuple = true): StoredVector | undefined {
    const numbers =
      isArray(value) && takesTuple ? value : vectorAxes(value)?.map((axis) => (value as JsonObject)[axis]);
    const fits = (numbers?.length === 2 || numbers?.length === 3) && numbers.every((each) => typeof each === 'number');
    return fits ? new StoredVector(value as Json, node, numbers as number[], flat) : undefined;
  }

  /** The vector in a property of an object. A missing one means its default. */
  static inField(holder: Json | undefined, node: SchemaNode, key: string, flat: Plane): StoredVector | undefined {
    if (!isObject(holder)) return undefined;
    const field = node.child(key);
    const value = Object.hasOwn(holder, key) ? childOf(holder, key) : field.get('default');
    return StoredVector.of(value, field.narrow(value), flat);
  }

  get inWorld(): Vec3 {
    const point = { x: 0, y: 0, z: 0 };
    this.axes.forEach((axis, index) => (point[axis] = this.coordinates[index]!));
    return point;
  }

  /** The axes whose coordinate may be edited. */
  get freeAxes(): readonly Axis[] {
    if (this.node.parts.length === 0) return this.axes;
    if (this.node.get('readOnly') === true) return [];
    return this.axes.filter((_, index) => this.#nodeOf(index).get('readOnly') !== true);
  }

  /** The value after a movement, in the shape that it came in. A coordinate that changes keeps to its schema. */
  shifted(shift: Shift): Json {
    const moved = this.coordinates.map((from, index) => {
      const to = shift(this.axes[index]!, from);
      return to === from ? from : allowed(to, this.#nodeOf(index));
    });
    if (isArray(this.value)) return moved;
    return { ...(this.value as JsonObject), ...Object.fromEntries(moved.map((to, index) => [AXES[index], to])) };
  }

  #nodeOf(index: number): SchemaNode {
    return this.node.child(isArray(this.value) ? index : AXES[index]!);
  }
}

function allowed(value: number, node: SchemaNode): number {
  const { min = -Infinity, max = Infinity, integer, step = integer ? 1 : 0 } = numberRange(node);
  return clamp(step > 0 ? roundTo(Math.round(value / step) * step, decimalsOf(step)) : value, min, max);
}
