import type { Size } from '../foundation/model/vector.js';
import { boundsOf } from './model/framing.js';
import { frameAt, type ResolvedMotion } from './model/motion.js';
import type { SheetArt } from './sheet-files.js';

/** Frames that average less than this many CSS pixels are too narrow for a thumbnail each. */
const LEAST_CELL = 20;

/** A stretch of the ruler that shows one thumbnail. */
export interface Cell {
  readonly start: number;
  readonly end: number;
  readonly sheetFrame: number | undefined;
}

/** A cell for each frame, or where there are too many, evenly spaced samples. A timed motion has one with no frame. */
export function cellsOf(motion: ResolvedMotion, width: number): Cell[] {
  const { frames, starts } = motion;
  if (frames.length === 0) return [{ start: 0, end: 1, sheetFrame: undefined }];
  if (frames.length * LEAST_CELL <= width) {
    return starts.map((start, frame) => ({ start, end: starts[frame + 1] ?? 1, sheetFrame: frames[frame] }));
  }
  const count = Math.ceil(width / (2 * LEAST_CELL));
  return Array.from({ length: count }, (_, cell) => ({
    start: cell / count,
    end: (cell + 1) / count,
    sheetFrame: frames[frameAt(motion, (cell + 0.5) / count)],
  }));
}

/** Draws each cell's frame, all at one scale. `size` is the canvas's, in CSS pixels. */
export function drawThumbnails(canvas: HTMLCanvasElement, size: Size, cells: readonly Cell[], art?: SheetArt): void {
  const width = (canvas.width = Math.round(size.width * devicePixelRatio));
  const height = (canvas.height = Math.round(size.height * devicePixelRatio));
  const context = canvas.getContext('2d');
  if (!context || !art?.picture || cells.length === 0) return;

  const shown = cells.map(({ sheetFrame = -1 }) => sheetFrame);
  const bounds = boundsOf(art.sheet, shown);
  const fit = Math.min(width / cells.length / bounds.width, (height - 4 * devicePixelRatio) / bounds.height);
  // Rounding a small scale down would waste up to half of a thumbnail.
  const scale = fit >= 2 || (fit >= 1 && fit < 1.25) ? Math.floor(fit) : fit;
  const top = Math.round((height - bounds.height * scale) / 2 - bounds.y * scale);
  context.imageSmoothingEnabled = !Number.isInteger(scale);
  context.imageSmoothingQuality = 'high';

  for (const { start, end, sheetFrame = -1 } of cells) {
    const frame = art.sheet.frames[sheetFrame];
    if (!frame) continue;
    const { rect, offset } = frame;
    const [left, room] = [start * width + devicePixelRatio, (end - start) * width - 2 * devicePixelRatio];
    // A short frame has no room to show its drawing in place, so that is centred and cropped.
    const middle = bounds.width * scale <= room ? bounds.x + bounds.width / 2 : offset.x + rect.width / 2;
    const x = Math.round(left + room / 2 + (offset.x - middle) * scale);
    const y = top + offset.y * scale;
    context.save();
    context.beginPath();
    context.rect(left, 0, Math.max(room, 0), height);
    context.clip();
    context.drawImage(
      art.picture,
      rect.x,
      rect.y,
      rect.width,
      rect.height,
      x,
      y,
      rect.width * scale,
      rect.height * scale,
    );
    context.restore();
  }
}
