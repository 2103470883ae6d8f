import { createContext } from '@lit/context';
import type { InputMap } from './model/input-map.js';

export const inputContext = createContext<InputMap>('gizmokit/input-map@1');
