import * as Type from 'typebox';

export const vec2Schema = Type.Object({ x: Type.Number(), y: Type.Number() });

export const vec3Schema = Type.Object({ x: Type.Number(), y: Type.Number(), z: Type.Number() });
