import * as Type from 'typebox';

const keySchema = Type.Object({
  t: Type.Number({ title: 'Time' }),
  value: Type.Number(),
  in: Type.Optional(Type.Number({ title: 'Slope In' })),
  out: Type.Optional(Type.Number({ title: 'Slope Out' })),
});

/** `gizmokit:curve`: the keys of a cubic Hermite spline. */
export const curveSchema = Type.Array(keySchema, { minItems: 1, 'x-widget': 'curve', 'x-handle': false });
