import { clamp, lerp } from '../../../core/model/numbers.js';
import type { Vec2 } from '../../../core/model/vector.js';
import type { FullEffect } from './effect.js';

/** One picture to draw. A burst fills the same object again and again, so that a frame allocates nothing. */
export interface Pose extends Vec2 {
  /** How far the coin is through its spin, from 0 up to 1, or `SPARKLE`. */
  turn: number;
  /** The width, in client pixels. */
  size: number;
  /** Radians. */
  rotation: number;
  alpha: number;
}

/** The turn that picks the frame after those of the spin. */
export const SPARKLE = 1;

/** The radius of the disc that coins start in. */
const DISC = 14;
/** With fewer coins than this a burst stays closer together, in space and in time. */
const FULL = 40;
const POP_TIME = 0.09;
/** The last part of the pull, over which a coin fades. */
const FADE = 0.06;
const SPARKLE_INTERVAL = 0.085;
/** Turning by this angle spreads any number of coins evenly, and sends neighbours in the queue far apart. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** Each coin's numbers in the table: its start in the disc, its scatter, and a number from 0 to 1 for variety. */
const START_X = 0;
const START_Y = 1;
const SCATTER_X = 2;
const SCATTER_Y = 3;
const VARIETY = 4;
const STRIDE = 5;

/**
 * The coins that fly from one point to one target. A coin's place is a function of the burst's age and nothing is
 * integrated, so the path and the landing times are the same at any refresh rate. Coins land in their order.
 */
export class Burst {
  readonly count: number;
  /** Where the coins land. Move it as the counter moves. */
  readonly target: Vec2;
  /** The counter's size over its default size. */
  scale = 1;

  readonly #from: Vec2;
  readonly #effect: FullEffect;
  readonly #coins: Float32Array;
  /** Seconds between two landings. */
  readonly #gap: number;
  /** Seconds between two coins leaving the source. */
  readonly #pourGap: number;
  readonly #pose: Pose = { x: 0, y: 0, turn: 0, size: 0, rotation: 0, alpha: 0 };
  #age = 0;
  #landed = 0;

  constructor(count: number, from: Vec2, effect: FullEffect, random: () => number = Math.random) {
    this.count = count;
    this.target = { x: from.x, y: from.y };
    this.#from = from;
    this.#effect = effect;
    const fullness = Math.sqrt(Math.min(1, count / Math.min(FULL, effect.count)));
    this.#gap = (effect.stagger * fullness) / Math.max(1, count - 1);
    this.#pourGap = effect.pour ? this.#gap : 0;
    this.#coins = new Float32Array(count * STRIDE);
    const firstAngle = random() * 2 * Math.PI;
    const reach = effect.spread * lerp(0.4, 1, fullness);
    for (let coin = 0; coin < count; coin++) {
      const angle = firstAngle + coin * GOLDEN_ANGLE;
      const radius = Math.sqrt(lerp(0.04, 1, random()));
      const [x, y] = [Math.cos(angle) * radius, Math.sin(angle) * radius];
      this.#coins.set([x * DISC, y * DISC, x * reach, y * reach * 0.7 - effect.lift, random()], coin * STRIDE);
    }
  }

  /** The number of coins that have yet to land. */
  get flying(): number {
    return this.count - this.#landed;
  }

  /** Seconds from the start to the last landing. */
  get duration(): number {
    return this.#effect.delay + (this.count - 1) * this.#gap + this.#effect.pull;
  }

