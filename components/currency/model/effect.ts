/** How a burst looks. Lengths are CSS pixels beside a counter of the default size, and grow with the counter. */
export interface CoinEffect {
  /** The most coins in one burst. */
  readonly count: number;
  /** The radius of the disc that coins start in. */
  readonly disc: number;
  /** How far the fastest coin scatters. */
  readonly spread: number;
  /** Pixels a second squared. */
  readonly gravity: number;
  /** Seconds before the first coin is pulled. */
  readonly delay: number;
  /** Seconds from the first coin's pull to the last one's, in a full burst. */
  readonly stagger: number;
  /** Seconds from a coin's pull to its landing. */
  readonly pull: number;
  /** Runs through the twelve frames in a second. */
  readonly spin: number;
  /** Sparkles behind each coin. */
  readonly trail: number;
  /** A coin's width. */
  readonly size: number;
}

export const BURST: CoinEffect = {
  count: 40,
  disc: 14,
  spread: 125,
  gravity: 520,
  delay: 0.32,
  stagger: 0.62,
  pull: 0.66,
  spin: 2,
  trail: 3,
  size: 28,
};

export const SPIN_FRAMES = 12;
