import { numberRange } from '../../document/schema/number-range.js';
import { SchemaNode } from '../../document/schema/schema-node.js';
import { vectorAxes } from '../../document/schema/vector-axes.js';
import type { Box } from '../../../core/model/geometry.js';
import { isArray, isObject, type Json, type JsonObject } from '../../../core/model/json.js';
import { clamp, decimalsOf, roundTo } from '../../../core/model/numbers.js';
import { childOf, childPointer } from '../../../core/model/pointer.js';
import { AXES, type Axis, type Vec2, type Vec3 } from '../../../core/model/vector.js';
import type { Shift, Site, World, Write } from './handle.js';
import type { AnyPlane } from './mark.js';

const PLANE_AXES: Record<AnyPlane, readonly [Axis, Axis]> = { xy: ['x', 'y'], xz: ['x', 'z'], yz: ['y', 'z'] };

export function axesOfPlane(plane: AnyPlane): readonly [Axis, Axis] {
  return PLANE_AXES[plane];
}

/** The axis that stands upright on the plane of two others. */
export function normalOf(axes: readonly Axis[]): Axis {
  return AXES.find((axis) => !axes.includes(axis))!;
}

/** Where an `{x, y}` lies. In a 3D game its mark may say. */
export function flatOf({ mark }: Site, world: World): AnyPlane {
  return (world.game === 3 && mark.plane) || world.flat;
}

/** 1 if a turn from a plane's first axis to its second is clockwise on the screen, else -1. A 3D game's ground is seen from above. */
export function clockwiseIn(plane: AnyPlane, { name }: World): 1 | -1 {
  return name === 'screen' || name === 'isometric' || (name === '3d' && plane === 'xz') ? 1 : -1;
}

/** A vector as the document holds it: an object or a tuple, of two or three numbers. */
export class StoredVector {
  /** The axis of its origin that each coordinate runs along. */
  readonly axes: readonly Axis[];

  private constructor(
    readonly value: Json,
    readonly node: SchemaNode,
    readonly coordinates: readonly number[],
    readonly flat: AnyPlane,
  ) {
    this.axes = coordinates.length === 3 ? AXES : PLANE_AXES[flat];
  }

  static of(value: Json | undefined, node: SchemaNode, flat: AnyPlane, takesTuple = true): StoredVector | undefined {
    const numbers =
      isArray(value) && takesTuple ? value : vectorAxes(value)?.map((axis) => (value as JsonObject)[axis]);
    const fits = (numbers?.length === 2 || numbers?.length === 3) && numbers.every((each) => typeof each === 'number');
    return fits ? new StoredVector(value as Json, node, numbers as number[], flat) : undefined;
  }

  /** A point in x and y that no schema limits. */
  static plain({ x, y }: Vec2): StoredVector {
    return new StoredVector({ x, y }, SchemaNode.any, [x, y], 'xy');
  }

  /** The `x`, `y` and any `z` of an object that has other fields too. */
  static among(value: Json, node: SchemaNode, flat: AnyPlane): StoredVector | undefined {
    if (!isObject(value) || typeof value.x !== 'number' || typeof value.y !== 'number') return undefined;
    return new StoredVector(value, node, [value.x, value.y, ...(typeof value.z === 'number' ? [value.z] : [])], flat);
  }

  /** The vector in a property of an object. A missing one means its default. */
  static inField(holder: Json | undefined, node: SchemaNode, key: string, flat: AnyPlane): StoredVector | undefined {
    if (!isObject(holder)) return undefined;
    const field = node.child(key);
    const value = Object.hasOwn(holder, key) ? childOf(holder, key) : field.get('default');
    return StoredVector.of(value, field.narrow(value), flat);
  }

  /** Counted from its origin, along that one's axes. */
  get local(): Vec3 {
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

  /** What the schema allows, along the axes of its origin. */
  get limits(): Box {
    const min = { x: -Infinity, y: -Infinity, z: -Infinity };
    const max = { x: Infinity, y: Infinity, z: Infinity };
    this.axes.forEach((axis, index) => {
      const range = numberRange(this.#nodeOf(index));
      [min[axis], max[axis]] = [range.min ?? -Infinity, range.max ?? Infinity];
    });
    return { min, max };
  }

  /** The vector after a movement, in the shape that it came in. A coordinate that changes keeps to its schema. */
  shifted(shift: Shift): StoredVector {
    const { freeAxes } = this;
    const moved = this.coordinates.map((from, index) => {
      const axis = this.axes[index]!;
      const to = freeAxes.includes(axis) ? shift(axis, from) : from;
      return to === from ? from : allowed(to, this.#nodeOf(index));
    });
    const fields = Object.fromEntries(moved.map((to, index) => [AXES[index], to]));
    const value = isArray(this.value) ? moved : { ...(this.value as JsonObject), ...fields };
    return new StoredVector(value, this.node, moved, this.flat);
  }

  /** Stores it. Any other fields of its object are left as they are by then. */
  writesAt(path: string): Write[] {
    if (isArray(this.value) || vectorAxes(this.value)) return [{ path, value: this.value }];
    return this.coordinates.map((value, index) => ({ path: childPointer(path, AXES[index]!), value }));
  }

  #nodeOf(index: number): SchemaNode {
    return this.node.child(isArray(this.value) ? index : AXES[index]!);
  }
}

/** The nearest number that a schema allows. */
export function allowed(value: number, node: SchemaNode): number {
  const { min = -Infinity, max = Infinity, integer, step = integer ? 1 : 0 } = numberRange(node);
  // A step that is too fine to be counted allows any number.
  if (!(step > 0 && Number.isFinite(value / step))) return clamp(value, min, max);
  // A limit need not be a multiple itself. The slack is for one that is, but whose quotient has a float tail.
  const steps = clamp(Math.round(value / step), Math.ceil(min / step - 1e-9), Math.floor(max / step + 1e-9));
  return clamp(roundTo(steps * step, decimalsOf(step)), min, max);
}

/** Adds whole turns to an angle in degrees, to bring it as near as can be to what a schema allows. */
export function angleWithin(degrees: number, node: SchemaNode): number {
  const { min, max } = numberRange(node);
  if (degrees >= (min ?? -Infinity) && degrees <= (max ?? Infinity)) return degrees;
  const middle = min === undefined ? max! - 180 : max === undefined ? min + 180 : (min + max) / 2;
  return degrees + 360 * Math.ceil((middle - degrees) / 360 - 0.5);
}
