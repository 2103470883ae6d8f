export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

export function lerp(from: number, to: number, t: number): number {
  return from + (to - from) * t;
}

/** Rounds to a number of decimals, with no float tail and never to -0. */
export function roundTo(value: number, decimals: number): number {
  return Number(value.toFixed(clamp(decimals, 0, 100))) + 0;
}

/** How many decimals it takes to write a number: 2 for 0.25, 7 for 1e-7. */
export function decimalsOf(value: number): number {
  const [digits = '', exponent] = value.toExponential().split('e');
  return Math.max(0, (digits.split('.')[1]?.length ?? 0) - Number(exponent));
}

/** Adds as on paper: 0.2 and 0.1 give 0.3. */
export function addExactly(a: number, b: number): number {
  return roundTo(a + b, Math.max(decimalsOf(a), decimalsOf(b)));
}
