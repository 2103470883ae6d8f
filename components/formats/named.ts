import { animatorSchema } from './animator.js';
import { cameraProfileSchema } from './camera-profile.js';
import { coinEffectSchema } from './coin-effect.js';
import { curveSchema } from './curve.js';
import { gradientSchema } from './gradient.js';
import { inputMapSchema } from './input-map.js';
import { spaceSchema, transformSchema } from './transform.js';

/** The schemas that a user's schema can name in a `$ref`. Those with `x-level` only ask for one that loads later. */
export const namedFormats: Readonly<Record<string, object>> = {
  'gizmokit:animator': animatorSchema,
  'gizmokit:camera-profile': cameraProfileSchema,
  'gizmokit:coin-effect': coinEffectSchema,
  'gizmokit:curve': curveSchema,
  'gizmokit:gradient': gradientSchema,
  'gizmokit:input-map': inputMapSchema,
  'gizmokit:ldtk': { 'x-level': 'ldtk' },
  'gizmokit:space': spaceSchema,
  'gizmokit:tiled': { 'x-level': 'tiled' },
  'gizmokit:transform': transformSchema,
};
