import { sampleGradient, type Gradient } from '../../../core/model/gradient.js';
import { lerp } from '../../../core/model/numbers.js';

/** The colour at `t` as `#rrggbb`, with two more digits unless it is opaque. */
export function hexAt(gradient: Gradient, t: number): string {
  const { r, g, b, a } = sampleGradient(gradient, t);
  const digits = [r, g, b, a].map((channel) =>
    Math.round(channel * 255)
      .toString(16)
      .padStart(2, '0'),
  );
  return `#${digits.join('').replace(/ff$/, '')}`;
}

/** A colour in its long form. */
export const longHex = (color: string): string => hexAt([{ t: 0, color }], 0);

/** CSS weights colours by their alpha as it mixes them, and `sampleGradient` does not. Further stops make the two agree. */
export function cssGradient(gradient: Gradient): string {
  const stops = gradient.flatMap((stop, index) => {
    const from = gradient[index - 1];
    const between = from && from.t < stop.t ? [1, 2, 3, 4, 5, 6, 7].map((step) => lerp(from.t, stop.t, step / 8)) : [];
    return [...between.map((t) => ({ t, color: hexAt([from!, stop], t) })), stop];
  });
  const list = stops.map(({ t, color }) => `${color} ${t * 100}%`);
  return list.length > 0 ? `linear-gradient(to right, ${list[0]}, ${list.join(', ')})` : 'none';
}
