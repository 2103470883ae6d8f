import * as Type from 'typebox';
import { HEX_COLOR } from '../core/model/gradient.js';

const stopSchema = Type.Object({
  t: Type.Number({ title: 'Position', minimum: 0, maximum: 1 }),
  color: Type.String({ pattern: HEX_COLOR.source, default: '#ffffff', 'x-widget': 'color' }),
});

/** `gizmokit:gradient`: colours at places from 0 to 1. */
export const gradientSchema = Type.Array(stopSchema, { minItems: 1, 'x-widget': 'gradient', 'x-handle': false });
