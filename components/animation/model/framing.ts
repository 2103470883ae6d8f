import type { Size, Vec2 } from '../../foundation/model/vector.js';
import type { SpriteSheet } from '../../stage/model/sprite-sheet.js';

export type Box = Readonly<Vec2 & Size>;

/** The box around the drawings of these frames, in the untrimmed frame. One box for all keeps each in its place. */
export function boundsOf(sheet: SpriteSheet, indexes: Iterable<number>): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const index of indexes) {
    const frame = sheet.frames[index];
    if (!frame) continue;
    left = Math.min(left, frame.offset.x);
    top = Math.min(top, frame.offset.y);
    right = Math.max(right, frame.offset.x + frame.rect.width);
    bottom = Math.max(bottom, frame.offset.y + frame.rect.height);
  }
  const isEmpty = right <= left || bottom <= top;
  return isEmpty ? { x: 0, y: 0, width: 1, height: 1 } : { x: left, y: top, width: right - left, height: bottom - top };
}

/**
 * Centres a box in a view, both in device pixels: the scale, and where the untrimmed frame's corner lands. The scale is
 * whole, so that all pixels of the art come out the same size, unless the art has to shrink.
 */
export function fitCrisply(box: Box, view: Size, margin: number): Vec2 & { scale: number } {
  const room = (side: number): number => Math.max(1, side - 2 * margin);
  const fit = Math.min(room(view.width) / box.width, room(view.height) / box.height);
  const scale = fit >= 1 ? Math.floor(fit) : fit;
  return {
    scale,
    x: Math.round((view.width - box.width * scale) / 2 - box.x * scale),
    y: Math.round((view.height - box.height * scale) / 2 - box.y * scale),
  };
}
