// Lining handles up, and spreading them evenly.
import { ZERO } from '../../../../core/model/geometry.js';
import { roundTo } from '../../../../core/model/numbers.js';
import type { Vec3 } from '../../../../core/model/vector.js';
import type { Handle, Write } from '../handle.js';
import { decimalsFor, moveAll, moveBy, type Way } from './movement.js';

/** Which part of each thing lines up: the start, the middle or the end along a way. `spread` makes the gaps equal. */
export type Arrangement = 'start' | 'middle' | 'end' | 'spread';

interface Span {
  readonly handle: Handle;
  readonly start: number;
  readonly end: number;
}

/** @param pixels The pixels in one unit of each axis, which say how finely to round. */
export function arrange(handles: readonly Handle[], how: Arrangement, { axis, sign }: Way, pixels: Vec3): Write[] {
  const spans = handles.map((handle): Span => {
    const places = (handle.area ?? [handle.position]).map((point) => point[axis] * sign);
    return { handle, start: Math.min(...places), end: Math.max(...places) };
  });
  const distances = how === 'spread' ? spreading(spans) : aligning(spans, { start: 0, middle: 0.5, end: 1 }[how]);
  return [...distances].flatMap(([{ handle, start }, distance]) => {
    // A third of a gap, or the corner of a turned box, has no short number.
    const short = roundTo(start + distance, decimalsFor(pixels[axis]) + 2) - start;
    const by = how === 'spread' && distance !== 0 ? short : handle.area ? roundTo(distance, 6) : distance;
    return moveAll([handle], moveBy({ ...ZERO, [axis]: by * sign }, pixels, [axis]));
  });
}

/** @param share The part of each span that lines up: 0 for its start, and 1 for its end. */
function aligning(spans: readonly Span[], share: number): Map<Span, number> {
  const start = spans.reduce((least, span) => Math.min(least, span.start), Infinity);
  const end = spans.reduce((most, span) => Math.max(most, span.end), -Infinity);
  const partOf = (span: Omit<Span, 'handle'>): number => span.start * (1 - share) + span.end * share;
  return new Map(spans.map((span) => [span, partOf({ start, end }) - partOf(span)]));
}

/** The first and the last stay where they are. */
function spreading(spans: readonly Span[]): Map<Span, number> {
  const sorted = spans.toSorted((a, b) => a.start + a.end - b.start - b.end);
  const [first, last] = [sorted[0]!, sorted.at(-1)!];
  const covered = sorted.reduce((sum, { start, end }) => sum + end - start, 0);
  const gap = (last.end - first.start - covered) / (sorted.length - 1);
  const distances = new Map<Span, number>();
  let next = first.end + gap;
  for (const span of sorted.slice(1, -1)) {
    distances.set(span, next - span.start);
    next += span.end - span.start + gap;
  }
  return distances;
}
