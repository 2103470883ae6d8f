import { itemName } from '../../document/model/item-name.js';
import { labelOf } from '../../document/schema/labels.js';
import type { EditorDocument } from '../../document/model/editor-document.js';
import { vectorAxes } from '../../document/schema/vector-axes.js';
import { isArray, type Json } from '../../../core/model/json.js';
import { roundTo } from '../../../core/model/numbers.js';
import { childOf, parentPointer, parsePointer } from '../../../core/model/pointer.js';
import { project25d, sortingOrder, type Space25D } from '../../../game/transform/model/space-25d.js';
import type { Translation } from '../../../core/model/translation.js';
import type { Vec3 } from '../../../core/model/vector.js';

/** The screen position and the sorting order of a transform. Returns undefined if it has no position. */
export function readOutsOf(data: Json | undefined, space?: Space25D): { screen: string; order: string } | undefined {
  const stored = childOf(data, 'position');
  if (vectorAxes(stored)?.length !== 3) return undefined;
  const position = { ...(stored as unknown as Vec3), ...(childOf(data, 'floorLocked') === true && { y: 0 }) };
  const { x, y } = project25d(position, space);
  return {
    screen: `${roundTo(x, 3)}, ${roundTo(y, 3)}`,
    order: String(sortingOrder({ position, flat: childOf(data, 'flat') === true }, space)),
  };
}

/** The name of a place, which is its own or has its indexes: "Enemies [2]". The root has none. */
export function nameOf(store: EditorDocument, path: string, translation: Translation): string {
  const key = parsePointer(path).at(-1);
  if (key === undefined) return '';
  const parent = parentPointer(path);
  if (isArray(store.get(parent)))
    return itemName(store.get(path)) ?? `${nameOf(store, parent, translation)} [${key}]`.trimStart();
  return labelOf(key, store.schemas.at(store.value, path), translation);
}
