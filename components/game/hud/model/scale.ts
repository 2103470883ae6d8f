import type { Size } from '../../../core/model/vector.js';

/** Layout rounds a picture's size, and a hair too little must not cost a whole step of an integer scale. */
const SLACK_PIXELS = 0.5;

/**
 * The largest scale at which a design size fits a picture. It is 1 with no design size.
 * A picture that is smaller than the design has no whole scale, so it keeps the fraction.
 */
export function hudScale(picture: Size, design: Partial<Size>, isInteger: boolean): number {
  const fit = (slack: number): number =>
    Math.min((picture.width + slack) / (design.width ?? 0), (picture.height + slack) / (design.height ?? 0));
  const scale = fit(0);
  if (!(scale > 0 && scale < Infinity)) return 1;
  return (isInteger && Math.floor(fit(SLACK_PIXELS))) || scale;
}
