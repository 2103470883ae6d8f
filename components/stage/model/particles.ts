import { BURST, MAX_PARTICLES } from '../../formats/animator-defaults.js';
import { isObject, type JsonObject } from '../../core/model/json.js';
import { clamp } from '../../core/model/numbers.js';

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
  const read = (name: Exclude<keyof typeof BURST, 'color'>): number => numberIn(effect, name, BURST[name]);
  const { offset, color } = isObject(effect) ? effect : ({} as JsonObject);
  const count = clamp(Math.floor(read('count')), 0, MAX_PARTICLES);
  const particles: EffectParticle[] = [];
  for (let index = 0; index < count; index++) {
    const life = read('duration') * (1 - 0.45 * scatter(index, 0.7548776662));
    if (!(seconds >= 0 && seconds < life)) continue;
    const spent = seconds / life;
    const angle = ((read('angle') + read('spread') * ((index + 0.5) / count - 0.5)) * Math.PI) / 180;
    // Each slows to a stop as it dies.
    const distance = read('speed') * (1 - 0.6 * scatter(index, 0.569840291)) * seconds * (1 - spent / 2);
    const x = numberIn(offset, 'x', 0) + Math.cos(angle) * distance;
    const y = numberIn(offset, 'y', 0) + Math.sin(angle) * distance + (read('gravity') * seconds ** 2) / 2;
    // Huge fields can carry a particle further than a number goes.
    if (!Number.isFinite(x + y)) continue;
    particles.push({
      x,
      y,
      size: Math.max(0, read('size')) * (1 - spent / 2),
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
