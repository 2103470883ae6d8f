import type { HandleKind } from '../model/handle.js';
import { pointKind } from './point.js';
import { rectKind } from './rect.js';
import { transformKind } from './transform.js';

export const builtInKinds: readonly HandleKind[] = [pointKind, rectKind, transformKind];
