// Hitboxes and effects under their handles. Distances are in the game's pixels, for a sprite that faces right.
import type { AnimationPayload } from '../../../formats/animator.js';
import { addExactly } from '../../../core/model/numbers.js';
import type { Vec2 } from '../../../core/model/vector.js';
import { placeOf, vectorIn, type VisiblePayload } from './visible-payloads.js';
import { centerAfterResize, resizedLength, type Side } from '../../viewport/model/rect-grips.js';

/** The payload with a side moved by whole pixels. The opposite side stays, and a hitbox keeps at least one pixel. */
export function shifted(payload: AnimationPayload, side: Side, by: Vec2): AnimationPayload {
  const step = { x: Math.round(by.x), y: Math.round(by.y) };
  const plus = (from: Vec2, x: number, y: number): Vec2 => ({ x: addExactly(from.x, x), y: addExactly(from.y, y) });
  if (payload.type !== 'hitbox') return { ...payload, offset: plus(vectorIn(payload, 'offset'), step.x, step.y) };
  const center = vectorIn(payload, 'center');
  if (side.x === 0 && side.y === 0) return { ...payload, center: plus(center, step.x, step.y) };
  const { width, height } = placeOf(payload);
  const size = {
    x: resizedLength(width, side.x, (from) => addExactly(from, step.x), 1),
    y: resizedLength(height, side.y, (from) => addExactly(from, step.y), 1),
  };
  const x = centerAfterResize(center.x, side.x, width, size.x);
  const y = centerAfterResize(center.y, side.y, height, size.y);
  return { ...payload, center: { x, y }, size };
}

/** The smallest hitbox that holds a point. */
export function hitboxAt(payloads: readonly VisiblePayload[], point: Vec2): VisiblePayload | undefined {
  const boxes = payloads
    .filter(({ payload }) => payload.type === 'hitbox')
    .map((visible) => ({ visible, ...placeOf(visible.payload) }));
  return boxes
    .filter(({ x, y, width, height }) => point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height)
    .sort((a, b) => a.width * a.height - b.width * b.height)[0]?.visible;
}
