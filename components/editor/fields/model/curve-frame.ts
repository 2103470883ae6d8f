import { evaluateCurve, type Curve } from '../../../core/model/curve.js';
import { clamp, lerp, roundTo } from '../../../core/model/numbers.js';
import type { Vec2 } from '../../../core/model/vector.js';
import { slopeOf, tidy } from './curve-edits.js';

/** One axis of a plot. */
class Span {
  /** The power of ten that is about a hundredth of the span. */
  readonly step: number;

  constructor(
    readonly low: number,
    readonly high: number,
  ) {
    this.step = tidy(10 ** Math.round(Math.log10(this.length / 100)));
  }

  get length(): number {
    return this.high - this.low;
  }

  shareOf(value: number): number {
    return (value - this.low) / this.length;
  }

  at(share: number): number {
    return roundTo(lerp(this.low, this.high, share), -Math.round(Math.log10(this.step)));
  }
}

/** From 0, or from below it, to a round number. Most curves stay within 0 and 1, and get just that. */
function spanAround(values: readonly number[]): Span {
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)].map((each) => tidy(each, 6)) as [number, number];
  if (high === low || (low === 0 && high > 0.1 && high <= 1)) return new Span(0, 1);
  const round = 10 ** Math.floor(Math.log10((high - low) / 2));
  return new Span(tidy(Math.floor(tidy(low / round)) * round), tidy(Math.ceil(tidy(high / round)) * round));
}

/** The times and values that a plot shows. Its points are shares of the plot's size, from its top left. */
export class CurveFrame {
  readonly time: Span;
  readonly values: Span;

  constructor(curve: Curve) {
    const time = (this.time = spanAround(curve.map(({ t }) => t)));
    // A curve may swing beyond its keys.
    const samples = Array.from({ length: 65 }, (_, step) => evaluateCurve(curve, lerp(time.low, time.high, step / 64)));
    this.values = spanAround([...samples, ...curve.map(({ value }) => value)]);
  }

  pointOf(t: number, value: number): Vec2 {
    return { x: this.time.shareOf(t), y: 1 - this.values.shareOf(value) };
  }

  /** A drag can take a key above or below the plot, which then grows. It cannot make the curve longer. */
  keyAt({ x, y }: Vec2): { t: number; value: number } {
    return { t: this.time.at(clamp(x, 0, 1)), value: this.values.at(1 - y) };
  }

  /** The angle at which a slope would rise in a square plot. */
  angleOf(slope: number): number {
    return Math.atan((slope * this.time.length) / this.values.length);
  }

  /** The inverse, short of the vertical. Close to level it is level. */
  slopeAt(angle: number): number {
    if (Math.abs(angle) < 0.04) return 0;
    return tidy((Math.tan(clamp(angle, -1.52, 1.52)) * this.values.length) / this.time.length, 3);
  }

  /** An SVG path in a box of 100 by 100. A Hermite segment is a Bézier curve with its controls a third of the way in. */
  pathOf(curve: Curve): string {
    const at = (t: number, value: number): string => {
      const { x, y } = this.pointOf(t, value);
      return `${roundTo(x * 100, 2)} ${roundTo(y * 100, 2)}`;
    };
    const segments = curve.map(({ t, value }, index) => {
      const from = curve[index - 1];
      if (!from) return `M${at(this.time.low, value)}L${at(t, value)}`;
      const third = (t - from.t) / 3;
      const [leaving = 0, arriving = 0] = [slopeOf(curve, index - 1, 'out'), slopeOf(curve, index, 'in')];
      return `C${at(from.t + third, from.value + leaving * third)} ${at(t - third, value - arriving * third)} ${at(t, value)}`;
    });
    return curve.length > 0 ? `${segments.join('')}H100` : '';
  }
}
