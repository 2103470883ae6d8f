// The properties that a mark names: `rotation`, `scale` and `pivot`.
import { SchemaNode } from '../../document/schema/schema-node.js';
import { vectorAxes } from '../../document/schema/vector-axes.js';
import { isObject, jsonEqual, type Json } from '../../../core/model/json.js';
import { inBrief, say, type MessageValues } from '../../../core/model/message.js';
import { childOf, childPointer } from '../../../core/model/pointer.js';
import type { Vec2, Vec3 } from '../../../core/model/vector.js';
import type { Handle, Holder, Site, World, Write } from '../model/handle.js';
import { allowed, angleWithin, StoredVector } from '../model/stored-vector.js';
import { placedHandle, type Placement, type PlacementChange } from './placed.js';

/** One property of an object. A missing one means its default. */
export class Field {
  readonly node: SchemaNode;
  readonly value: Json;

  /** @param usual What it means with no value and no default. */
  constructor(
    readonly holder: Holder,
    readonly key: string,
    usual: Json = null,
  ) {
    const declared = holder.node.child(key);
    this.value = childOf(holder.value, key) ?? declared.get('default') ?? usual;
    this.node = declared.narrow(this.value);
  }

  get readOnly(): boolean {
    return this.node.get('readOnly') === true;
  }

  /** The nearest number that it can take. */
  allow(number: number): number {
    return number === this.value || this.readOnly ? (this.value as number) : allowed(number, this.node);
  }

  /** A missing property stays so for as long as it has the value that it meant. */
  write(value: Json): Write {
    const { holder, key } = this;
    return {
      path: childPointer(holder.path, key),
      value: jsonEqual(value, this.value) ? childOf(holder.value, key) : value,
    };
  }
}

/** The mark's `pivot`, or that in the property which it names. */
export function pivotOf(site: Site): Vec2 | undefined {
  const { pivot } = site.mark;
  const value = typeof pivot === 'string' ? new Field(site, pivot).value : pivot;
  const [x, y] = StoredVector.of(value, SchemaNode.any, 'xy')?.coordinates ?? [];
  return x === undefined || y === undefined ? undefined : { x, y };
}

/** The property is in the marked object. A bare vector has no room for one, so it is then beside the vector. */
function fieldNamed(site: Site, key: string | undefined, usual: Json): Field | undefined {
  if (key === undefined) return undefined;
  const has = ({ value, node }: Holder): boolean => childOf(value, key) !== undefined || node.keys.includes(key);
  const { holder, value } = site;
  const isBeside = holder && !has(site) && (has(holder) || !isObject(value) || vectorAxes(value));
  return isBeside ? new Field(holder, key, usual) : isObject(value) ? new Field(site, key, usual) : undefined;
}

/** The handle of a point or a box, with the rotation and the scale that its mark names. */
export function markedHandle(site: Site, world: World, placement: Placement): Handle {
  const rotation = fieldNamed(site, site.mark.rotation, 0);
  const scaling = fieldNamed(site, site.mark.scale, 1);
  const angle = typeof rotation?.value === 'number' ? rotation.value : undefined;
  const factors = scaling && StoredVector.of(scaling.value, scaling.node, placement.position.flat);
  const scale = typeof scaling?.value === 'number' ? scaling.value : factors && factorsOf(factors);

  const write = (change: PlacementChange): Write[] => {
    const { angle, scale } = change;
    if (angle !== undefined) return [rotation!.write(rotation!.allow(angleWithin(angle, rotation!.node)))];
    if (scale === undefined) return placement.write(change);
    return [
      scaling!.write(typeof scale === 'number' ? scaling!.allow(scale) : factors!.shifted((a) => scale[a]).value),
    ];
  };
  const fixed = [...(rotation?.readOnly ? ['angle' as const] : []), ...(scaling?.readOnly ? ['scale' as const] : [])];
  const handle = placedHandle(site, world, { ...placement, angle, scale, fixed, write });
  const fault =
    rotation && angle === undefined
      ? say('The rotation "{name}" must be a number of degrees, not {+value}.', quoted(rotation))
      : scaling && scale === undefined
        ? say('The scale "{name}" must be a number or a vector, not {+value}.', quoted(scaling))
        : undefined;
  const isBeside = [rotation, scaling].some((field) => field && field.holder !== site);
  return Object.assign(handle, { fault, heldPath: isBeside ? site.holder!.path : undefined });
}

function quoted({ key, value }: Field): MessageValues {
  return { name: key, value: inBrief(value) };
}

/** A scale of two numbers leaves the third axis as it is. */
export function factorsOf({ axes, coordinates }: StoredVector): Vec3 {
  return { x: 1, y: 1, z: 1, ...Object.fromEntries(axes.map((axis, index) => [axis, coordinates[index]])) };
}
