import type { KitType } from '../../../core/model/kit-type.js';
import type { HandleKind } from '../model/handle.js';
import { boxKind } from './box.js';
import { customKind, type HandleType } from './custom.js';
import { directionKind } from './direction.js';
import { lineKinds } from './line.js';
import { pointKind } from './point.js';
import { poseKind } from './pose.js';
import { radiusKind } from './radius.js';
import { rectKind } from './rect.js';
import { transformKind } from './transform.js';

const BUILT_IN = [pointKind, ...lineKinds, directionKind, radiusKind, rectKind, boxKind, poseKind, transformKind];

/** The kinds among some types, and after them the built-in ones. A user's type has `handles`, and a built-in schema's has not. */
export function kindsWith(types: readonly KitType[]): HandleKind[] {
  const own = types.filter((type): type is HandleType | HandleKind => type.kind === 'handle');
  return [
    ...own.map((type) => ('fields' in type && !('handles' in type) ? type : customKind(type as HandleType))),
    ...BUILT_IN,
  ];
}
