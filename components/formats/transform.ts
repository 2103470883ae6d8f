import * as Type from 'typebox';
import type { FollowUp } from '../core/model/follow-up.js';
import { childOf } from '../core/model/pointer.js';
import { vec2Schema, vec3Schema } from './vector.js';

/** Locking a thing puts it on the floor. */
const dropWhenLocked: FollowUp = ({ path, value, before }, store) => {
  const isNewlyLocked = childOf(value, 'floorLocked') === true && childOf(before, 'floorLocked') !== true;
  if (isNewlyLocked && typeof store.get(`${path}/position/y`) === 'number') store.set(`${path}/position/y`, 0);
};

/** `gizmokit:transform`: where a thing stands in a 2.5D street. */
export const transformSchema = Type.Object(
  {
    position: Type.Object(vec3Schema.properties, { description: 'x runs along the street, z into it, y is height.' }),
    scale: Type.Optional(Type.Number({ default: 1, exclusiveMinimum: 0, 'x-unit': '×' })),
    facing: Type.Optional(Type.Enum(['left', 'right'], { default: 'right' })),
    floorLocked: Type.Optional(Type.Boolean({ default: false, description: 'Keeps y at 0, as for a pool of ice.' })),
    flat: Type.Optional(Type.Boolean({ default: false, description: 'Draws it below all that stand, as for a rug.' })),
  },
  {
    'x-handle': { kind: 'transform' },
    'x-follow-up': dropWhenLocked,
    if: { properties: { floorLocked: { const: true } }, required: ['floorLocked'] },
    then: { properties: { position: { properties: { y: { const: 0, readOnly: true } } } } },
  },
);

/** `gizmokit:space`: how the street lies on the screen. */
export const spaceSchema = Type.Object(
  {
    origin: Type.Optional(
      Type.Object(vec2Schema.properties, { default: { x: 0, y: 0 }, description: 'Where (0, 0, 0) is drawn.' }),
    ),
    pixelsPerUnit: Type.Optional(Type.Number({ default: 1, exclusiveMinimum: 0, 'x-unit': 'px' })),
    depthRatio: Type.Optional(
      Type.Number({ default: 0.5, description: 'How far up the screen one unit of depth goes.' }),
    ),
    minZ: Type.Optional(Type.Number({ default: 0, description: 'The near edge of the floor.' })),
    maxZ: Type.Optional(Type.Number({ default: 1000, description: 'The far edge of the floor.' })),
  },
  { 'x-handle': false },
);
