import { BURST, MAX_PARTICLES } from '../../formats/animator-defaults.js';
import { isObject } from '../../foundation/model/json.js';
import { clamp } from '../../foundation/model/numbers.js';

/** A square, by its middle. It counts from the frame's pivot, with y down, for a sprite that faces right. */
export interface EffectParticle {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  /** A CSS colour. */
  readonly color: string;
  readonly alpha: number;
}

/**
 * The particles of an `effect` payload, some seconds after it fired, and none once it is over. They depend on nothing
 * else, so a game, a preview and a scrub all show the same.
 */
export function particlesAt(effect: object, seconds: number): EffectParticle[] {
  const { offset, color } = effect as Record<string, unknown>;
  const read = (name: Exclude<keyof typeof BURST, 'color'>): number => numberIn(effect, name, BURST[name]);
  const count = clamp(Math.floor(read('count')), 0, MAX_PARTICLES);
  const particles: EffectParticle[] = [];
  for (let index = 0; index < count; index++) {
    const life = read('duration') * (1 - 0.45 * scatter(index, 0.7548776662));
    const spent = seconds / life;
    if (!(spent >= 0 && spent < 1)) continue;
    const angle = ((read('angle') + read('spread') * ((index + 0.5) / count - 0.5)) * Math.PI) / 180;
    // Each slows to a stop as it dies.
    const distance = read('speed') * (1 - 0.6 * scatter(index, 0.569840291)) * seconds * (1 - spent / 2);
    particles.push({
      x: numberIn(offset, 'x', 0) + Math.cos(angle) * distance,
      y: numberIn(offset, 'y', 0) + Math.sin(angle) * distance + (read('gravity') * seconds ** 2) / 2,
      size: read('size') * (1 - spent / 2),
      color: typeof color === 'string' ? color : BURST.color,
      alpha: Math.min(1, 3 * (1 - spent)),
    });
  }
  return particles;
}

/** A field of half-finished data. One that is no number means its default. */
export function numberIn(owner: unknown, name: string, fallback: number): number {
  return isObject(owner) && Number.isFinite(owner[name]) ? (owner[name] as number) : fallback;
}

/** From 0 to 1. Steps of an irrational size look random, and never clump. */
function scatter(index: number, step: number): number {
  return (index * step) % 1;
}
