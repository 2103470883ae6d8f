// A `gizmokit/grid-sheet`: a picture that is cut into equal cells.
import { checkFormat } from '../../core/model/format.js';
import type { JsonObject } from '../../core/model/json.js';
import { fault, inBrief, say } from '../../core/model/message.js';
import type { Vec2 } from '../../core/model/vector.js';
import { checkedNumber, invalid, LEAST, numbersOf, objectOf, textOf } from './sprite-sheet-fields.js';
import { DEFAULT_SECONDS, makeClip, MAX_FRAMES } from './sprite-sheet-frames.js';
import type { SpriteFrame, SpriteSheet } from './sprite-sheet.js';

export const GRID_FORMAT = 'gizmokit/grid-sheet';

const OWNER = 'The sheet';

/** How a picture is cut. */
export interface GridLayout {
  readonly size: Vec2;
  readonly frame: Vec2;
  readonly margin?: number;
  readonly spacing?: number;
}

/** The columns and the rows. As in Phaser and Tiled, the last cell needs no margin after it. */
export function cellCounts({ size, frame, margin = 0, spacing = 0 }: GridLayout): Vec2 {
  const count = (axis: 'x' | 'y'): number =>
    Math.max(0, Math.floor((size[axis] - margin + spacing) / (frame[axis] + spacing)));
  return { x: count('x'), y: count('y') };
}

export function readGrid(json: JsonObject): SpriteSheet {
  checkFormat(json, GRID_FORMAT, 1);
  const pixels = (field: string, value: unknown, min: number): number => {
    if (Number.isInteger(value)) return checkedNumber(OWNER, field, value, min);
    throw invalid(OWNER, field, value);
  };
  const [size, frame] = ['size', 'frame'].map((field) => {
    const { x, y } = objectOf(json[field]);
    return { x: pixels(`${field}.x`, x, 1), y: pixels(`${field}.y`, y, 1) };
  }) as [Vec2, Vec2];
  const margin = pixels('margin', json.margin ?? 0, 0);
  const spacing = pixels('spacing', json.spacing ?? 0, 0);
  const { x: columns, y: rows } = cellCounts({ size, frame, margin, spacing });
  const count = columns * rows;
  if (count === 0 || count > MAX_FRAMES)
    throw fault(RangeError, say('The grid has {count} cells. It must have 1 to 100,000.', { count }));

  const read = numbersOf(json, OWNER);
  const box = { width: frame.x, height: frame.y };
  const shared = {
    image: textOf(json.image),
    duration: DEFAULT_SECONDS,
    rotated: false,
    offset: { x: 0, y: 0 },
    size: box,
    pivot: { x: read('pivot', 'x', frame.x / 2), y: read('pivot', 'y', frame.y) },
    scale: 1,
  };
  const frames: SpriteFrame[] = Array.from({ length: count }, (_, cell) => {
    const x = margin + (cell % columns) * (frame.x + spacing);
    const y = margin + Math.floor(cell / columns) * (frame.y + spacing);
    return { name: `${cell}`, ...shared, rect: { x, y, ...box } };
  });

  // A frame has one duration, so a cell that clips play at different speeds gets a further frame for each speed.
  const indexes = new Map<string, number>();
  const taken = new Set<number>();
  const frameOf = (cell: number, duration: number): number => {
    const key = `${cell} ${duration}`;
    const index = indexes.get(key) ?? (taken.has(cell) ? frames.length : cell);
    frames[index] = { ...frames[cell]!, duration };
    indexes.set(key, index);
    taken.add(cell);
    return index;
  };
  let room = MAX_FRAMES;
  const clips = Object.entries(objectOf(json.clips)).map(([name, clip]) => {
    const owner = say('Clip "{name}"', { name });
    const { frames: cells, fps } = objectOf(clip);
    if (!Array.isArray(cells) || cells.length === 0) throw invalid(owner, 'frames', cells);
    if ((room -= cells.length) < 0)
      throw fault(RangeError, say('{+owner} takes the sheet past 100,000 frames.', { owner }));
    const duration = fps === undefined ? DEFAULT_SECONDS : 1 / checkedNumber(owner, 'fps', fps, LEAST);
    const order = cells.map((cell) => {
      if (Number.isInteger(cell) && cell >= 0 && cell < count) return frameOf(cell, duration);
      const values = { owner, cell: inBrief(cell), last: count - 1 };
      throw fault(RangeError, say('{+owner} plays cell {+cell}, but the cells are 0 to {last}.', values));
    });
    return makeClip(name, order, frames);
  });
  return { frames, clips };
}
