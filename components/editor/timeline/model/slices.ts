import type { AnimatorEventData } from '../../../formats/animator.js';
import { jsonEqual } from '../../../core/model/json.js';
import type { SpriteSheet, SpriteSlice } from '../../../stage/model/sprite-sheet.js';
import type { ResolvedMotion } from '../../../game/animator/model/motion.js';

/** A hitbox range for each run of a motion's frames on which a slice holds still. An empty key hides it. */
export function hitboxesOf(slice: SpriteSlice, sheet: SpriteSheet, motion: ResolvedMotion): AnimatorEventData[] {
  const events: { name: string; frame: number; endFrame: number; payload: { type: string } }[] = [];
  motion.frames.forEach((sheetFrame, frame) => {
    const rect = slice.keys.findLast((key) => key.frame <= sheetFrame)?.rect;
    const pivot = sheet.frames[sheetFrame]?.pivot;
    if (!rect?.width || !rect.height || !pivot) return;
    const center = { x: rect.x + rect.width / 2 - pivot.x, y: rect.y + rect.height / 2 - pivot.y };
    const payload = { type: 'hitbox', center, size: { x: rect.width, y: rect.height } };
    const last = events.at(-1);
    if (last?.endFrame === frame - 1 && jsonEqual(last.payload, payload)) last.endFrame = frame;
    else events.push({ name: slice.name, frame, endFrame: frame, payload });
  });
  return events;
}
