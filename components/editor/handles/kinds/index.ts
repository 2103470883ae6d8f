import type { KitType } from '../../../core/model/kit-type.js';
import type { HandleKind } from '../model/handle.js';
import { customKind, type HandleType } from './custom.js';
import { directionKind } from './direction.js';
import { lineKinds } from './line.js';
import { pointKind } from './point.js';
import { radiusKind } from './radius.js';
import { rectKind } from './rect.js';
import { transformKind } from './transform.js';

/** A user's kinds among some types, and after them the built-in ones. */
export function kindsWith(types: readonly KitType[]): HandleKind[] {
  const own = types.filter((type): type is HandleType => type.kind === 'handle');
  return [...own.map(customKind), pointKind, ...lineKinds, directionKind, radiusKind, rectKind, transformKind];
}
