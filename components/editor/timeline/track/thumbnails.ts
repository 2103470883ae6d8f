import type { Size } from '../../../core/model/vector.js';
import { boundsOf, boxOf, matrixOf } from '../model/framing.js';
import { frameAt, type ResolvedMotion } from '../../../game/animator/model/motion.js';
import type { TimeWindow } from '../model/time-window.js';
import type { LoadedSheet } from '../../../stage/loaded-sheet.js';

/** Frames that average less than this many CSS pixels are too narrow for a thumbnail each. */
const LEAST_CELL = 20;

/** A stretch across the ruler that shows one thumbnail. */
export interface Cell {
  readonly start: number;
  readonly end: number;
  readonly sheetFrame: number | undefined;
}

/** A cell for each frame in view, or where there are too many, evenly spaced samples. A timed motion has one, empty. */
export function cellsOf(motion: ResolvedMotion, width: number, window: TimeWindow): Cell[] {
  const { frames, starts } = motion;
  if (frames.length === 0) return [{ start: 0, end: 1, sheetFrame: undefined }];
  const [first, last] = [frameAt(motion, window.start), frameAt(motion, window.end, -1)];
  if ((last - first + 1) * LEAST_CELL <= width) {
    return frames.slice(first, last + 1).map((sheetFrame, step) => ({
      start: Math.max(0, window.across(starts[first + step]!)),
      end: Math.min(1, window.across(starts[first + step + 1] ?? 1)),
      sheetFrame,
    }));
  }
  const count = Math.ceil(width / (2 * LEAST_CELL));
  return Array.from({ length: count }, (_, cell) => ({
    start: cell / count,
    end: (cell + 1) / count,
    sheetFrame: frames[frameAt(motion, window.progressAt((cell + 0.5) / count))],
  }));
}

/** Draws each cell's frame, all at one scale. `size` is the canvas's, in CSS pixels. */
export function drawThumbnails(canvas: HTMLCanvasElement, size: Size, cells: readonly Cell[], art?: LoadedSheet): void {
  const width = (canvas.width = Math.round(size.width * devicePixelRatio));
  const height = (canvas.height = Math.round(size.height * devicePixelRatio));
  const context = canvas.getContext('2d');
  if (!context || !art || cells.length === 0) return;

  const bounds = boundsOf(cells.flatMap(({ sheetFrame = -1 }) => art.sheet.frames[sheetFrame] ?? []).map(boxOf));
  const fit = Math.min(width / cells.length / bounds.width, (height - 4 * devicePixelRatio) / bounds.height);
  // Rounding a small scale down would waste up to half of a thumbnail.
  const scale = fit >= 2 || (fit >= 1 && fit < 1.25) ? Math.floor(fit) : fit;
  const y = Math.round((height - bounds.height * scale) / 2 - bounds.y * scale);
  context.imageSmoothingEnabled = !Number.isInteger(scale);
  context.imageSmoothingQuality = 'high';

  for (const { start, end, sheetFrame = -1 } of cells) {
    const frame = art.sheet.frames[sheetFrame];
    const picture = frame && art.pictures.get(frame.image);
    if (!picture) continue;
    const { rect } = frame;
    const [left, room] = [start * width + devicePixelRatio, (end - start) * width - 2 * devicePixelRatio];
    // A short frame has no room to show its drawing in place, so that is centred and cropped.
    const centred = bounds.width * scale <= room ? bounds : boxOf(frame);
    const x = left + room / 2 - (centred.x + centred.width / 2) * scale;
    context.save();
    context.beginPath();
    context.rect(left, 0, Math.max(room, 0), height);
    context.clip();
    context.setTransform(...matrixOf(frame, { x, y, scale }));
    context.drawImage(picture, rect.x, rect.y, rect.width, rect.height, 0, 0, rect.width, rect.height);
    context.restore();
  }
}
