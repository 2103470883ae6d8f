import type { Vec2 } from '../../../../core/model/vector.js';
import type { GridLayout } from '../../../../stage/model/grid.js';

/** As `ImageData` has them. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

/** What lies along one axis of a picture. */
interface Profile {
  /** The drawn pixels in each column, or row. */
  readonly ink: Uint32Array;
  /** How many of those touch a drawn pixel in the one before. */
  readonly joins: Uint32Array;
}

const LEAST_FRAME = 6;
const MOST_GAP = 4;

/** A cut may cross this share of the drawing that an average line does, since neighbours sometimes touch. */
const TOUCHING = 0.12;

/** A size that the file's name states, as in `hero_32x48.png`, if it fits the picture. */
export function gridInName(name: string, size: Vec2): GridLayout | undefined {
  const [x = 0, y = 0] = /(\d+) ?[x×] ?(\d+)/i.exec(name)?.slice(1).map(Number) ?? [];
  const fits = x >= LEAST_FRAME && y >= LEAST_FRAME && size.x % x === 0 && size.y % y === 0 && x * y < size.x * size.y;
  return fits ? { size, frame: { x, y } } : undefined;
}

/** The finest grid whose lines cut no drawing. Where the drawings touch, a strip is taken to have square frames, and any other picture to repeat. */
export function guessGrid(pixels: Pixels): GridLayout {
  const size = { x: pixels.width, y: pixels.height };
  const [across, down] = profilesOf(pixels);
  let best = { layout: { size, frame: size } as GridLayout, cells: 1 };
  for (let spacing = 0; spacing <= MOST_GAP; spacing++) {
    for (let margin = 0; margin <= MOST_GAP; margin++) {
      const [x, y] = [finestCut(across, margin, spacing), finestCut(down, margin, spacing)];
      if (!x || !y || x.count * y.count <= best.cells) continue;
      const layout = {
        size,
        frame: { x: x.frame, y: y.frame },
        ...(margin > 0 && { margin }),
        ...(spacing > 0 && { spacing }),
      };
      best = { layout, cells: x.count * y.count };
    }
  }
  if (best.cells > 1) return best.layout;
  const side = Math.min(size.x, size.y);
  const isStrip = size.x !== size.y && Math.max(size.x, size.y) % side === 0;
  return { size, frame: isStrip ? { x: side, y: side } : { x: periodOf(across), y: periodOf(down) } };
}

/** The shortest length after which the drawing looks much the same again, or else the whole. */
function periodOf({ ink }: Profile): number {
  const mean = ink.reduce((a, b) => a + b) / ink.length;
  const spread = ink.reduce((sum, each) => sum + Math.abs(each - mean), 0) / ink.length;
  for (let period = LEAST_FRAME; 2 * period <= ink.length; period++) {
    if (ink.length % period !== 0) continue;
    const difference = ink.subarray(period).reduce((sum, each, index) => sum + Math.abs(each - ink[index]!), 0);
    if (difference / (ink.length - period) < spread / 2) return period;
  }
  return ink.length;
}

/** In a picture with no transparent pixel, the colour of the first pixel is the background. */
function profilesOf({ width, height, data }: Pixels): [Profile, Profile] {
  const [across, down] = [width, height].map((length) => ({
    ink: new Uint32Array(length),
    joins: new Uint32Array(length),
  })) as [Profile, Profile];
  const colors = new Uint32Array(data.buffer, data.byteOffset, width * height);
  const isOpaque = colors.every((_, index) => data[4 * index + 3]! > 0);
  const isDrawn = (index: number): boolean => (isOpaque ? colors[index] !== colors[0] : data[4 * index + 3]! > 0);
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++, index++) {
      if (!isDrawn(index)) continue;
      across.ink[x]!++;
      down.ink[y]!++;
      if (x > 0 && isDrawn(index - 1)) across.joins[x]!++;
      if (y > 0 && isDrawn(index - width)) down.joins[y]!++;
    }
  }
  return [across, down];
}

function finestCut(
  { ink, joins }: Profile,
  margin: number,
  spacing: number,
): { frame: number; count: number } | undefined {
  const sum = (values: Uint32Array, from = 0, to = values.length): number =>
    values.subarray(from, to).reduce((a, b) => a + b, 0);
  const room = ink.length - 2 * margin + spacing;
  const usual = sum(joins) / Math.max(1, ink.filter(Boolean).length);
  if (sum(ink, 0, margin) + sum(ink, ink.length - margin) > 0) return undefined;
  for (let count = Math.floor(room / (LEAST_FRAME + spacing)); count > 0; count--) {
    if (room % count !== 0) continue;
    const frame = room / count - spacing;
    const starts = Array.from({ length: count }, (_, cell) => margin + cell * (frame + spacing));
    const filled = starts.map((start) => sum(ink, start, start + frame) > 0);
    const cuts = starts.slice(1);
    const crossed = cuts.reduce((total, start) => total + joins[start]!, 0);
    const hasEmptyGaps = cuts.every((start) => sum(ink, start - spacing, start) === 0);
    // Only the last lines of cells may be empty, and few of them. Otherwise the padding of a frame would count as frames.
    const used = filled.lastIndexOf(true) + 1;
    const isFilled = !filled.slice(0, used).includes(false) && 2 * used > count;
    if (count === 1 || (isFilled && hasEmptyGaps && crossed <= TOUCHING * usual * (used - 1))) return { frame, count };
  }
  return undefined;
}
