import { say } from '../../../core/model/message.js';
import type { CoinEffect } from '../../../formats/coin-effect.js';
import { isRecord, refuse } from '../../../core/model/refuse.js';

/** An effect with every field. */
export type FullEffect = Required<CoinEffect>;

export type CoinPreset = 'burst' | 'fountain' | 'stream';

/** The most coins in the air at once, on the whole page. */
export const MAX_COINS = 5000;

/** The effects that a counter knows by name. `burst` holds the defaults. */
export const coinPresets: Readonly<Record<CoinPreset, Required<CoinEffect>>> = /* @__PURE__ */ (() => {
  const burst = {
    count: 40,
    text: true,
    spend: false,
    pour: false,
    spread: 125,
    lift: 62,
    glide: 0.17,
    gravity: 520,
    delay: 0.32,
    stagger: 0.62,
    pull: 0.66,
    size: 28,
    spin: 2,
    trail: 3,
    image: '',
    frames: 1,
    sheet: '',
  };
  return {
    burst,
    fountain: {
      ...burst,
      pour: true,
      spread: 150,
      lift: 430,
      glide: 0.45,
      gravity: 1500,
      delay: 0.6,
      stagger: 0.7,
      pull: 0.55,
    },
    stream: { ...burst, pour: true, spread: 26, lift: 20, gravity: 0, delay: 0, stagger: 0.95, pull: 0.7, size: 24 },
  };
})();

/** The schema's limits again, since a game carries no schema. A test holds the two together. */
const RANGES: Readonly<Record<string, readonly [min: number, max: number, whole?: true]>> = {
  count: [1, MAX_COINS, true],
  spread: [0, 2000],
  lift: [-2000, 2000],
  glide: [0.01, 2],
  gravity: [-10000, 10000],
  delay: [0, 5],
  stagger: [0, 5],
  pull: [0.05, 5],
  size: [1, 256],
  spin: [0, 30],
  trail: [0, 12, true],
  frames: [1, 64, true],
};

/** Checks a preset's name or an effect, and fills in what it leaves out. */
export function readEffect(effect: unknown): FullEffect {
  if (typeof effect === 'string' && Object.hasOwn(coinPresets, effect)) return coinPresets[effect as CoinPreset];
  if (!isRecord(effect)) refuse('The effect', 'be "burst", "fountain", "stream", "none" or an object', effect);
  const defaults: Record<string, unknown> = coinPresets.burst;
  const fields = Object.entries(effect as object).filter(([, value]) => value !== undefined);
  for (const [name, value] of fields) {
    if (!Object.hasOwn(defaults, name))
      refuse('A field', say('be one of {names}', { names: Object.keys(defaults).join(', ') }), name);
    if (typeof value !== typeof defaults[name])
      refuse(`"${name}"`, say('be a {type}', { type: typeof defaults[name] }), value);
    if (typeof value !== 'number') continue;
    const [min, max, whole] = RANGES[name]!;
    if (!(value >= min && value <= max) || (whole && !Number.isInteger(value)))
      refuse(
        `"${name}"`,
        say(whole ? 'be a whole number from {min} to {max}' : 'be a number from {min} to {max}', { min, max }),
        value,
      );
  }
  return { ...coinPresets.burst, ...Object.fromEntries(fields) };
}

/** A cost flies as a short, quick stream of the same coins, so that it does not compete with the reward. */
export function spendingEffect(effect: FullEffect): FullEffect {
  const { count, size, spin } = effect;
  return {
    ...coinPresets.stream,
    count: Math.min(count, 10),
    size: size * 0.85,
    spin,
    trail: 0,
    stagger: 0.2,
    pull: 0.34,
  };
}
