import { requireBoolean, requireFinite, requireObject } from './checks.js';
import { fault, inBrief, say } from '../../../core/model/message.js';
import type { Vec3 } from '../../../core/model/vector.js';

export type Facing = 'left' | 'right';

/** A `gizmokit:transform`, as a file holds it. */
export interface TransformData {
  readonly position: Readonly<Vec3>;
  readonly scale?: number;
  readonly facing?: Facing;
  readonly floorLocked?: boolean;
  readonly flat?: boolean;
}

/** Where a thing stands in a 2.5D street: x along it, z into it, y above it. It can be given to `project25d`. */
export class Transform25D {
  x: number;
  z: number;
  #y = 0;
  #scale = 1;
  #facing: Facing = 'right';
  #floorLocked = false;
  #flat = false;

  constructor(data: Partial<TransformData> = {}) {
    requireObject('transform', data);
    const { position = {}, scale = 1, facing = 'right', floorLocked = false, flat = false } = data;
    requireObject('position', position);
    const { x = 0, y = 0, z = 0 }: Partial<Vec3> = position;
    this.x = requireFinite('x', x);
    this.y = requireFinite('y', y);
    this.z = requireFinite('z', z);
    this.scale = scale;
    this.facing = facing;
    this.floorLocked = floorLocked;
    this.flat = flat;
  }

  /** The height above the floor. While `floorLocked`, it stays 0. */
  get y(): number {
    return this.#y;
  }

  set y(y: number) {
    this.#y = this.#floorLocked ? 0 : y;
  }

  get scale(): number {
    return this.#scale;
  }

  set scale(scale: number) {
    if (requireFinite('scale', scale) <= 0)
      throw fault(RangeError, say('{name} must be more than 0, not {value}.', { name: 'scale', value: scale }));
    this.#scale = scale;
  }

  /** The x scale to draw with: facing left mirrors it. */
  get scaleX(): number {
    return this.#facing === 'left' ? -this.#scale : this.#scale;
  }

  get facing(): Facing {
    return this.#facing;
  }

  set facing(facing: Facing) {
    if (facing !== 'left' && facing !== 'right') {
      throw fault(RangeError, say('facing must be "left" or "right", not {+value}.', { value: inBrief(facing) }));
    }
    this.#facing = facing;
  }

  /** Locking a thing puts it on the floor. */
  get floorLocked(): boolean {
    return this.#floorLocked;
  }

  set floorLocked(locked: boolean) {
    this.#floorLocked = requireBoolean('floorLocked', locked);
    if (locked) this.#y = 0;
  }

  /** A flat thing is drawn below all that stand. */
  get flat(): boolean {
    return this.#flat;
  }

  set flat(flat: boolean) {
    this.#flat = requireBoolean('flat', flat);
  }

  toJSON(): Required<Omit<TransformData, 'flat'>> & { readonly flat?: true } {
    const { x, y, z, scale, facing, floorLocked, flat } = this;
    return { position: { x, y, z }, scale, facing, floorLocked, ...(flat && { flat }) };
  }
}

/** Takes either form. It goes by shape, since a `Transform25D` may come from another copy of the kit. */
export function asTransform(given: Transform25D | TransformData): Transform25D {
  requireObject('transform', given);
  return 'position' in given || !('scaleX' in given) ? new Transform25D(given) : given;
}
