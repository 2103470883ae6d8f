import { createContext } from '@lit/context';
import type { CameraRig } from './model/camera-rig.js';

export const rigContext = createContext<CameraRig>('gizmokit/camera-rig@1');
