import type { Vec2 } from '../../../core/model/vector.js';
import type { ResolvedMotion } from './motion.js';

/** What a motion comes to under an animator's parameters. */
export interface Mix {
  readonly weights: readonly number[];
  readonly duration: number;
  /** The motion whose frames show: of a blend, the heaviest child. */
  readonly shown: ResolvedMotion;
}

export function mixOf(motion: ResolvedMotion, values?: { get(name: string): number | undefined }): Mix {
  if (!motion.blend) return { weights: [], duration: motion.duration, shown: motion };
  const { parameters, points, children } = motion.blend;
  const [x = 0, y = 0] = parameters.map((name) => values?.get(name));
  const weights = gradientBands(points, x, y);
  return {
    weights,
    duration: children.reduce((sum, { duration }, index) => sum + duration * weights[index]!, 0),
    shown: children[weights.indexOf(Math.max(...weights))]!,
  };
}

/**
 * Each point's weight falls from 1 to 0 on the way to every other point, and the least of those counts. Along a line
 * that is linear between neighbours, so it serves both kinds of blend. Of points that coincide, the first takes all.
 */
function gradientBands(points: readonly Vec2[], x: number, y: number): number[] {
  const bands = points.map((own, index) =>
    points.reduce((least, other, otherIndex) => {
      const dx = other.x - own.x;
      const dy = other.y - own.y;
      if (dx === 0 && dy === 0) return otherIndex < index ? 0 : least;
      const band = 1 - ((x - own.x) * dx + (y - own.y) * dy) / (dx * dx + dy * dy);
      return band < least ? Math.max(band, 0) : least;
    }, 1),
  );
  const sum = bands.reduce((a, b) => a + b);
  return bands.map((band) => band / sum);
}
