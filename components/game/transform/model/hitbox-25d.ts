import type { Box25D } from './box-25d.js';
import { completeSpace, type Space25D } from './space-25d.js';
import { asTransform, type Transform25D, type TransformData } from './transform-25d.js';
import type { Vec2 } from '../../../core/model/vector.js';

/**
 * The box in the street of an animation's hitbox, which is drawn in pixels from its owner's foot, with y down, facing
 * right. `depth` is in the street's units, and by default the box's width. The owner's scale multiplies it too.
 */
export function hitbox25d(
  { center, size }: { readonly center: Readonly<Vec2>; readonly size: Readonly<Vec2> },
  transform: Transform25D | TransformData,
  { depth, space }: { readonly depth?: number; readonly space?: Space25D } = {},
): Box25D {
  const owner = asTransform(transform);
  const unitsPerPixel = owner.scale / completeSpace(space).pixelsPerUnit;
  const forward = owner.facing === 'left' ? -1 : 1;
  const width = size.x * unitsPerPixel;
  return {
    position: {
      x: owner.x + forward * center.x * unitsPerPixel,
      y: owner.y - (center.y + size.y / 2) * unitsPerPixel,
      z: owner.z,
    },
    size: { x: width, y: size.y * unitsPerPixel, z: depth === undefined ? width : depth * owner.scale },
  };
}
