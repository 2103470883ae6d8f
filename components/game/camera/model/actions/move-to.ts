import { readVector } from '../fields.js';
import type { CameraActionType } from '../types.js';

export const moveTo: CameraActionType = {
  kind: 'camera-action',
  type: 'moveTo',
  goal(fields, { args, worldAt }) {
    const position = readVector(fields.position) ?? readVector(args.position) ?? worldAt;
    return position && { position };
  },
};