  /** Lets time pass, and returns the number of coins that have landed in it. */
  advance(seconds: number): number {
    const before = this.#landed;
    this.#age += seconds;
    while (this.#landed < this.count && this.#progress(this.#landed, this.#age) >= 1) this.#landed++;
    return this.#landed - before;
  }

  /** Visits every coin in flight, the next to land last, so that it is drawn on top. */
  eachCoin(visit: (pose: Pose) => void): void {
    const pose = this.#pose;
    const { size, spin, pour } = this.#effect;
    const slowed = this.#slowed(this.#age);
    for (let coin = this.count - 1; coin >= this.#landed; coin--) {
      const age = this.#age - coin * this.#pourGap;
      if (age < 0) continue;
      const progress = this.#progress(coin, this.#age);
      this.#place(coin, age, pour ? this.#slowed(age) : slowed, progress);
      const variety = this.#coins[coin * STRIDE + VARIETY]!;
      const turns = spin && variety * 7 + age * spin * lerp(0.75, 1.25, variety);
      const popped = size * this.scale * lerp(0.35, 1, Math.min(1, age / POP_TIME));
      pose.turn = turns - Math.floor(turns);
      pose.size = popped * lerp(lerp(0.85, 1.15, variety), 0.8, progress * progress);
      pose.rotation = (variety * 31 - Math.floor(variety * 31) - 0.5) * 0.9 * (1 - progress);
      pose.alpha = Math.min(1, (1 - progress) / FADE);
      visit(pose);
    }
  }

  /** Visits the sparkles of the next `coins` coins to land. Each lies where its coin was a moment ago. */
  eachSparkle(coins: number, visit: (pose: Pose) => void): void {
    const pose = this.#pose;
    const { size, trail } = this.#effect;
    const width = size * this.scale;
    pose.turn = SPARKLE;
    pose.rotation = 0;
    for (let coin = this.#landed; coin < Math.min(this.count, this.#landed + coins); coin++) {
      const variety = this.#coins[coin * STRIDE + VARIETY]!;
      const left = coin * this.#pourGap;
      const newest = Math.floor((this.#age - left) / SPARKLE_INTERVAL - variety);
      for (let sparkle = newest; sparkle > newest - trail && sparkle >= 0; sparkle--) {
        const born = (sparkle + variety) * SPARKLE_INTERVAL;
        const life = 1 - (this.#age - left - born) / (trail * SPARKLE_INTERVAL);
        const angle = (sparkle + coin) * GOLDEN_ANGLE;
        const progress = this.#progress(coin, left + born);
        this.#place(coin, born, this.#slowed(born), progress);
        pose.x += Math.cos(angle) * width * 0.35;
        pose.y += (Math.sin(angle) * 0.35 + (1 - life) * 0.3) * width;
        // A cloud that hangs in the air only glints; the trail shows once the coin is moving.
        pose.size = width * life * lerp(0.4, 0.8, Math.min(1, progress * 2));
        pose.alpha = Math.min(1, life * 2);
        visit(pose);
      }
    }
  }

  /** How far along its pull a coin is at some age of the burst, from 0 to 1. */
  #progress(coin: number, age: number): number {
    return clamp((age - this.#effect.delay - coin * this.#gap) / this.#effect.pull, 0, 1);
  }

  /** The part of its scatter that a coin has covered. Air takes all but 1/e of its speed in `glide` seconds. */
  #slowed(age: number): number {
    return 1 - Math.exp(-age / this.#effect.glide);
  }

  /** `age` counts from when the coin left the source. */
  #place(coin: number, age: number, slowed: number, progress: number): void {
    const { gravity, glide } = this.#effect;
    const coins = this.#coins;
    const at = coin * STRIDE;
    const fallen = gravity * glide * (age - glide * slowed);
    const x = this.#from.x + (coins[at + START_X]! + coins[at + SCATTER_X]! * slowed) * this.scale;
    const y = this.#from.y + (coins[at + START_Y]! + coins[at + SCATTER_Y]! * slowed + fallen) * this.scale;
    // The pull acts sideways first, which bends the path.
    const squared = progress * progress;
    this.#pose.x = lerp(x, this.target.x, squared * (3 - 2 * progress));
    this.#pose.y = lerp(y, this.target.y, squared * progress * (2.5 - 1.5 * progress));
  }
}
