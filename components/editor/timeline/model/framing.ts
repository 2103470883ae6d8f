// Where frames and boxes lie. Everything here is in the picture's pixels, and counts from the pivot.
import type { Size, Vec2 } from '../../../core/model/vector.js';
import type { SpriteFrame } from '../../../stage/model/sprite-sheet.js';

export type Box = Readonly<Vec2 & Size>;

/** As a canvas's `transform` takes it. */
export type Matrix2D = [a: number, b: number, c: number, d: number, x: number, y: number];

/** Where the pivot lands in a view, and the view's pixels for each of the picture's. */
export interface Fit extends Readonly<Vec2> {
  readonly scale: number;
}

/** The box of a frame's upright drawing. */
export function boxOf({ rect, rotated, offset, pivot }: SpriteFrame): Box {
  const [width, height] = rotated ? [rect.height, rect.width] : [rect.width, rect.height];
  return { x: offset.x - pivot.x, y: offset.y - pivot.y, width, height };
}

/** The box around some others. One box for all frames keeps each in its place. */
export function boundsOf(boxes: readonly Box[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of boxes) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  const isEmpty = right <= left || bottom <= top;
  return isEmpty ? { x: 0, y: 0, width: 1, height: 1 } : { x: left, y: top, width: right - left, height: bottom - top };
}

/** Takes a frame's `rect`, drawn at (0, 0), upright to its place in a view, on whole pixels. `facing` -1 mirrors it. */
export function matrixOf(frame: SpriteFrame, { x, y, scale }: Fit, facing = 1): Matrix2D {
  const box = boxOf(frame);
  const left = Math.round(x + facing * box.x * scale);
  const top = Math.round(y + box.y * scale);
  if (frame.counterclockwise) return [0, scale, -facing * scale, 0, left + facing * box.width * scale, top];
  return frame.rotated
    ? [0, -scale, facing * scale, 0, left, top + box.height * scale]
    : [facing * scale, 0, 0, scale, left, top];
}

/**
 * Centres a box in a view, which is in device pixels. The scale is whole, so that all pixels of the art come out the
 * same size, unless the art has to shrink.
 */
export function fitCrisply(box: Box, view: Size, margin: number): Fit {
  const room = (side: number): number => Math.max(1, side - 2 * margin);
  const fit = Math.min(room(view.width) / box.width, room(view.height) / box.height);
  const scale = fit >= 1 ? Math.floor(fit) : fit;
  return {
    scale,
    x: Math.round((view.width - box.width * scale) / 2 - box.x * scale),
    y: Math.round((view.height - box.height * scale) / 2 - box.y * scale),
  };
}
