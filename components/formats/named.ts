import { animatorSchema } from './animator.js';
import { cameraProfileSchema } from './camera-profile.js';
import { coinEffectSchema } from './coin-effect.js';
import { curveSchema } from './curve.js';
import { gradientSchema } from './gradient.js';
import { inputMapSchema } from './input-map.js';
import { spaceSchema, transformSchema } from './transform.js';

/** The schemas that a user's schema can name in a `$ref`. */
export const namedFormats: Readonly<Record<string, object>> = {
  'gizmokit:animator': animatorSchema,
  'gizmokit:camera-profile': cameraProfileSchema,
  'gizmokit:coin-effect': coinEffectSchema,
  'gizmokit:curve': curveSchema,
  'gizmokit:gradient': gradientSchema,
  'gizmokit:input-map': inputMapSchema,
  'gizmokit:space': spaceSchema,
  'gizmokit:transform': transformSchema,
};
